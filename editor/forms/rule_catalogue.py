"""The dialog in which a rule is invented, or chosen from the ready-made and the official ones."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeAlias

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

from editor.widgets import Notice, button, heading, hint, label, row, scrolling, stack
from editor.wording.keys import words
from editor.wording.own_rules import with_gaps
from mapkit.formats.mapfile import parse_map
from mapkit.formats.schema import record_schema
from mapkit.model import Map
from mapkit.rules import CATALOGUE, Rule, read_rules, ready_made, sentence_of
from mapkit.rules.catalogue import TOPICS
from mapkit.rules.display import example_of, summary_of
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own_copies import as_own_rules
from mapkit.rules.ready_made import READY_MADE, ReadyMade

Entry: TypeAlias = type[Rule] | ReadyMade

INVENT = "Invent a rule"
# Words that a designer may try, and that a rule's own description lacks.
_EVERYDAY = {
    "entry-costs": "toll customs fee",
    "no-start": "forbidden closed",
    "blocked-cities": "forbidden closed",
    "second-network": "island ferry",
    "fuel-discount": "bonus cheaper subsidy",
    "fuel-tax": "dearer pollution",
    "price-ceiling": "opens later",
    "plant-ban": "opens forbidden",
    "plant-permit": "licence license forbidden",
    "power-cut": "blackout penalty",
}
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Catalogue(QDialog):
    # With an `Entry`.
    chosen = Signal(object)
    # With a map that has only an official rule's example, of which the designer wants a copy.
    copy_chosen = Signal(object)

    def __init__(self, parent: QWidget, present: Sequence[Rule]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Add a rule")
        self._present = present
        # By row. None is a topic's heading.
        self._entries: list[Entry | None] = []
        invent = button(INVENT, lambda: self._finish(OwnRule))
        invent.setFont(heading().font())
        invent.setMinimumHeight(invent.sizeHint().height() * 4 // 3)
        banner = row(invent, label("Build your own as a sentence, or start from one of these."))
        banner.setStretch(1, 1)
        self._search = QLineEdit(placeholderText="Search, as in bonus, opens or toll")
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
        self._copy = button("Add a copy that I can change", self._add_copy)
        buttons.addButton(self._copy, QDialogButtonBox.ButtonRole.ActionRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        about = stack(
            self._title, self._summary, self._clash, self._example, self._parameters, None, gap=12
        )
        across, column = QHBoxLayout(), QVBoxLayout(self)
        across.addWidget(stack(self._search, self._list), 2)
        across.addWidget(scrolling(about), 3)
        column.addLayout(banner)
        column.addSpacing(4)
        column.addLayout(across)
        column.addWidget(buttons)
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
        self._add.setDefault(True)
        self._search.setFocus()
        self.resize(720, 560)
        self.finished.connect(self.deleteLater)
        self._fill("")

    def accept(self) -> None:
        if (entry := self._entry()) is not None:
            self._finish(entry)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        pressed = isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress
        if pressed and isinstance(event, QKeyEvent) and event.key() in _LIST_KEYS:
            return QApplication.sendEvent(self._list, event)
        return False

    def _finish(self, entry: Entry) -> None:
        super().accept()
        self.chosen.emit(entry)

    def _add_copy(self) -> None:
        if isinstance(entry := self._entry(), type):
            super().accept()
            self.copy_chosen.emit(_example_map(entry.name))

    def _fill(self, text: str) -> None:
        is_search = bool(text.split())
        self._entries = []
        self._list.clear()
        for topic, group in _found(text) if is_search else _topics():
            if not group:
                continue
            self._entries += [None, *group]
            title = QListWidgetItem(topic, self._list)
            title.setFlags(Qt.ItemFlag.NoItemFlags)
            title.setFont(self._title.font())
            title.setForeground(self.palette().text())
            self._list.addItems([f"    {_title(entry)}" for entry in group])
        self._list.setCurrentRow(1)
        self._describe()

    def _entry(self) -> Entry | None:
        place = self._list.currentRow()
        return self._entries[place] if 0 <= place < len(self._entries) else None

    def _describe(self) -> None:
        entry = self._entry()
        kind = entry if isinstance(entry, type) and entry is not OwnRule else None
        self._add.setEnabled(entry is not None)
        self._copy.setVisible(kind is not None and _has_a_copy(kind.name))
        self._title.setText(_title(entry) if entry else "No rule has those words.")
        for line, text in zip(
            (self._summary, self._example, self._parameters), _description(entry), strict=True
        ):
            line.setText(text)
        clashes = (
            f'It clashes with the map\'s "{other.label}": {why}.'
            for other in self._present
            if kind and (why := kind().conflict(other) or other.conflict(kind()))
        )
        self._clash.say(next(clashes, ""))


def _topics() -> Iterator[tuple[str, Sequence[Entry]]]:
    yield "Ready-made, to change as you like", READY_MADE
    for topic, kinds in TOPICS.items():
        yield topic, [kind for kind in kinds if kind is not OwnRule]


def _found(text: str) -> list[tuple[str, Sequence[Entry]]]:
    """The kind of rule that has the best match comes first."""
    wanted = text.casefold().split()

    def lacks(about: str) -> bool:
        return not all(word in about.casefold() for word in wanted)

    def rank(entry: Entry) -> tuple[bool, ...]:
        title, summary = _title(entry), _description(entry)[0]
        return title.casefold().split() != wanted, lacks(title), lacks(summary)

    kinds = [kind for kind in CATALOGUE.values() if not lacks(_text(kind.name))]
    groups: list[tuple[str, Sequence[Entry]]] = [
        ("Ready-made", sorted(ready_made.find(text), key=rank)),
        ("From the catalogue", sorted(kinds, key=lambda kind: (rank(kind), len(kind.title)))),
    ]
    return sorted((group for group in groups if group[1]), key=lambda group: rank(group[1][0]))


def _title(entry: Entry) -> str:
    return INVENT if entry is OwnRule else str(entry.title)


def _description(entry: Entry | None) -> tuple[str, str, str]:
    """Its summary, its sentence, and what there is to fill in."""
    if entry is None:
        advice = 'If its blanks cannot say your idea, a "House rule" prints it in your own words.'
        return f'Try "{INVENT}". {advice}', "", ""
    if isinstance(entry, ReadyMade):
        sentence = with_gaps(sentence_of(entry.rule, Map()))
        gaps = "You then pick its places on the board. " * ("…" in sentence)
        return str(entry.summary), sentence, f"{gaps}Every part of it can be changed."
    parameters = "" if entry is OwnRule else _parameters(entry)
    return summary_of(entry), f"For example: {_example(entry.name)}", parameters


@cache
def _example_map(name: str) -> Map:
    return parse_map(f"rules:\n{example_of(CATALOGUE[name])}\n")


@cache
def _example(name: str) -> str:
    board = _example_map(name)
    return "".join(str(sentence_of(rule, board)) for rule in read_rules(board))


def _has_a_copy(name: str) -> bool:
    board = _example_map(name)
    return any(as_own_rules(rule, board) for rule in read_rules(board))


@cache
def _text(name: str) -> str:
    kind = CATALOGUE[name]
    if kind is OwnRule:
        return f"{INVENT} {kind.title} {kind.name} new custom"
    return (
        f"{kind.title} {kind.name} {summary_of(kind)} {_parameters(kind)} {_EVERYDAY.get(name, '')}"
    )


def _parameters(kind: type[Rule]) -> str:
    return "\n".join(f"• {words(f.key)}: {f.about}" for f in record_schema(kind).fields.values())
