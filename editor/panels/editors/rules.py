"""A list of rules. Each shows its sentence, and opens to its form."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QVBoxLayout

from editor.panels.editors.rule_catalogue import Catalogue
from editor.panels.editors.rule_form import RuleForm
from editor.panels.forms.editor import Editor
from editor.panels.forms.spot import Spot
from editor.panels.kit.boxes import Fold, scroll_to
from editor.widgets import button, clear, hint, label, row, tool
from mapkit.formats.shapes import Field
from mapkit.model import RuleUse
from mapkit.model.settings import BASE_FUEL, overlay
from mapkit.rules import Rule, rule_use, sentence_of
from mapkit.rules.catalogue.split_market import SplitMarket
from mapkit.rules.display import summary_of
from mapkit.rules.edits import halves, read_leniently, split_fuel
from mapkit.rules.loader import rule_class


class RuleCard(Fold):
    def __init__(self, spot: Spot, remove: Callable[[], None]) -> None:
        self._spot, name = spot, spot.value.name
        kind = rule_class(name)
        self.heading = kind.title if kind else name
        cross = tool("×", remove, f"Remove {self.heading}")
        super().__init__(self.heading, partial(RuleForm, spot), cross)
        self._sentence = label()
        self._sentence.setAccessibleName(f"Sentence of {self.heading}")
        self._sentence.setStyleSheet("background: #20808080; border-radius: 4px; padding: 5px;")
        self.column.addWidget(self._sentence)
        self.toggled.connect(self.refresh)

    def refresh(self) -> None:
        board, reading = self._spot.page.board, read_leniently(self._spot.value)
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

    def __init__(self, spot: Spot, field: Field, *, of_variant: bool = True) -> None:
        """The map's own list leaves it to its page to place the `add` button."""
        super().__init__(spot, field)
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
        names = [use.name for use in self.spot.value]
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
        card = RuleCard(self.spot.item(place), partial(self._remove, place))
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
        self.spot.change(lambda old: (*old[:place], *old[place + 1 :]), title)

    def _choose(self) -> None:
        readings = map(read_leniently, self.spot.value)
        dialog = Catalogue(self, [reading.rule for reading in readings if reading])
        dialog.chosen.connect(self._append)
        dialog.open()

    def _append(self, kind: type[Rule]) -> None:
        page, title, use = self.spot.page, f"Add the rule {kind.title}", RuleUse(kind.name)
        if kind is SplitMarket:
            # Nobody should have to type two whole markets in.
            use = rule_use(halves(overlay(BASE_FUEL, page.board.fuel)))
        if kind is SplitMarket and not self._of_variant:
            page.edit(title, split_fuel)
        else:
            self.spot.change(lambda old: (*old, use), title)
        self.open_rule(-1)

    def open_rule(self, place: int) -> None:
        self.refresh()
        card = self._cards[place]
        card.set_open(True)
        card.take_focus()
        QTimer.singleShot(30, card, partial(scroll_to, card))
