"""Buying fuel where a turn allows one token."""

from functools import partial

from PySide6.QtWidgets import QPushButton

from editor.pieces import token_icon
from editor.play.prompts.prompt import Prompt
from editor.play.words import fuel_outlook
from editor.widgets import button, hint, label, shrinkable
from mapkit.game import NO_FUEL, Action, Buy, queries
from mapkit.game.phases import fuel_purchase
from mapkit.play.shopping import usable_fuels


class TokenPrompt(Prompt):
    def fill(self) -> None:
        state, player, reserve = self.state, self.player, self.state.rules.supply_sale
        self.title.setText(f"{self.who}, buy one token")
        self.tokens: dict[Buy, QPushButton] = {}
        self.body.addWidget(hint("Players take turns until all have stopped."))
        for market in fuel_purchase.open_markets(state, player):
            for fuel in usable_fuels(state, player):
                self._add_token(market, fuel, 0)
                one = self._one(market, fuel).fuel
                if reserve and not fuel_purchase.basket_bar(state, player, market, one, 1):
                    self._add_token(market, fuel, 1)
        self.body.addWidget(label(fuel_outlook(state, player, NO_FUEL)))
        self.body.addStretch(1)
        self.add_button("Buy no more", lambda: self.act(Buy()), main=True)

    def pick_fuel(self, market: int, fuel: int, count: int) -> None:
        if count:
            self.act(self._one(market, fuel))

    def preselect(self, action: Action) -> None:
        if isinstance(action, Buy) and action in self.tokens:
            self.tokens[action].setFocus()

    def _one(self, market: int, fuel: int, stored: int = 0) -> Buy:
        basket = tuple(int(kind == fuel) for kind in range(len(self.state.rules.fuels)))
        return Buy(basket, self.state.rules.markets[market].name, stored)

    def _add_token(self, market: int, fuel: int, stored: int) -> None:
        buy, held = self._one(market, fuel, stored), self.player.fuel[fuel]
        prices = queries.token_prices(self.state, self.player, market, fuel, stored)
        name = f"{buy.market} {'stored ' * stored}{self.state.rules.fuels[fuel]}".strip()
        text = f"{name} for {prices[0]} (you have {held})" if prices else f"{name}: none on sale"
        made = self.tokens[buy] = button(text[0].upper() + text[1:], partial(self.act, buy))
        made.setIcon(token_icon(self.state.rules.fuels[fuel]))
        made.setMinimumHeight(28)
        shrinkable(made)
        self.body.addWidget(made)
