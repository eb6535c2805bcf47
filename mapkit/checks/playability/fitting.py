"""Scales the base game's figures down to a small map."""

from dataclasses import replace

from mapkit.game import Ruleset
from mapkit.game.needs import needs_of, totals
from mapkit.model import ByPlayers, Figures, Map
from mapkit.model.settings import BASE_FIGURES, BASE_ZONE_SIZE, overlay
from mapkit.rules import ruleset

_KEYS = ("zones", "step2_cities", "end_cities")


def with_fitted_figures(board: Map, counts: tuple[int, ...]) -> Map:
    """Fewer zones and lower thresholds for these counts. A count that cannot fit is dropped."""
    rows = {count: _fitted(ruleset(board, count)) for count in counts}
    fitted = {count: row for count, row in rows.items() if row}
    players = tuple(count for count in board.players if count in fitted or count not in counts)
    if not players:
        return board
    tables = {
        key: ByPlayers({count: row[index] for count, row in fitted.items()}) or None
        for index, key in enumerate(_KEYS)
    }
    changes = Figures(
        zones=tables["zones"], step2_cities=tables["step2_cities"], end_cities=tables["end_cities"]
    )
    figures = overlay(board.figures or Figures(), changes) if fitted else board.figures
    return replace(board, players=players, figures=figures)


def _fitted(rules: Ruleset) -> tuple[int, int, int] | None:
    count, finder = rules.players, rules.area_finder
    zones, step2, end = (getattr(BASE_FIGURES, key)[count] for key in _KEYS)
    cities, starts = (totals(rules, need.worth) for need in needs_of(rules))
    for size in range(min(rules.zones_in_play, len(finder.members)), 0, -1):
        areas = [area for area in finder.of_zones(size).areas if starts(area) >= count]
        if areas and (smallest := min(map(cities, areas))) > 1:
            new_end = min(rules.end_cities, max(2, smallest * end // (zones * BASE_ZONE_SIZE)))
            return size, max(1, new_end * step2 // end), new_end
    return None
