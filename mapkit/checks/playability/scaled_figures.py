"""Which player counts can end a game on a map, and figures scaled so that more of them can."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from random import Random

from mapkit.game import PlayArea, Ruleset
from mapkit.game.area_needs import playable_areas, totals
from mapkit.model import ByPlayers, City, Figures, Map
from mapkit.model.settings import BASE_FIGURES, BASE_ZONE_SIZE, overlay
from mapkit.rules import ruleset, zones_of


def crowded_areas(rules: Ruleset, areas: Sequence[PlayArea]) -> list[PlayArea]:
    """Those in which the players can fill every slot with nobody at the end."""
    cities, slots = _cities_to_build_in(rules), _usable_slots(rules)
    return [a for a in areas if slots(a) <= rules.players * (min(rules.end_cities, cities(a)) - 1)]


def can_end(rules: Ruleset) -> bool:
    """Whether a game starts, and has room for its end in whichever area Mapkit picks."""
    areas = playable_areas(rules)
    return bool(areas) and not crowded_areas(rules, areas)


def with_fitted_figures(board: Map, counts: Iterable[int]) -> Map:
    """Fewer zones and lower thresholds for these counts. A count that cannot fit is dropped."""
    fitted, dropped = board, set()
    for count in counts:
        if figures := fitted_figures(board, count):
            fitted = _with_figures(fitted, figures)
        else:
            dropped.add(count)
    players = tuple(count for count in board.players if count not in dropped)
    return replace(fitted, players=players) if players else board


def fitted_figures(board: Map, count: int) -> Figures | None:
    """The most zones, and the thresholds, with which so many players can end a game."""

    def figures(zones: int, end: int) -> Figures:
        return Figures(
            zones=ByPlayers({count: zones}),
            step2_cities=ByPlayers({count: max(1, end * usual_step2 // usual_end)}),
            end_cities=ByPlayers({count: end}),
        )

    usual_zones, usual_step2, usual_end = (
        getattr(BASE_FIGURES, key)[count] for key in ("zones", "step2_cities", "end_cities")
    )
    before = ruleset(board, count)
    for zones in range(min(before.zones_in_play, len(zones_of(board))), 0, -1):
        # With so low an end, these are all the areas in which everyone can start.
        rules = ruleset(_with_figures(board, figures(zones, 1)), count)
        if not (areas := playable_areas(rules)):
            continue
        cities = min(map(_cities_to_build_in(rules), areas))
        in_proportion = max(2, cities * usual_end // (usual_zones * BASE_ZONE_SIZE))
        # Shared out evenly, the slots must still bring somebody to the end.
        with_room = (min(map(_usable_slots(rules), areas)) - 1) // count + 1
        end = min(before.end_cities, in_proportion, with_room)
        # The figures of a deck or an edition may overrule the map's, so they are tried.
        if end > 1 and can_end(ruleset(_with_figures(board, figures(zones, end)), count)):
            return figures(zones, end)
    return None


def _with_figures(board: Map, figures: Figures) -> Map:
    return replace(board, figures=overlay(board.figures or Figures(), figures))


def _cities_to_build_in(rules: Ruleset) -> Callable[[PlayArea], int]:
    return totals(rules, lambda city: bool(city.slot_prices))


def _usable_slots(rules: Ruleset) -> Callable[[PlayArea], int]:
    def usable(city: City) -> int:
        return min(len(city.slot_prices), rules.players)

    def blocked(area: PlayArea) -> list[str]:
        rng = Random(0)
        return [city for cities, count in rules.lots(area) for city in rng.sample(cities, count)]

    total, named = totals(rules, usable), rules.board.city_named
    if not rules.closed_by_lot:
        return total
    return lambda area: total(area) - sum(usable(named[city]) for city in blocked(area))
