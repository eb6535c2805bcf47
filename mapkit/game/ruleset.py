"""A map's figures for one player count, and the effects of its special rules.

A new `Ruleset` is the base game. Rules change its settings and add their effects before any game
starts, and it does not change afterwards.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Final, final

from mapkit.game.area_limits import AreaLimits
from mapkit.game.areas import AreaFinder, Joined, PlayArea, PlayAreas
from mapkit.game.base_triggers import BASE_TRIGGERS
from mapkit.game.deck_setup import (
    Cards,
    Dealing,
    LowPlants,
    PlantChange,
    Recipe,
    UsualRecipe,
    arranged,
)
from mapkit.game.effects import (
    Ban,
    Change,
    Deed,
    Effect,
    Measure,
    Modifier,
    Trigger,
    counted_by,
    counts_in,
    looks_at_the_city,
)
from mapkit.game.events import Event, Phase
from mapkit.game.fuel import Fuel, market_of
from mapkit.game.network import Network
from mapkit.game.plants import Plant, RuleCard, plants_of
from mapkit.model import Deck, Map
from mapkit.model.settings import figures_with
from mapkit.text import Message

_MOST_NETWORKS_KEPT: Final = 64


@final
@dataclass(frozen=True)
class PlantMarketLayout:
    """The size and habits of the plant market. The defaults are the base game's."""

    # Plants dealt at set-up.
    opening: int = 8
    # How many of them can be bought before Step 3. None for all.
    current: int | None = 4
    # Whether a sold plant is replaced at once before Step 3. In Step 3 it always is.
    replaces_sales: bool = True
    # The plant that goes at the start of Step 2 is not replaced.
    shrinks: bool = False
    # Kinds of plant that can be bought from the first place of the future market too.
    promoted: tuple[str, ...] = ()
    # Kinds of plant that are neither removed unseen nor put under the pile.
    kept: tuple[str, ...] = ()


@final
@dataclass(frozen=True)
class SupplySale:
    """A reserve: tokens of the supply on sale at a fixed price, as with "fuel-reserve"."""

    fuel: int
    price: int
    # Whether they are on sale even while the track has that fuel.
    beside_track: bool = False
    # A key of `State.memory`, which holds how many of the supply's tokens are not for sale.
    withheld: str = ""


@final
class Modifiers:
    """The rules' modifiers: a list for each `Quantity`, in the order in which they apply."""

    def __init__(self) -> None:
        self.link_price: Final[list[Modifier]] = []
        self.path_price: Final[list[Modifier]] = []
        self.slot_price: Final[list[Modifier]] = []
        self.slot_step: Final[list[Modifier]] = []
        self.network_fee: Final[list[Modifier]] = []
        self.token_price: Final[list[Modifier]] = []
        self.tokens_a_turn: Final[list[Modifier]] = []
        self.resupply: Final[list[Modifier]] = []
        self.output: Final[list[Modifier]] = []
        self.storage: Final[list[Modifier]] = []
        self.spare_storage: Final[list[Modifier]] = []
        self.income: Final[list[Modifier]] = []
        self.export_price: Final[list[Modifier]] = []
        self.lowest_bid: Final[list[Modifier]] = []
        self.end_cities: Final[list[Modifier]] = []
        self.revealed: Final[list[Modifier]] = []
        # Whether a slot's price must be worked out city by city.
        self.slots_vary = False
        # Whether the price of a link or a path depends on the player or the moment.
        self.paths_vary = False
        # Whether a change to a token's price depends on the price that is printed.
        self.tokens_vary = False


@final
class Bans:
    """The rules' bans: a list for each `Deed`."""

    def __init__(self) -> None:
        self.bid: Final[list[Ban]] = []
        self.buy_token: Final[list[Ban]] = []
        self.first_house: Final[list[Ban]] = []
        self.connect: Final[list[Ban]] = []
        self.start_network: Final[list[Ban]] = []
        self.withhold: Final[list[Ban]] = []
        # Whether a ban on building has a condition that must be tested city by city.
        self.houses_vary = False


@final
class Ruleset:
    def __init__(self, board: Map, deck: Deck, players: int) -> None:
        self.board: Final = board
        self.deck: Final = deck
        self.players: Final = players
        figures = figures_with(board.figures, deck.figures)

        # The play area.
        self.zones: dict[str, tuple[str, ...]] = {name: (name,) for name in board.region_named}
        self.zones_in_play = _figure(figures.zones, players)
        self.cities_in_play = dict(figures.cities or ()).get(players)
        self.joined: Joined = "whole"
        self.area_limits: Final = AreaLimits(board)
        # By the price of their cheapest slot, how many cities are closed by lot at set-up.
        self.closed_by_lot: dict[int, int] = {}

        # The companies.
        self.money = _figure(figures.money, players)
        self.plant_limit = _figure(figures.plant_limit, players)
        self.networks = 1
        # Whether each plant supplies only one of its owner's networks in a round.
        self.networks_supplied_apart = False
        # The name of a company that a rule plays, such as the Trust. Empty if there is none.
        self.dummy_name = ""
        # For 0, 1, 2… cities supplied. The last figure repeats.
        self.income: tuple[int, ...] = figures.income or (0,)

        # Fuel. A fuel is an index into `fuels`, and the markets are in the order of resupply.
        self.fuel_table: Final = board.fuel_table
        self.fuels: Final = self.fuel_table.keys
        self.tokens: Fuel = tuple([fuel.track.tokens or 0 for fuel in self.fuel_table])
        self.markets = [market_of("", [fuel.track for fuel in self.fuel_table], players)]
        self.supply_sale: SupplySale | None = None

        # The deck and the plant market.
        self.plants = plants_of(deck, self.fuel_table)
        self.plant_changes: list[PlantChange] = []
        self.plants_removed = _figure(figures.plants_removed, players)
        self.recipe: Recipe = UsualRecipe(usual_top=deck.top)
        # If set, the opening market is dealt at random from the low plants, as in Recharged.
        self.low_plants: LowPlants | None = None
        self.has_step3_card = True
        # Whatever the recipe: plants kept out of the deal, the highest numbers of the bands that
        # the pile is shuffled in, and rules' cards that are shuffled into it.
        self.held_back: tuple[int, ...] = ()
        self.pile_bands: tuple[int, ...] = ()
        self.rule_cards: tuple[RuleCard, ...] = ()
        self.plant_market = PlantMarketLayout()

        # Steps and the end. `step2_cities` is None if a rule starts Step 2 otherwise, or never.
        self.step2_cities: int | None = _figure(figures.step2_cities, players)
        self.end_cities = _figure(figures.end_cities, players)
        self.order_set_after = Phase.BUREAUCRACY

        # Special rules. A quantity or a deed that no rule touches has an empty list.
        self.modifiers: Final = Modifiers()
        self.bans: Final = Bans()
        self.triggers: Final[dict[type[Event], list[Trigger]]] = {}
        self.add(*BASE_TRIGGERS)
        # The titles of the designer's own rules. The engine logs and counts each use of these.
        self.own_rules: Final[dict[str, Message]] = {}

        self._area_finder: AreaFinder | None = None
        self._networks: Final[dict[PlayArea, Network]] = {}

    def add(self, *effects: Effect) -> None:
        for effect in effects:
            if isinstance(effect, Modifier):
                modifiers: list[Modifier] = getattr(self.modifiers, effect.quantity.value)
                modifiers.append(effect)
                modifiers.sort(key=lambda modifier: modifier.operation)
                on_paths = self.modifiers.link_price + self.modifiers.path_price
                self.modifiers.paths_vary = len(_constant(on_paths)) < len(on_paths)
                measures = [count.measure for count in counts_in(self.modifiers.token_price)]
                self.modifiers.tokens_vary = Measure.PRINTED_PRICE in measures
                by_city = looks_at_the_city(counts_in(self.modifiers.slot_price))
                self.modifiers.slots_vary = by_city or bool(self.modifiers.slot_step)
            elif isinstance(effect, Ban):
                getattr(self.bans, effect.deed.value).append(effect)
                if effect.deed in (Deed.FIRST_HOUSE, Deed.CONNECT):
                    self.bans.houses_vary |= looks_at_the_city(counted_by(effect.when))
            else:
                self.triggers.setdefault(effect.event, []).append(effect)

    def drop(self, trigger: Trigger) -> None:
        if self.has(trigger):
            self.triggers[trigger.event].remove(trigger)

    def has(self, trigger: Trigger) -> bool:
        return trigger in self.triggers.get(trigger.event, [])

    @property
    def no_tokens(self) -> Fuel:
        return (0,) * len(self.fuels)

    @property
    def starting_cities(self) -> frozenset[str] | None:
        """The cities open to a first house, ignoring bans with a condition. None if all are."""
        banned = [ban.where.cities for ban in self.bans.first_house if ban.when is None]
        if not banned:
            return None
        cities = frozenset(self.board.city_named)
        return cities.difference(*[cities if some is None else some for some in banned])

    def plants_in(self, area: PlayArea) -> tuple[Plant, ...]:
        plants = self.plants
        for change in self.plant_changes:
            plants = change.applied(plants, area, self.fuel_table)
        return plants

    def dealing(self, plants: tuple[Plant, ...], rng: Random) -> Dealing:
        plant_market = self.plant_market
        dealing = Dealing(
            plants,
            plant_market.opening,
            self.plants_removed,
            plant_market.kept,
            rng,
            self.low_plants,
        )
        dealing.take(self.held_back)
        return dealing

    def deal_cards(self, area: PlayArea, rng: Random) -> Cards:
        dealing = self.dealing(self.plants_in(area), rng)
        cards = self.recipe.deal(dealing)
        if self.pile_bands or self.rule_cards:
            cards = arranged(cards, dealing.on_top, self.pile_bands, self.rule_cards, rng)
        return cards

    @property
    def fixed_top(self) -> int:
        """How many cards on top of the pile stay there when bands and rules' cards are added."""
        dealing = self.dealing(self.plants, Random(0))
        self.recipe.deal(dealing)
        return dealing.on_top

    def held_cards(self, plants: tuple[Plant, ...]) -> dict[int, Plant]:
        """By number, the cards that the deal leaves out for a rule to bring in later."""
        own = {p.number: p for p in plants if p.number in self.held_back and not p.plus}
        return self.recipe.held_cards(plants) | own

    def lots(self, area: PlayArea) -> list[tuple[list[str], int]]:
        """For each price in `closed_by_lot`: the area's cities at it, and how many are closed."""
        lots = []
        for price, count in sorted(self.closed_by_lot.items()):
            slots = [(name, self.board.city_named[name].slot_prices) for name in area.cities]
            cities = [name for name, prices in slots if prices and min(prices) == price]
            lots.append((cities, max(0, min(count, len(cities)))))
        return lots

    @property
    def area_finder(self) -> AreaFinder:
        if self._area_finder is None:
            self._area_finder = AreaFinder(self.board, self.zones)
        return self._area_finder

    @area_finder.setter
    def area_finder(self, finder: AreaFinder) -> None:
        self._area_finder = finder

    @property
    def play_areas(self) -> PlayAreas:
        if self.cities_in_play is not None:
            found = self.area_finder.of_cities(self.cities_in_play, self.joined)
        else:
            found = self.area_finder.of_zones(self.zones_in_play, self.joined)
        return self.area_limits.narrowed(found, self.area_finder, self.joined)

    def network(self, area: PlayArea) -> Network:
        if area not in self._networks:
            if len(self._networks) >= _MOST_NETWORKS_KEPT:
                self._networks.clear()
            links, paths = self.modifiers.link_price, self.modifiers.path_price
            self._networks[area] = Network(self.board, area, _constant(links), _constant(paths))
        return self._networks[area]


def _figure(table: Mapping[int, int] | None, players: int) -> int:
    return (table or {})[players]


def _constant(modifiers: list[Modifier]) -> list[Change]:
    """The modifiers with no condition and no "for each", which never change during a game."""
    return [Change(m, m.amount) for m in modifiers if m.when is None and m.for_each is None]
