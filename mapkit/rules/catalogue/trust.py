"""The third company of a Recharged game for two."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from mapkit.game import Fuel, Game, Player, Ruleset, State, events, prices
from mapkit.game.dealer import Dealer, hook
from mapkit.game.effects import (
    NO_PRICE,
)
from mapkit.game.fuel import added, named_tokens, taken
from mapkit.game.plants import with_plant
from mapkit.game.state import CityChoice
from mapkit.model import Deck, Map
from mapkit.model.settings import BASE_FIGURES, figures_with
from mapkit.rules.parameters import require_positive
from mapkit.rules.rule import Problem, Rule
from mapkit.text import (
    Message,
    all_of,
    msg,
    paragraph,
    plural,
)

# Who places each of the Trust's first six houses: 0 is the first player, 1 the second.
_TURNS = (0, 1, 1, 0, 0, 1)
# For each parameter, the figure of the map that it replaces unless the map sets that figure.
_FIGURES = {"plant_limit": "plant_limit", "step2_at": "step2_cities", "end_at": "end_cities"}
_PLANTS = 3


@dataclass(frozen=True)
class Trust(Rule):
    """With two players, a company without money takes plants, fuel and slots, and cannot win."""

    name = "trust"
    heading = msg("The Trust")
    example = "{houses: 16, end_at: 18}"
    counts = "plants taken by the Trust"

    houses: Annotated[int, "The Trust's houses, of which six are placed at set-up."] = 16
    plant_limit: Annotated[int, "Plants that a player may own, unless the map says."] = 3
    step2_at: Annotated[int, "Cities that start Step 2, unless the map says."] = 7
    end_at: Annotated[int, "Cities that end the game, unless the map says."] = 18

    def sentence(self, rules: Ruleset) -> Message:
        mixed = [fuel.name for fuel in rules.fuel_table if fuel.hybrid]
        return paragraph(
            msg(
                "Two players are joined by the Trust, which has no money, cannot win and is "
                "always second in player order."
            ),
            self._limits_sentence(rules),
            _plants_sentence(rules),
            msg(
                "In Phase 3 it takes what its plants burn in a round, or whatever is left, with "
                "{fuels} in turn for hybrids, {first} first. That fuel returns to the supply in "
                "Phase 5, before resupply.",
                fuels=all_of(mixed) if mixed else msg("their fuels"),
                first=mixed[0] if mixed else msg("the topmost track"),
            ),
            self._houses_sentence(rules.board),
        )

    def install(self, rules: Ruleset) -> None:
        if rules.players != 2:
            return
        rules.plant_limit, step2, rules.end_cities = self._figures(rules.board, rules.deck)
        rules.step2_cities = rules.step2_cities and step2
        rules.dummy_name = self.title
        rules.add(
            hook(self.name, events.SetUpStarted, self._ask_for_cities),
            hook(self.name, events.CityChosen, _place_chosen),
            hook(self.name, events.SaleSettled, _take_plant),
            hook(self.name, events.AuctionDeclined, _take_plant),
            hook(self.name, events.FuelBought, _take_fuel),
            hook(self.name, events.HouseBuilt, self._follow),
            hook(self.name, events.IncomePaid, _return_fuel),
        )

    def status(self, state: State) -> Message | None:
        if state.dummy is None:
            return None
        left = self.houses - len(state.dummy.cities)
        return paragraph(
            msg("Plants: {plants}.", plants=all_of(state.dummy.plants))
            if state.dummy.plants
            else msg("Plants: none."),
            plural("{count} house left.", "{count:,} houses left.", left),
        )

    def times(self, game: Game) -> int | None:
        return super().times(game) if game.state.dummy else None

    def problems(self, board: Map) -> Iterator[Problem]:
        for key in _FIGURES:
            yield from require_positive(self, key)
        if 2 not in board.players:
            yield Problem(
                "doubtful", msg("The map is not for two players, so the rule does nothing.")
            )

    def _limits_sentence(self, rules: Ruleset) -> Message:
        limit, step2, end = self._figures(rules.board, rules.deck)
        if rules.step2_cities:
            limits = msg(
                "You may own {plants}; Step 2 needs {step2_cities}; the end needs {end_cities}.",
                step2_cities=_cities(step2),
            )
        else:
            limits = msg("You may own {plants}; the end needs {end_cities}.")
        return limits.with_values(
            plants=plural("{count} plant", "{count:,} plants", limit), end_cities=_cities(end)
        )

    def _houses_sentence(self, board: Map) -> Message:
        if board.cities and all(len(city.slot_prices) < 2 for city in board.cities):
            return msg("No city has room for its houses.")
        first = min(self.houses, len(_TURNS))
        return msg(
            "At set-up, put {first} of its houses on the first slots of empty cities, each next "
            "to an earlier one: the first player places one, then the players place two each in "
            "turn. While its other {rest} houses last, one goes into the next slot whenever a "
            "player builds in an empty city. It leaves a city's last slot alone, and any slot "
            "that a player needs to start in or to end the game.",
            first=first,
            rest=self.houses - first,
        )

    def _figures(self, board: Map, deck: Deck) -> Iterator[int]:
        figures = figures_with(board.figures, deck.figures)
        for key, figure in _FIGURES.items():
            own = getattr(figures, figure)[2]
            yield getattr(self, key) if own == getattr(BASE_FIGURES, figure)[2] else own

    def _ask_for_cities(self, dealer: Dealer, _: events.SetUpStarted) -> None:
        state = dealer.state
        state.waiting = tuple(state.order[turn] for turn in _TURNS[: self.houses])
        state.city_choice = _city_choice(state)

    def _follow(self, dealer: Dealer, _: events.HouseBuilt) -> None:
        state = dealer.state
        city = state.player.cities[-1]
        was_empty = state.houses[city].count(None) == len(state.houses[city]) - 1
        if was_empty and len(_trust(state).cities) < self.houses and not _slot_refusal(state, city):
            _place(dealer, city)


def _cities(count: int) -> Message:
    return plural("{count} city", "{count:,} cities", count)


def _plants_sentence(rules: Ruleset) -> Message:
    if rules.plant_market.replaces_sales:
        when = msg("Once the first player has bought or declined")
    else:
        when = msg("Once the first player has bought or declined, or both have before Step 3")
    return msg(
        "The Trust never bids. {when}, it takes the highest current plant; if it has {limit}, it "
        "does so only to replace its lowest with a higher one.",
        when=when,
        limit=_PLANTS,
    )


def _trust(state: State) -> Player:
    assert state.dummy is not None
    return state.dummy


def _next_slot(state: State, city: int) -> int:
    slots, houses = state.network.slots[city], state.houses[city]
    free = (slot for slot in slots if houses[slot.index] is None)
    return min(free, key=lambda slot: (slot.opens, slot.price)).index


def _slot_refusal(state: State, city: int) -> Message | None:
    """Why the Trust may not have a house in this city, or None if it may."""
    names, starts = state.network.names, state.rules.starting_cities
    if state.houses[city].count(None) < 2:
        return msg("The Trust cannot take the last slot of {city}.", city=names[city])
    if _bars_the_end(state, city):
        return msg("A player may need {city} to end the game.", city=names[city])
    homeless = sum(not player.cities for player in state.players)
    if homeless and state.next_slots[city] < NO_PRICE and names[city] in (starts or names):
        open_slots = sum(
            seat is None and slot.opens <= state.step
            for other, name in enumerate(names)
            if name in (starts or names) and other not in state.blocked
            for seat, slot in zip(state.houses[other], state.network.slots[other], strict=True)
        )
        if open_slots <= homeless:
            return msg("A player needs {city} to start in.", city=names[city])
    return None


def _bars_the_end(state: State, city: int) -> bool:
    """Whether a Trust house here could leave too few slots for either player to end the game."""
    seat = _trust(state).seat
    rooms = [len(houses) - houses.count(seat) for houses in state.houses]
    if rooms[city] > 2:
        return False
    usable = sum(min(room, 2) for other, room in enumerate(rooms) if other not in state.blocked)
    return usable - 1 <= 2 * (state.end_cities - 1)


def _place_refusal(state: State, city: int) -> Message | None:
    """Why this city cannot be chosen for the Trust at set-up, or None if it can."""
    names, held = state.network.names, _trust(state).cities
    if city in held or state.next_slots[city] == NO_PRICE:
        return msg("{city} has no first slot for the Trust.", city=names[city])
    if held and not any(other in state.network.links[city] for other in held):
        return msg("{city} is not next to a city of the Trust.", city=names[city])
    return _slot_refusal(state, city)


def _city_choice(state: State) -> CityChoice:
    bars = tuple(_place_refusal(state, city) for city in range(len(state.houses)))
    return CityChoice(msg("Choose a city for one of the Trust's houses."), bars)


def _place_chosen(dealer: Dealer, chosen: events.CityChosen) -> None:
    _place(dealer, chosen.city)
    dealer.state.city_choice = _city_choice(dealer.state)


def _place(dealer: Dealer, city: int) -> None:
    state, trust = dealer.state, _trust(dealer.state)
    houses = list(state.houses[city])
    houses[_next_slot(state, city)] = trust.seat
    state.houses[city] = tuple(houses)
    state.price_slots()
    trust.cities += (city,)
    dealer.remark(msg("The Trust gets a house in {city}.", city=state.network.names[city]))


def _takes_turn(state: State, what: str) -> bool:
    """True the first time that it is asked in a round, so that the Trust acts only once."""
    key = f"last round in which the Trust took {what}"
    is_new = state.memory.get(key) != state.round
    state.memory[key] = state.round
    return is_new


def _take_plant(dealer: Dealer, _: events.Event) -> None:
    state, trust = dealer.state, _trust(dealer.state)
    replaces = state.rules.plant_market.replaces_sales or state.step == 3
    # If sold plants are not replaced, the Trust waits for both players, or it would take the second
    # player's plant.
    waits = state.order[0] in state.waiting if replaces else bool(state.waiting)
    if waits or not _takes_turn(state, "plant"):
        return
    dealer.settle()
    plant = max((plant for plant in state.current if plant.counts_for_limit), default=None)
    if plant is None or (len(trust.plants) == _PLANTS and plant < trust.plants[0]):
        return
    dealer.take(plant, replaces)
    dealer.remark(msg("The Trust takes plant {plant}.", plant=plant))
    state.count_use(Trust.name)
    trust.plants = with_plant(trust.plants, plant)
    if len(trust.plants) > _PLANTS:
        dealer.record(events.PlantDiscarded(trust.plants[0], msg("the Trust has a better one")))
        trust.plants = trust.plants[1:]


def _take_fuel(dealer: Dealer, _: events.FuelBought) -> None:
    state, trust = dealer.state, _trust(dealer.state)
    if _takes_turn(state, "fuel"):
        baskets = [_basket(state, trust, market) for market in range(len(state.stocks))]
        trust.fuel = max(baskets, key=sum)
        market = baskets.index(trust.fuel)
        state.stocks[market] = taken(state.stocks[market], trust.fuel)
        dealer.remark(
            msg("The Trust takes {fuel}.", fuel=named_tokens(trust.fuel, state.rules.fuel_table))
        )


def _basket(state: State, trust: Player, market: int) -> Fuel:
    fuels = range(len(state.rules.fuels))
    on_sale = [len(prices.tokens_on_track(state, trust, market, fuel)) for fuel in fuels]
    basket, turn = [0 for _ in fuels], 0
    # Plants with one fuel come first. Hybrids then take their fuels in turn.
    for plant in sorted(trust.plants, key=lambda plant: len(plant.fuels)):
        for _ in range(plant.burns):
            first = turn % len(plant.fuels)
            turn += len(plant.fuels) > 1
            for fuel in plant.fuels[first:] + plant.fuels[:first]:
                if basket[fuel] < on_sale[fuel]:
                    basket[fuel] += 1
                    break
    return tuple(basket)


def _return_fuel(dealer: Dealer, _: events.IncomePaid) -> None:
    state, trust = dealer.state, _trust(dealer.state)
    state.supply, trust.fuel = added(state.supply, trust.fuel), state.rules.no_tokens
