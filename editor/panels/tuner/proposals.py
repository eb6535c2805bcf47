"""A tuning's changes, each under its reason with a tick box, and its figures."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QVBoxLayout, QWidget

from editor.widgets import clear, heading, hint, label, literal, shrinkable, tip
from mapkit.tuner import Step, Tuning
from mapkit.wording import counted

# More links than this under one reason are accepted or refused together.
_MOST_APART = 14


class Proposals(QWidget):
    # With the steps whose box was clicked.
    clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(3)
        self._boxes: list[tuple[QCheckBox, tuple[Step, ...]]] = []

    @property
    def accepted(self) -> list[Step]:
        return [step for box, steps in self._boxes if box.isChecked() for step in steps]

    def show_tuning(self, tuning: Tuning | None) -> None:
        clear(self._column)
        self._boxes = []
        if tuning is None:
            return
        self._column.addWidget(label(tuning.verdict))
        self._column.addWidget(_figures(tuning))
        for change in tuning.changes:
            self._column.addWidget(heading(change.reason))
            if len(change.steps) > _MOST_APART:
                self._add(f"Reprice {counted(len(change.steps), 'link')}", change.steps)
            else:
                for step in change.steps:
                    self._add(str(step), (step,))

    def _add(self, title: str, steps: tuple[Step, ...]) -> None:
        box = QCheckBox(literal(title))
        box.setAccessibleName(title)
        box.setToolTip(tip("; ".join(map(str, steps))))
        box.setChecked(True)
        shrinkable(box)
        box.clicked.connect(partial(self._clicked, steps))
        self._column.addWidget(box)
        self._boxes.append((box, steps))

    def _clicked(self, steps: tuple[Step, ...], _checked: bool = False) -> None:
        self.clicked.emit(steps)


def _figures(tuning: Tuning) -> QWidget:
    table = QWidget()
    grid = QGridLayout(table)
    grid.setContentsMargins(0, 4, 0, 6)
    grid.setVerticalSpacing(0)
    grid.setColumnStretch(1, 1)
    line = 0
    for row in tuning.rows:
        grid.addWidget(heading(row.title), line, 0, 1, 2)
        cells = [("Before" if row.after else "Now", row.text(row.before))]
        cells += [("After", row.text(row.after))] * bool(row.after) + [("Goal", row.goal_text)]
        for title, text in cells:
            line += 1
            grid.addWidget(hint(title), line, 0)
            grid.addWidget(label(text), line, 1)
        grid.setRowMinimumHeight(line + 1, 4)
        line += 2
    grid.setColumnMinimumWidth(0, table.fontMetrics().horizontalAdvance("Before "))
    return table
