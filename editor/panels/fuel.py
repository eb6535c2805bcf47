"""The fuel panel: the map's fuels, and its market or those of the rule that replaces it."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from editor.document import Document
from editor.forms.field import Binding
from editor.forms.fuel_list import FuelList
from editor.forms.market_editor import Market, MarketEditor, StartGrid
from editor.forms.rules_editor import RuleForm
from editor.panel_parts.choosers import copy_button
from editor.panel_parts.defaults import deck_or_none, edition_note
from editor.panels.form_page import FormPage
from editor.widgets import button, clear, heading, hint, row, scrolling, stack
from mapkit.formats.schema import record_schema
from mapkit.model import FuelMarket, Map
from mapkit.model.settings import BASE_FUEL
from mapkit.rules.deck_edits import add_plants_for
from mapkit.rules.edits import copy_fuel, sets_the_market, split_fuel


class FuelPage(FormPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        binding = Binding.of_map(self).key("fuel").over(lambda board: BASE_FUEL)
        self._own = MarketEditor(binding, record_schema(Map).fields["fuel"], complete=False)
        self._list = FuelList(binding.or_blank(FuelMarket()))
        self._unburnt = QVBoxLayout()
        self._supply = StartGrid(Market(binding.or_blank(FuelMarket())), supply_only=True)
        self._rule: RuleForm | None = None
        self._rule_at: tuple[int, str] | None = None
        self._idle: list[tuple[str, str]] = []
        self._holder = QVBoxLayout()
        self._several = stack(self._holder, heading("The supply that they share"), self._supply)
        self._split = button(
            "Split in two",
            partial(self.edit, "Split the market", split_fuel),
            about="Two markets that add up to this one. A player buys from only one in a round.",
        )
        self._join = button("One market again", self._remove_rule)
        self._note = hint()
        copy = copy_button("the fuel market", self._copy)
        self.column.addLayout(row(heading("Fuel"), None, self._split, self._join, copy))
        self.column.addWidget(
            scrolling(stack(self._note, self._list, self._unburnt, self._own, self._several, None))
        )

    def refresh(self) -> None:
        rules = self.board.rules
        found = next(((n, u.name) for n, u in enumerate(rules) if sets_the_market(u)), None)
        if found != self._rule_at:
            clear(self._holder)
            self._rule_at, self._rule = found, None
            if found is not None:
                self._rule = RuleForm(Binding.of_map(self).key("rules").item(found[0]), bare=True)
                self._holder.addWidget(self._rule)
                self._rule.show()
        for part in (self._own, self._split):
            part.setVisible(found is None)
        for other in (self._several, self._join):
            other.setVisible(found is not None)
        self._note.setText(edition_note(self.board))
        self._note.setVisible(bool(self._note.text()))
        self._list.refresh()
        self._offer_plants()
        for shown in (self._rule, self._supply) if self._rule else (self._own,):
            shown.refresh()

    def _offer_plants(self) -> None:
        """A fuel that has just been added is of no use until some plant burns it."""
        fuels, deck = self.board.fuel_table, deck_or_none(self.board)
        burnt = (
            {f.key for card in deck.plants for f in fuels.burnt_by(card)} if deck else fuels.keys
        )
        idle = [(fuel.key, str(fuel.name)) for fuel in fuels if fuel.key not in burnt]
        if idle == self._idle:
            return
        self._idle = idle
        clear(self._unburnt)
        for key, name in idle:
            add = partial(self.edit, f"Add plants for {name}", partial(add_plants_for, fuel=key))
            about = "From small to large. The Deck panel changes them."
            line = row(
                hint(f"No plant burns {name}."),
                button("Add five plants", add, f"Add plants for {name}", about),
            )
            line.setStretch(0, 1)
            self._unburnt.addWidget(stack(line))

    def _copy(self, other: Map) -> None:
        self.edit(f"Copy the fuel of {other.name}", partial(copy_fuel, other=other))

    def _remove_rule(self) -> None:
        rules = tuple(use for use in self.board.rules if not sets_the_market(use))
        self.edit("One market again", lambda board: replace(board, rules=rules))
