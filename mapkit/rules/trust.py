"""The third company of a Recharged game for two."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import NO_FUEL, Fuel, Game, Player, Ruleset, State
from mapkit.game.dealer import Dealer, Moment
from mapkit.game.log import fuel_in_words
from mapkit.game.phases import buying
from mapkit.game.plants import COAL, HYBRID, OIL, added, as_fuel, needs, taken
from mapkit.game.ruleset import Placing
from mapkit.model import Deck, Map
from mapkit.model.settings import BASE_FIGURES, figures_with
from mapkit.rules.requirements import require_positive
from mapkit.rules.rule import Problem, Rule
from mapkit.wording import counted, listed

_TURNS = (0, 1, 1, 0, 0, 1)
# Each parameter, and the figure that it stands in for.
_FIGURES = {"plant_limit": "plant_limit", "step2_at": "step2_cities", "end_at": "end_cities"}
_PLANTS = 3


@dataclass(frozen=True)
class Trust(Rule):
    """With two players, a company without money takes plants, fuel and slots, and cannot win."""

    name = "trust"
    title = "The Trust"
    example = "{houses: 16, end_at: 18}"
    counts = "plants taken by the Trust"

    houses: Annotated[int, "The Trust's houses, of which six are placed at set-up."] = 16
    plant_limit: Annotated[int, "Plants that a player may own, unless the map says."] = 3
    step2_at: Annotated[int, "Cities that start Step 2, unless the map says."] = 7
    end_at: Annotated[int, "Cities that end the game, unless the map says."] = 18

    def sentence(self, rules: Ruleset) -> str:
        limit, step2, end = self._figures(rules.board, rules.deck)
        first = min(self.houses, len(_TURNS))
        steps = f"Step 2 needs {counted(step2, 'city')}; " if rules.step2_cities else ""
        when = "Once the first player has bought or declined"
        if not rules.shape.replaces_sales:
            when += ", or both have before Step 3"
        houses = (
            f"At set-up, put {first} of its houses on the first slots of empty cities, each next "
            "to an earlier one: the first player places one, then the players place two each in "
            f"turn. While its other {self.houses - first} houses last, one goes into the next "
            "slot whenever a player builds in an empty city. It leaves a city's last slot alone, "
            "and any slot that a player needs to start in or to end the game."
        )
        if rules.board.cities and all(len(city.slot_prices) < 2 for city in rules.board.cities):
            houses = "No city has room for its houses."
        return (
            "Two players are joined by the Trust, which has no money, cannot win and is always "
            f"second in player order. You may own {counted(limit, 'plant')}; {steps}the "
            f"end needs {counted(end, 'city')}. The Trust never bids. {when}, it takes the highest "
            f"current plant; if it has {_PLANTS}, it does so only to replace its lowest with a "
            "higher one. In Phase 3 it takes what its plants burn in a round, or whatever is "
            "left, with coal and oil in turn for hybrids, coal first. That fuel returns to the "
            f"supply in Phase 5, before resupply. {houses}"
        )

    def install(self, rules: Ruleset) -> None:
        if rules.players != 2:
            return
        rules.plant_limit, step2, rules.end_cities = self._figures(rules.board, rules.deck)
        rules.step2_cities = rules.step2_cities and step2
        rules.dummy_name = self.title
        prompt = "Choose a city for one of the Trust's houses."
        rules.placing = Placing(prompt, _TURNS[: self.houses], _place_bar, _place)
        rules.when(Moment.SALE, _take_plant)
        rules.when(Moment.DECLINE, _take_plant)
        rules.when(Moment.FUEL_BOUGHT, _take_fuel)
        rules.when(Moment.HOUSE_BUILT, self._follow)
        rules.when(Moment.INCOME_PAID, _return_fuel)

    def status(self, state: State) -> str | None:
        if state.dummy is None:
            return None
        plants, left = listed(state.dummy.plants) or "none", self.houses - len(state.dummy.cities)
        return f"Plants: {plants}. {counted(left, 'house')} left."

    def times(self, game: Game) -> int | None:
        return super().times(game) if game.state.dummy else None

    def problems(self, board: Map) -> Iterator[Problem]:
        for key in _FIGURES:
            yield from require_positive(self, key)
        if 2 not in board.players:
            yield Problem("doubtful", "The map is not for two players, so the rule does nothing.")

    def _figures(self, board: Map, deck: Deck) -> Iterator[int]:
        figures = figures_with(board.figures, deck.figures)
        for key, figure in _FIGURES.items():
            own = getattr(figures, figure)[2]
            yield getattr(self, key) if own == getattr(BASE_FIGURES, figure)[2] else own

    def _follow(self, dealer: Dealer) -> None:
        state = dealer.state
        city = state.player.cities[-1]
        was_empty = state.houses[city].count(None) == len(state.houses[city]) - 1
        if was_empty and len(_trust(state).cities) < self.houses and not _slot_bar(state, city):
            _place(dealer, city)


def _trust(state: State) -> Player:
    assert state.dummy is not None
    return state.dummy


def _next_slot(state: State, city: int) -> int:
    slots, houses = state.network.slots[city], state.houses[city]
    return min((n for n, seat in enumerate(houses) if seat is None), key=lambda n: slots[n][::-1])


def _slot_bar(state: State, city: int) -> str | None:
    names, starts = state.network.names, state.rules.starting_cities
    if state.houses[city].count(None) < 2:
        return f"The Trust cannot take the last slot of {names[city]}."
    if _bars_the_end(state, city):
        return f"A player may need {names[city]} to end the game."
    homeless = sum(not player.cities for player in state.players)
    if homeless and state.slot_prices[city] is not None and names[city] in (starts or names):
        open_slots = sum(
            seat is None and opens <= state.step
            for other, name in enumerate(names)
            if name in (starts or names) and other not in state.blocked
            for seat, (_, opens) in zip(
                state.houses[other], state.network.slots[other], strict=True
            )
        )
        if open_slots <= homeless:
            return f"A player needs {names[city]} to start in."
    return None


def _bars_the_end(state: State, city: int) -> bool:
    """Whether a house here would let the players fill the board with both short of the end."""
    seat = _trust(state).seat
    rooms = [len(houses) - houses.count(seat) for houses in state.houses]
    if rooms[city] > 2:
        return False
    usable = sum(min(room, 2) for other, room in enumerate(rooms) if other not in state.blocked)
    return usable - 1 <= 2 * (state.rules.end_cities - 1)


def _place_bar(state: State, city: int) -> str | None:
    names, held = state.network.names, _trust(state).cities
    if city in held or state.slot_prices[city] is None:
        return f"{names[city]} has no first slot for the Trust."
    neighbours = state.rules.area_finder.neighbours[names[city]]
    if held and not any(names[other] in neighbours for other in held):
        return f"{names[city]} is not next to a city of the Trust."
    return _slot_bar(state, city)


def _place(dealer: Dealer, city: int) -> None:
    state, trust = dealer.state, _trust(dealer.state)
    houses = list(state.houses[city])
    houses[_next_slot(state, city)] = trust.seat
    state.houses[city] = tuple(houses)
    state.price_slots(city)
    trust.cities += (city,)
    dealer.remark(f"The Trust gets a house in {state.network.names[city]}.")


def _takes_turn(state: State, what: str) -> bool:
    """True once in a round."""
    is_new = state.marks.get((Trust.name, what)) != state.round
    state.marks[Trust.name, what] = state.round
    return bool(is_new)


def _take_plant(dealer: Dealer) -> None:
    state, trust = dealer.state, _trust(dealer.state)
    replaces = state.rules.shape.replaces_sales or state.step == 3
    # In a market that is not refilled it goes last, or the second player would never get a plant.
    waits = state.order[0] in state.waiting if replaces else bool(state.waiting)
    if waits or not _takes_turn(state, "plant"):
        return
    dealer.settle()
    plant = max((plant for plant in state.current if plant.counts_for_limit), default=None)
    if plant is None or (len(trust.plants) == _PLANTS and plant < trust.plants[0]):
        return
    dealer.take(plant, replaces)
    dealer.remark(f"The Trust takes plant {plant}.")
    state.tally(Trust.name)
    trust.plants = tuple(sorted((*trust.plants, plant)))
    if len(trust.plants) > _PLANTS:
        dealer.note("discard", None, trust.plants[0], "the Trust has a better one")
        trust.plants = trust.plants[1:]


def _take_fuel(dealer: Dealer) -> None:
    state, trust = dealer.state, _trust(dealer.state)
    if _takes_turn(state, "fuel"):
        baskets = [_basket(state, trust, market) for market in range(len(state.stocks))]
        trust.fuel = max(baskets, key=sum)
        market = baskets.index(trust.fuel)
        state.stocks[market] = taken(state.stocks[market], trust.fuel)
        dealer.remark(f"The Trust takes {fuel_in_words(trust.fuel)}.")


def _basket(state: State, trust: Player, market: int) -> Fuel:
    wanted, stock = needs(trust.plants), state.stocks[market]
    on_sale = [min(stock[f], len(buying.prices(state, trust, market, f))) for f in range(4)]
    basket = [min(wanted[fuel], on_sale[fuel]) for fuel in range(4)]
    for token in range(wanted[HYBRID]):
        for fuel in (OIL, COAL) if token % 2 else (COAL, OIL):
            if basket[fuel] < on_sale[fuel]:
                basket[fuel] += 1
                break
    return as_fuel(basket)


def _return_fuel(dealer: Dealer) -> None:
    state, trust = dealer.state, _trust(dealer.state)
    state.supply, trust.fuel = added(state.supply, trust.fuel), NO_FUEL
