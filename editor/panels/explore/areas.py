"""The play areas of a player count, each with what it is like to build in."""

from statistics import fmean
from typing import NamedTuple

from mapkit.game import PlayArea, Ruleset
from mapkit.game.area_needs import needs_of, totals, why_no_area
from mapkit.wording import counted


class Area(NamedTuple):
    area: PlayArea
    title: str
    # Why it cannot be played, or "".
    fault: str = ""


def areas_of(rules: Ruleset) -> tuple[list[Area], str]:
    """Those that can be played come first. With a sentence about them all."""
    found, needs = rules.play_areas, [(n, totals(rules, n.worth)) for n in needs_of(rules)]

    def entry(number: int, area: PlayArea) -> Area:
        lacks = (
            f"It has {counted(total(area), need.noun)}, and needs {need.least} {need.purpose}."
            for need, total in needs
            if total(area) < need.least
        )
        return Area(area, _title(rules, area) or f"Choice {number}", next(lacks, ""))

    areas = sorted((entry(*e) for e in enumerate(found.areas, 1)), key=lambda a: bool(a.fault))
    playable = sum(not area.fault for area in areas)
    areas += [
        Area(area, _title(rules, area), f"{rules.area_finder.describe_split(area)}.")
        for area in found.broken
    ]
    if not playable:
        return areas, f"No play area. {why_no_area(rules)}"
    total = counted(playable, "play area")
    total = f"A sample of {total}, out of very many" if found.sampled else total
    barred = f", and {len(areas) - playable} that cannot be played" if playable < len(areas) else ""
    return areas, f"{total}{barred}."


def _title(rules: Ruleset, area: PlayArea) -> str:
    """By the zones in play or by those left out, whichever are fewer."""
    out = [zone for zone in rules.area_finder.members if zone not in area.zones]
    if len(out) < len(area.zones):
        return f"All but {', '.join(out)}" if out else "The whole map"
    return ", ".join(area.zones)


def mean_cost(rules: Ruleset, area: PlayArea) -> str:
    cities = frozenset(area.cities)
    links = (link for ends, link in rules.board.links.items() if ends <= cities)
    costs = [int(link.cost) for link in links if link.has_good_cost]
    return f"{fmean(costs):.1f}" if costs else ""
