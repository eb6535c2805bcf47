"""A list of rules. Each shows its sentence, and opens to a form made from its parameters."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QVBoxLayout, QWidget

from editor.forms.field import GONE, Binding, Editor
from editor.forms.record import Form, other_fields
from editor.forms.rule_catalogue import Catalogue
from editor.panel_parts.containers import Fold, scroll_to
from editor.widgets import Notice, button, clear, hint, label, row, stack, tool
from editor.wording.keys import words
from mapkit.errors import EditError
from mapkit.formats.schema import Field
from mapkit.formats.yaml_writer import inline
from mapkit.model import Map, RuleUse
from mapkit.model.nodes import plain_key
from mapkit.model.settings import BASE_FUEL, overlay
from mapkit.rules import CATALOGUE, Rule, rule_use, sentence_of
from mapkit.rules.catalogue.split_market import SplitMarket
from mapkit.rules.display import summary_of
from mapkit.rules.edits import Reading, halves, read_leniently, split_fuel, with_parameter
from mapkit.rules.loader import rule_class
from mapkit.text.message import Rewording
from mapkit.text.phrases import did_you_mean


class RuleForm(QWidget):
    """`binding` holds a `RuleUse`. The form is for rules of that one's name."""

    def __init__(self, binding: Binding, *, bare: bool = False) -> None:
        """A `bare` form has no labels, for a page that says what it is."""
        super().__init__()
        self._binding, self._name = binding, binding.value.name
        self._kind = rule_class(self._name)
        fields = other_fields(self._kind) if self._kind else []
        self._form = Form(fields, self._parameter, bare=bare and len(fields) == 1)
        self._errors, self._doubts = Notice("error"), Notice("warning")
        stack(self._errors, self._doubts, self._form, into=self)
        if self._kind is not None and not fields and (column := self.layout()):
            column.addWidget(hint("This rule has nothing to fill in."))

    def refresh(self) -> None:
        board, use = self._binding.page.board, self._binding.value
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

    def _parameter(self, key: str) -> Binding:
        def get(board: Map) -> Any:
            return getattr(self._reading(self._binding.get(board)).rule, key)

        def put(board: Map, value: Any) -> Map:
            use = self._binding.get(board)
            if value == get(board) and key not in self._reading(use).faults:
                return board
            return self._binding.put(board, with_parameter(use, key, value))

        return Binding(self._binding.page, key.replace("_", " "), get, put)

    def _reading(self, use: RuleUse) -> Reading:
        if use.name != self._name or (reading := read_leniently(use)) is None:
            raise EditError(GONE)
        return reading


class RuleCard(Fold):
    def __init__(self, binding: Binding, remove: Callable[[], None]) -> None:
        self._binding, name = binding, binding.value.name
        kind = rule_class(name)
        self.heading = kind.title if kind else name
        cross = tool("×", remove, f"Remove {self.heading}")
        super().__init__(self.heading, partial(RuleForm, binding), cross)
        self._sentence = label()
        self._sentence.setAccessibleName(f"Sentence of {self.heading}")
        self._sentence.setStyleSheet("background: #20808080; border-radius: 4px; padding: 5px;")
        self.column.addWidget(self._sentence)
        self.toggled.connect(self.refresh)

    def refresh(self) -> None:
        board, reading = self._binding.page.board, read_leniently(self._binding.value)
        if reading is None:
            sentence, note = "", "unknown"
        elif reading.faults or any(p.kind == "invalid" for p in reading.rule.problems(board)):
            # Its sentence would have gaps.
            sentence, note = summary_of(type(reading.rule)), "unfinished"
        else:
            # A map often has the same rule once for each family of decks.
            family = getattr(reading.rule, "deck", None)
            sentence = str(sentence_of(reading.rule, board))
            note = f"{family} decks" if family else ""
        self.set_title(self.heading, note)
        self._sentence.setText(sentence)
        self._sentence.setAccessibleDescription(sentence)
        self._sentence.setVisible(bool(sentence))
        if self.is_open and isinstance(self.content, RuleForm):
            self.content.refresh()


class RulesEditor(Editor):
    """One rule is open at a time."""

    def __init__(self, binding: Binding, field: Field, *, of_variant: bool = True) -> None:
        """The map's own list leaves it to its page to place the `add` button."""
        super().__init__(binding, field)
        self._of_variant = of_variant
        self._names: list[str] = []
        self._cards: list[RuleCard] = []
        self._holder = QVBoxLayout()
        self._holder.setSpacing(8)
        self.add = button("Add a rule…", self._choose)
        self._none = hint("No special rules. The catalogue has those of all the official boards.")
        if of_variant:
            self.column.addLayout(row(self.add, None))
        self.column.addWidget(self._none)
        self.column.addLayout(self._holder)

    def refresh(self) -> None:
        names = [use.name for use in self.binding.value]
        if names != self._names:
            opened = [name for name, c in zip(self._names, self._cards, strict=True) if c.is_open]
            clear(self._holder)
            self._names, self._cards = names, [self._card(place) for place in range(len(names))]
            for name in set(opened) & set(names):
                self._cards[names.index(name)].set_open(True)
        self._none.setVisible(not names)
        for card in self._cards:
            card.refresh()

    def _card(self, place: int) -> RuleCard:
        card = RuleCard(self.binding.item(place), partial(self._remove, place))
        card.toggled.connect(partial(self._close_others, place))
        self._holder.addWidget(card)
        return card

    def _close_others(self, place: int, opened: bool) -> None:
        for other, card in enumerate(self._cards):
            if opened and other != place:
                card.set_open(False)

    def _remove(self, place: int) -> None:
        self.add.setFocus()
        title = f"Remove the rule {self._cards[place].heading}"
        self.binding.change(lambda old: (*old[:place], *old[place + 1 :]), title)

    def _choose(self) -> None:
        readings = map(read_leniently, self.binding.value)
        dialog = Catalogue(self, [reading.rule for reading in readings if reading])
        dialog.chosen.connect(self._append)
        dialog.open()

    def _append(self, kind: type[Rule]) -> None:
        page, title, use = self.binding.page, f"Add the rule {kind.title}", RuleUse(kind.name)
        if kind is SplitMarket:
            # Nobody should have to type two whole markets in.
            use = rule_use(halves(overlay(BASE_FUEL, page.board.fuel)))
        if kind is SplitMarket and not self._of_variant:
            page.edit(title, split_fuel)
        else:
            self.binding.change(lambda old: (*old, use), title)
        self.open_rule(-1)

    def open_rule(self, place: int) -> None:
        self.refresh()
        card = self._cards[place]
        card.set_open(True)
        card.take_focus()
        QTimer.singleShot(30, card, partial(scroll_to, card))
