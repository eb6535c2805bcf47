"""The form of one rule, made from its parameters."""

from typing import Any

from PySide6.QtWidgets import QWidget

from editor.panels.forms.record import Form, other_fields
from editor.panels.forms.spot import GONE, Spot
from editor.widgets import Notice, hint, stack
from editor.wording.keys import words
from mapkit.errors import EditError
from mapkit.formats.yaml_writer import inline
from mapkit.model import Map, RuleUse
from mapkit.model.nodes import plain_key
from mapkit.rules import CATALOGUE
from mapkit.rules.edits import Reading, read_leniently, with_parameter
from mapkit.rules.loader import rule_class
from mapkit.text.message import Rewording
from mapkit.wording import did_you_mean


class RuleForm(QWidget):
    """`spot` holds a `RuleUse`. The form is for rules of that one's name."""

    def __init__(self, spot: Spot, *, bare: bool = False) -> None:
        """A `bare` form has no labels, for a page that says what it is."""
        super().__init__()
        self._spot, self._name = spot, spot.value.name
        self._kind = rule_class(self._name)
        fields = other_fields(self._kind) if self._kind else []
        self._form = Form(fields, self._parameter, bare=bare and len(fields) == 1)
        self._errors, self._doubts = Notice("error"), Notice("warning")
        stack(self._errors, self._doubts, self._form, into=self)
        if self._kind is not None and not fields and (column := self.layout()):
            column.addWidget(hint("This rule has nothing to fill in."))

    def refresh(self) -> None:
        board, use = self._spot.page.board, self._spot.value
        reading = read_leniently(use)
        if reading is None:
            written = f" It is kept as written: {inline(use.parameters)[:200]}"
            self._errors.say(
                f'Mapkit has no rule named "{use.name}".{did_you_mean(use.name, CATALOGUE)}'
                + written * bool(use.parameters.pairs)
            )
            return
        faults, errors, doubts = dict(reading.faults), [], []
        for problem in reading.rule.problems(board):
            key = plain_key(str(problem.path[0])) if problem.path else ""
            message = problem.message.words(Rewording({}, self._label))
            if problem.kind == "doubtful":
                doubts.append(message)
            elif key in self._form.rows:
                faults.setdefault(key, message)
            else:
                errors.append(message)
        self._errors.say(" ".join(errors))
        self._doubts.say(" ".join(doubts))
        self._form.refresh(faults)

    def _label(self, key: str) -> str:
        return words(key) if key in self._form.rows else key

    def _parameter(self, key: str) -> Spot:
        def get(board: Map) -> Any:
            return getattr(self._reading(self._spot.get(board)).rule, key)

        def put(board: Map, value: Any) -> Map:
            use = self._spot.get(board)
            if value == get(board) and key not in self._reading(use).faults:
                return board
            return self._spot.put(board, with_parameter(use, key, value))

        return Spot(self._spot.page, key.replace("_", " "), get, put)

    def _reading(self, use: RuleUse) -> Reading:
        if use.name != self._name or (reading := read_leniently(use)) is None:
            raise EditError(GONE)
        return reading
