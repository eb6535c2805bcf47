"""The fuel markets, at the prices that the deciding player pays."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from editor.pieces import FuelTracks, token_icon
from editor.play.look import caption, type_of
from editor.play.session import Session
from editor.play.words import fuel_in_words, why_in_words
from editor.widgets import hint, tip
from mapkit.game import Fuel, State, yields
from mapkit.game.effects import Cause
from mapkit.game.prices import token_price, token_prices
from mapkit.play.reasons import fuel_closure, token_causes


class FuelMarkets(QWidget):
    # The market, the fuel, and how many tokens there are up to the one that was clicked.
    picked = Signal(int, int, int)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.tracks: list[FuelTracks] = []
        self._resupplies: list[list[QLabel]] = []
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        fuels = session.state.rules.fuel_table
        for index, market in enumerate(session.state.rules.markets):
            title = caption(f"{market.name or 'fuel'} market".upper())
            title.setWordWrap(False)
            title.setMinimumWidth(1)
            line = QHBoxLayout()
            line.addWidget(title, 1)
            self._resupplies.append([hint() for _ in fuels])
            for fuel, track, amount in zip(fuels, market.tracks, self._resupplies[-1], strict=True):
                if track:
                    sign = QLabel(pixmap=token_icon(fuel).pixmap(12))
                    amount.setFont(type_of(11))
                    amount.setWordWrap(False)
                    amount.setMinimumWidth(24)
                    line.addWidget(sign)
                    line.addWidget(amount)
            tracks = FuelTracks()
            tracks.clicked.connect(lambda fuel, place, at=index: self._pick(at, fuel, place))
            column.addLayout(line)
            column.addWidget(tracks)
            self.tracks.append(tracks)

    def refresh(self, chosen_market: int, basket: Fuel, stored: int) -> None:
        """`stored` tokens of the basket are the reserve's, and not the track's."""
        state, reserve = self._session.state, self._session.state.rules.supply_sale
        chosen = [n - stored if reserve and f == reserve.fuel else n for f, n in enumerate(basket)]
        fuels = range(len(state.rules.fuels))
        for index, tracks in enumerate(self.tracks):
            offers = [token_prices(state, state.player, index, f) for f in fuels]
            tracks.set_market(
                state.rules.fuel_table,
                [_track(state, index, fuel) for fuel in fuels],
                state.stocks[index],
                chosen if index == chosen_market else state.rules.no_tokens,
                [len(prices) for prices in offers],
            )
            tracks.setToolTip("".join(tip(_reason(state, index, fuel)) for fuel in fuels))
            why: list[list[Cause]] = [[] for _ in fuels]
            resupply = tuple(yields.resupply(state, index, fuel, why[fuel]) for fuel in fuels)
            due = f"Resupply in Step {state.step}: {fuel_in_words(state, resupply)}."
            held = f"The supply holds {fuel_in_words(state, state.supply)}."
            for amount, count, causes in zip(self._resupplies[index], resupply, why, strict=True):
                amount.setText(f"+{count}")
                amount.setToolTip(tip(due + why_in_words(state, causes)) + tip(held))

    def _pick(self, market: int, fuel: int, place: int) -> None:
        state = self._session.state
        first = len(state.tracks[market][fuel]) - state.stocks[market][fuel]
        self.picked.emit(market, fuel, max(0, place - first + 1))


def _reason(state: State, market: int, fuel: int) -> str:
    """What rules do to the next token, for the deciding player."""
    title = state.rules.fuel_table[fuel].title
    if closure := fuel_closure(state, state.player, market, fuel):
        return f"{title} is closed. {closure}"
    causes = token_causes(state, state.player, market, fuel, 1)
    return why_in_words(state, causes, f"{title}, the next token: ").lstrip()


def _track(state: State, market: int, fuel: int) -> list[int]:
    """The printed prices, with the discounts and taxes that apply to the deciding player."""
    printed = state.tracks[market][fuel]
    return [token_price(state, state.player, market, fuel, price) for price in printed]
