"""Australia's uranium mines and their export market."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from mapkit.game import Phase, Ruleset, State, events
from mapkit.game.dealer import Dealer, hook
from mapkit.game.deck_setup import PlantChange
from mapkit.game.effects import (
    Count,
    Measure,
    Modifier,
    Operation,
    Quantity,
)
from mapkit.game.state import Player, Question
from mapkit.game.yields import export_price
from mapkit.model import ByPlayers, FuelTrack, Map, Table
from mapkit.model.settings import STEPS, FuelName, by_players
from mapkit.rules.catalogue.hungry_plants import HungryPlants
from mapkit.rules.deck_rule import possible_plants
from mapkit.rules.phrases import (
    counts_at_prices,
    figures_in_words,
    plants_in_words,
)
from mapkit.rules.rule import Fixture, Problem, Rule
from mapkit.text import (
    Key,
    Message,
    in_turn,
    msg,
    plural,
)

# Keys of `State.memory`. The export market's tokens always lie together at its dear end, so the
# number of empty places is all that has to be kept. The price follows from that.
_EMPTY, _PRICE = "empty export places", "export price"
_SELL, _KEEP = "sell", "keep"
_TRACK = Table(dict.fromkeys(range(2, 8), 2))
_REMOVED: ByPlayers[tuple[int, ...]] = by_players(
    (1, 2, 3), (1, 2, 3), (2, 2, 4), (2, 3, 5), (3, 3, 6)
)


@dataclass(frozen=True)
class Mines(Rule):
    """The plants of one fuel are mines, which supply no city and sell on an export market."""

    name = "mines"
    heading = msg("Mines")
    example = "{fuel: uranium, track: {2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}}"
    counts = "sales by mines"

    fuel: Annotated[FuelName, "The fuel whose plants are mines."] = "uranium"
    track: Annotated[Table[int], "The export market's places at each price."] = _TRACK
    removed: Annotated[
        ByPlayers[tuple[int, ...]], "Tokens taken off it each round in Steps 1, 2 and 3."
    ] = _REMOVED

    @cached_property
    def prices(self) -> tuple[int, ...]:
        return FuelTrack(track=self.track).prices

    def sentence(self, rules: Ruleset) -> Message:
        places = in_turn(counts_at_prices(sorted(self.track.items())))
        return msg(
            "Every {kinds} plant is a mine, whose yield is its number of cities. It is auctioned "
            "as usual and counts for player order, but it supplies no city and is outside the "
            "plant limit. The export market starts full, with these places at each price: "
            "{places}. In Phase 5, after income, owners sell in reverse player order: the dearest "
            "gap in the market sets your price for each unit of yield, and with no gap you earn "
            "nothing. Each of your mines then fills one gap, dearest first. Afterwards, take "
            "tokens off the cheapest places, in Steps 1/2/3: {figures}. An owner may "
            "decline to sell. Mines sell in the last round too, before money breaks ties.",
            kinds=plants_in_words([self.fuel], rules.fuel_table),
            places=places,
            figures=figures_in_words(self._rows(rules.board)),
        )

    def install(self, rules: Ruleset) -> None:
        price = Count(Measure.MEMORY, key=_PRICE)
        rules.plant_changes.append(PlantChange(kinds=(self.fuel,), exports=True))
        rules.add(
            Modifier(self.name, Quantity.EXPORT_PRICE, Operation.SET, 1, for_each=price),
            hook(self.name, events.QuestionsDue, self._ask),
            hook(self.name, events.Answered, self._hear),
            hook(self.name, events.IncomePaid, self._sell_unasked),
            hook(self.name, events.IncomePaid, self._remove),
            hook(self.name, events.GameEnded, self._sell_all),
        )

    def fixtures(self, board: Map) -> Iterator[Fixture]:
        rows = [(str(players), *row.split("/")) for players, row in self._rows(board).items()]
        heading = (msg("Players"), *(msg("Step {step}", step=step) for step in STEPS))
        table: tuple[tuple[Message | str, ...], ...] = (heading, *rows)
        note = msg("Mines sell at the dearest empty place")
        yield Fixture(msg("Export market"), note, self.fuel, self.prices, len(self.prices))
        yield Fixture(msg("Exports removed"), msg("Each round"), table=table)

    def status(self, state: State) -> Message:
        if not (empty := state.memory.get(_EMPTY, 0)):
            return msg("The export market is full, and pays nothing.")
        return plural(
            "Exports pay {price} a unit, with {count} place empty.",
            "Exports pay {price} a unit, with {count:,} places empty.",
            empty,
            price=state.memory[_PRICE],
        )

    def conflict(self, other: Rule) -> Message | None:
        if isinstance(other, HungryPlants) and self.fuel in other.fuels:
            return msg("a mine burns nothing")
        return super().conflict(other)

    def problems(self, board: Map) -> Iterator[Problem]:
        if not self.prices:
            yield Problem(
                "invalid", msg('"{key}" needs at least one place.', key=Key("track")), ("track",)
            )
        if wrong := [players for players, row in self.removed.items() if len(row) != len(STEPS)]:
            message = msg(
                '"{key}" must be three figures, for Steps 1, 2 and 3.', key=Key("removed")
            )
            yield Problem("invalid", message, ("removed", wrong[0]))

    def problems_in_play(self, rules: Ruleset) -> Iterator[Problem]:
        if not any(plant.yields for plant in possible_plants(rules)):
            message = msg(
                "The game has no {kinds} plant to be a mine.",
                kinds=plants_in_words([self.fuel], rules.fuel_table),
            )
            yield Problem("doubtful", message, ("fuel",))

    def _rows(self, board: Map) -> dict[int, str]:
        rows = {**_REMOVED, **self.removed}
        return {n: "/".join(map(str, row)) for n, row in rows.items() if n in board.players}

    def _set_empty(self, state: State, places: int) -> None:
        empty = state.memory[_EMPTY] = max(0, min(places, len(self.prices)))
        state.memory[_PRICE] = self.prices[empty - 1] if empty else 0

    def _sellers(self, state: State) -> Iterator[Player]:
        """The owners in turn, for as long as the market has a gap."""
        for seat in reversed(state.order):
            if state.memory.get(_EMPTY) and _yields(state.players[seat]):
                yield state.players[seat]

    def _ask(self, dealer: Dealer, _: events.QuestionsDue) -> None:
        state = dealer.state
        if state.phase is not Phase.BUREAUCRACY:
            return
        for player in self._sellers(state):
            if state.memory.get(_answered(player.seat)) != state.round:
                state.question = self._question(state, player)
                return

    def _question(self, state: State, player: Player) -> Question:
        units, price = _yields(player), export_price(state, player)
        places = min(len(units), state.memory[_EMPTY])
        prompt = plural(
            "Your mines yield {units} {fuel}, at {price} each. Selling fills {count} place of the "
            "export market, which may lower later prices. What you do not sell is lost.",
            "Your mines yield {units} {fuel}, at {price} each. Selling fills {count} places of the "
            "export market, which may lower later prices. What you do not sell is lost.",
            places,
            units=sum(units),
            fuel=state.rules.fuel_table.name(self.fuel),
            price=price,
        )
        choices = {
            _SELL: msg("Sell for {amount}", amount=sum(units) * price),
            _KEEP: msg("Do not sell"),
        }
        return Question(self.name, player.seat, prompt, choices, (_SELL,), False, {})

    def _hear(self, dealer: Dealer, answer: events.Answered) -> None:
        state = dealer.state
        if answer.rule == self.name:
            state.memory[_answered(state.turn)] = state.round
            if answer.choice == _SELL:
                self._sell(dealer, state.player)
            else:
                dealer.remark(msg("{player} exports nothing."), state.turn)

    def _sell_unasked(self, dealer: Dealer, event: events.IncomePaid) -> None:
        if not dealer.state.asks:
            self._sell_all(dealer, event)

    def _sell_all(self, dealer: Dealer, _: events.Event) -> None:
        """At the end nobody is asked: there is no later price to keep up."""
        for player in self._sellers(dealer.state):
            self._sell(dealer, player)

    def _sell(self, dealer: Dealer, player: Player) -> None:
        state, units = dealer.state, _yields(player)
        amount = sum(units) * export_price(state, player)
        text = msg(
            "{player} exports {count} {fuel} for {amount}.",
            count=sum(units),
            fuel=state.rules.fuel_table.name(self.fuel),
            amount=amount,
        )
        dealer.pay(player.seat, amount, text)
        self._set_empty(state, state.memory[_EMPTY] - len(units))
        state.count_use(self.name)

    def _remove(self, dealer: Dealer, _: events.IncomePaid) -> None:
        state = dealer.state
        row = {**_REMOVED, **self.removed}[state.rules.players]
        self._set_empty(state, state.memory.get(_EMPTY, 0) + row[state.step - 1])


def _yields(player: Player) -> list[int]:
    return [plant.yields for plant in player.plants if plant.yields]


def _answered(seat: int) -> str:
    """The key of `State.memory` for the last round in which this seat was asked to sell."""
    return f"asked to export {seat}"
