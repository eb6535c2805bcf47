"""The dialog in which a rule is chosen from the catalogue."""

from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QVBoxLayout,
    QWidget,
)

from editor.widgets import Notice, heading, hint, label, scrolling, stack
from editor.wording.keys import words
from mapkit.formats.mapfile import parse_map
from mapkit.formats.schema import record_schema
from mapkit.rules import CATALOGUE, Rule, read_rules, sentence_of
from mapkit.rules.catalogue import TOPICS
from mapkit.rules.display import example_of, summary_of

_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Catalogue(QDialog):
    # With the rule's class.
    chosen = Signal(object)

    def __init__(self, parent: QWidget, present: Sequence[Rule]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Add a rule")
        self._present = present
        # By row. None is a topic's heading.
        self._kinds: list[type[Rule] | None] = []
        self._search = QLineEdit(placeholderText="Search, as in fuel or network")
        self._search.setAccessibleName("Search the rules")
        self._search.textChanged.connect(self._fill)
        self._search.installEventFilter(self)
        self._list = QListWidget()
        self._list.setAccessibleName("Catalogue")
        self._list.currentRowChanged.connect(self._describe)
        self._list.itemDoubleClicked.connect(self.accept)
        self._title, self._summary, self._parameters = heading(), label(), hint()
        self._example = label()
        self._clash = Notice("warning")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self._add = buttons.addButton("Add", QDialogButtonBox.ButtonRole.AcceptRole)
        self._add.setAccessibleName("Add")
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        about = stack(
            self._title, self._summary, self._clash, self._example, self._parameters, None, gap=12
        )
        across, column = QHBoxLayout(), QVBoxLayout(self)
        across.addWidget(stack(self._search, self._list), 2)
        across.addWidget(scrolling(about), 3)
        column.addLayout(across)
        column.addWidget(buttons)
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
        self._add.setDefault(True)
        self.resize(720, 540)
        self.finished.connect(self.deleteLater)
        self._fill("")

    def accept(self) -> None:
        if (kind := self._kind()) is not None:
            super().accept()
            self.chosen.emit(kind)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            return QApplication.sendEvent(self._list, event)
        return False

    def _fill(self, text: str) -> None:
        wanted = text.casefold().split()

        def matches(about: str) -> bool:
            return all(word in about.casefold() for word in wanted)

        kinds = [kind for kind in CATALOGUE.values() if matches(_text(kind.name))]
        found = sorted(kinds, key=lambda kind: (not matches(kind.title), len(kind.title)))
        self._kinds = []
        self._list.clear()
        for topic, group in [("", tuple(found))] if wanted else TOPICS.items():
            if topic:
                self._kinds.append(None)
                title = QListWidgetItem(topic, self._list)
                title.setFlags(Qt.ItemFlag.NoItemFlags)
                title.setFont(self._title.font())
                title.setForeground(self.palette().text())
            self._kinds += group
            self._list.addItems([f"{'    ' * bool(topic)}{kind.title}" for kind in group])
        self._list.setCurrentRow(0 if wanted else 1)
        self._describe()

    def _kind(self) -> type[Rule] | None:
        place = self._list.currentRow()
        return self._kinds[place] if 0 <= place < len(self._kinds) else None

    def _describe(self) -> None:
        kind = self._kind()
        self._add.setEnabled(kind is not None)
        self._title.setText(kind.title if kind else "No rule has those words.")
        self._summary.setText(
            summary_of(kind) if kind else 'A "House rule" takes any rule in your own words.'
        )
        self._parameters.setText(_parameters(kind) if kind else "")
        self._example.setText(f"For example: {_example(kind.name)}" if kind else "")
        clashes = (
            f'It clashes with the map\'s "{other.title}": {why}.'
            for other in self._present
            if kind and (why := kind().conflict(other) or other.conflict(kind()))
        )
        self._clash.say(next(clashes, ""))


@cache
def _example(name: str) -> str:
    board = parse_map(f"rules:\n{example_of(CATALOGUE[name])}\n")
    return "".join(str(sentence_of(rule, board)) for rule in read_rules(board))


@cache
def _text(name: str) -> str:
    kind = CATALOGUE[name]
    return f"{kind.title} {kind.name} {summary_of(kind)} {_parameters(kind)}"


def _parameters(kind: type[Rule]) -> str:
    return "\n".join(f"• {words(f.key)}: {f.about}" for f in record_schema(kind).fields.values())
