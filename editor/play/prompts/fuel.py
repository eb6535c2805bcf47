"""Buying fuel: by the basket, or where a turn allows one token."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QToolButton

from editor.pieces import token_icon
from editor.play.look import MIDDLE, RIGHT, choice_button, type_of
from editor.play.prompts.prompt import Prompt
from editor.play.words import fuel_outlook, why_in_words
from editor.widgets import button, hint, label, literal, row, shrinkable
from mapkit.game import NO_FUEL, Action, Buy, Fuel, Player, State
from mapkit.game.phases import fuel_purchase
from mapkit.game.prices import supply_on_sale, token_prices
from mapkit.geometry.sizes import shortened
from mapkit.model import MapFuel
from mapkit.play.purchases import basket_for_one_run, usable_fuels
from mapkit.play.reasons import fuel_closure, storage_reason, token_causes
from mapkit.text import Message

_NAME_WIDTH = 84
_MOST_LETTERS = 300


class _Line:
    """A count between two buttons, with what it costs."""

    def __init__(
        self, grid: QGridLayout, name: str, fuel: MapFuel, step: Callable[[int], None]
    ) -> None:
        self.fewer, self.more = QToolButton(), QToolButton()
        for made, word, change in ((self.fewer, "Less", -1), (self.more, "More", 1)):
            made.setText("+" if change > 0 else "−")
            made.setFixedSize(30, 25)
            made.setAccessibleName(f"{word} {name}")
            made.clicked.connect(lambda _=False, by=change: step(by))
        self.count, self.cost = QLabel(alignment=MIDDLE), QLabel(alignment=RIGHT)
        for figure in (self.count, self.cost):
            figure.setFont(type_of(14, bold=True))
            figure.setMinimumWidth(24)
        self.about = hint()
        self.about.setFont(type_of(11))
        sign = QLabel(pixmap=token_icon(fuel).pixmap(18))
        title = name[:1].upper() + name[1:]
        title = sign.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, _NAME_WIDTH)
        parts = (sign, label(title, wrap=False), self.fewer, self.count, self.more)
        line = grid.rowCount()
        for column, part in enumerate((*parts, self.about, self.cost)):
            grid.addWidget(part, line, column)
        grid.setColumnStretch(len(parts), 1)

    def show(self, count: int, about: str, cost: int = 0) -> None:
        self.count.setText(str(count))
        self.about.setText(about)
        self.cost.setText(str(cost or ""))
        self.fewer.setEnabled(count > 0)


class FuelPrompt(Prompt):
    def fill(self) -> None:
        state, player = self.state, self.player
        self.title.setText(f"{self.who}, buy fuel")
        markets = fuel_purchase.open_markets(state, player)
        self.markets = {market: choice_button("", 96) for market in markets} if markets[1:] else {}
        for market, choice in self.markets.items():
            choice.clicked.connect(partial(self._change_market, market))
        grid, fuels, reserve = QGridLayout(), usable_fuels(state, player), state.rules.supply_sale
        grid.setSpacing(3)
        self.lines: dict[int, _Line] = {}
        self.store: _Line | None = None
        for fuel in fuels:
            sold = state.rules.fuel_table[fuel]
            self.lines[fuel] = _Line(grid, str(sold.name), sold, partial(self._step, fuel))
            if reserve and reserve.beside_track and reserve.fuel == fuel:
                self.store = _Line(grid, "from store", sold, self._step_store)
        self.total, self.reasons = label(), hint()
        if self.markets:
            self.body.addLayout(row(*self.markets.values(), None))
        self.body.addLayout(grid)
        self.body.addWidget(self.total)
        self.body.addWidget(self.reasons)
        self.body.addStretch(1)
        self.add_button("Buy", self._buy, main=True)
        one_run = self.add_button("One run", self._fill_for_one_run)
        one_run.setToolTip("Fill the basket with the cheapest fuel to run every plant once")
        self.add_button("Empty", lambda: self._set(self.market, state.rules.no_tokens))
        self._set(*basket_for_one_run(state, markets, thrifty=True))

    def pick_fuel(self, market: int, fuel: int, count: int) -> None:
        """As many of them as the rules allow. A second click on a token puts it back."""
        basket = self.basket if market == self.market else self.state.rules.no_tokens
        count = max(0, count - (count == basket[fuel]))
        reason = self._bar(market, _with(basket, fuel, count))
        while count and self._bar(market, _with(basket, fuel, count)):
            count -= 1
        self._set(market, _with(basket, fuel, count))
        self.refuse(reason)

    def preselect(self, action: Action) -> None:
        if isinstance(action, Buy):
            names = [market.name for market in self.state.rules.markets]
            market = names.index(action.market) if any(action.fuel) else self.market
            self._set(market, action.fuel or self.state.rules.no_tokens, action.stored)

    def _buy(self) -> None:
        name = self.state.rules.markets[self.market].name
        self.act(Buy(self.basket, name, self.stored) if any(self.basket) else Buy())

    def _step(self, fuel: int, step: int) -> None:
        basket = _with(self.basket, fuel, self.basket[fuel] + step)
        if step > 0 and (reason := self._bar(self.market, basket)):
            self.refuse(reason)
        else:
            stored = 0 if self._bar(self.market, basket, self.stored) else self.stored
            self._set(self.market, basket, stored)

    def _step_store(self, step: int) -> None:
        stored = self._from_store() + step
        if step < 0 and self._bar(self.market, self.basket, stored):
            stored = 0
        if reason := self._bar(self.market, self.basket, stored):
            self.refuse(reason)
        else:
            self._set(self.market, self.basket, stored)

    def _from_store(self) -> int:
        """Those chosen, or else those that the track lacks."""
        reserve = self.state.rules.supply_sale
        assert reserve is not None
        on_sale = token_prices(self.state, self.player, self.market, reserve.fuel)
        on_track = len(on_sale) - supply_on_sale(self.state)
        return max(self.stored, self.basket[reserve.fuel] - on_track)

    def _bar(self, market: int, basket: Fuel, stored: int = 0) -> Message | None:
        return fuel_purchase.basket_refusal(self.state, self.player, market, basket, stored)

    def _change_market(self, market: int, _checked: bool = True) -> None:
        self._set(market, self.basket)

    def _fill_for_one_run(self) -> None:
        self._set(*basket_for_one_run(self.state, [self.market]))

    def _set(self, market: int, basket: Fuel, stored: int = 0) -> None:
        assert self.main is not None
        state, player = self.state, self.player
        self.market, self.basket, self.stored = market, basket, stored
        for other, choice in self.markets.items():
            cost = fuel_purchase.basket_price(state, player, other, basket)
            there = f": {'barred' if self._bar(other, basket) else cost}" if any(basket) else ""
            choice.setText(literal(f"{state.rules.markets[other].name}{there}"))
            choice.setChecked(other == market)
        for fuel, line in self.lines.items():
            prices, count = token_prices(state, player, market, fuel, stored), basket[fuel]
            none = "closed" if fuel_closure(state, player, market, fuel) else "none left"
            after = f"next costs {prices[count]}" if prices[count:] else none
            line.show(count, f"have {player.fuel[fuel]}, {after}", sum(prices[:count]))
        if self.store and state.rules.supply_sale:
            self.store.show(self._from_store(), f"of those, at {state.rules.supply_sale.price}")
        price = fuel_purchase.basket_price(state, player, market, basket, stored)
        bar = self._bar(market, basket, stored)
        total = f"Total {price}{self.leaves(price)}.\n" if any(basket) else ""
        self.total.setText(total + fuel_outlook(state, player, basket))
        self.reasons.setText(_reasons(state, player, market, basket, stored))
        self.reasons.setVisible(bool(self.reasons.text()))
        self.main.setText(f"Buy for {price}" if any(basket) else "Buy nothing")
        self.main.setEnabled(bar is None)
        self.refuse(bar)
        self.changed.emit()


def _reasons(state: State, player: Player, market: int, basket: Fuel, stored: int = 0) -> str:
    """What rules do to the basket's prices, or else to the next token's, and to the room for it."""
    words = []
    for fuel in usable_fuels(state, player):
        title, count = state.rules.fuel_table[fuel].title, basket[fuel]
        causes = token_causes(state, player, market, fuel, count or 1, stored)
        words.append(why_in_words(state, causes, f"{title}{'' if count else ', the next'}: "))
        if closure := fuel_closure(state, player, market, fuel):
            words.append(f" {closure}")
    words.append(f" {storage_reason(state, player) or ''}")
    return shortened("".join(dict.fromkeys(words)), _MOST_LETTERS)


def _with(basket: Fuel, fuel: int, count: int) -> Fuel:
    return tuple(count if kind == fuel else n for kind, n in enumerate(basket))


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
                if reserve and not fuel_purchase.basket_refusal(state, player, market, one, 1):
                    self._add_token(market, fuel, 1)
        self.body.addWidget(label(fuel_outlook(state, player, NO_FUEL)))
        markets = fuel_purchase.open_markets(state, player)
        for words in dict.fromkeys(
            _reasons(state, player, m, state.rules.no_tokens) for m in markets
        ):
            if words:
                self.body.addWidget(hint(words))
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
        prices = token_prices(self.state, self.player, market, fuel, stored)
        name = f"{buy.market} {'stored ' * stored}{self.state.rules.fuel_table[fuel].name}".strip()
        text = f"{name} for {prices[0]} (you have {held})" if prices else f"{name}: none on sale"
        made = self.tokens[buy] = button(text[0].upper() + text[1:], partial(self.act, buy))
        made.setIcon(token_icon(self.state.rules.fuel_table[fuel]))
        made.setMinimumHeight(28)
        shrinkable(made)
        self.body.addWidget(made)
