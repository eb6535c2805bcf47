"""Whether every player count has play areas in which a game can start and end."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.playability.counts import (
    SETTINGS_UNSETTLED,
    areas_in_words,
    merged_by_count,
    player_counts,
    rulesets_of,
)
from mapkit.checks.playability.rules import DOUBTFUL_RULE, RULE_MISFIT, finding_of
from mapkit.checks.playability.scaled_figures import (
    can_end,
    crowded_areas,
    fitted_figures,
    with_fitted_figures,
)
from mapkit.checks.registry import LINKS_UNSETTLED, REGIONS_UNSETTLED, Code, check, code
from mapkit.game import PlayArea, Ruleset
from mapkit.game.area_needs import needs_of, playable_areas, totals, why_no_area
from mapkit.limits import MAX_PLAY_AREAS
from mapkit.model import Map, RuleUse
from mapkit.model.cache import cached_per_map
from mapkit.rules import Rule, read_rules, rules_in_play
from mapkit.text import Message, msg, one_of, paragraph

NO_PLAY_AREA = code(
    "no-play-area",
    "error",
    what="A player count has no connected choice of zones in which a game can start and end.",
    why="That game cannot be set up.",
    mend="""
        Link the zones, add cities, lower `zones` and `end_cities` under `figures`, or list the
        counts that the map is meant for in `players`.
    """,
    example="""
        figures:
          end_cities: 50
    """,
)
TOO_SMALL = code(
    "too-small-for-players",
    "warning",
    what="The map is too small for the base game's figures at some player counts, but not at all.",
    why="A game with that many players will not start.",
    mend="List the counts that the map is meant for in `players`, or give it its own `figures`.",
    example="""
        regions: {North: {}, East: {}, South: {}, West: {}}  # five players need five
    """,
)
UNPLAYABLE_AREA = code(
    "unplayable-area",
    "warning",
    what="Some play areas have too few cities to end the game, or too few slots for all to start.",
    why="Mapkit never picks them, but players at a table might, and could not finish.",
    mend="Even out the regions, or lower `end_cities` for that player count.",
    example="""
        figures:
          end_cities: {2: 22}  # and only some areas have 22 cities
    """,
)
SLOTS_RUN_OUT = code(
    "slots-run-out",
    "warning",
    what="""
        A play area has so few slots that the players can fill them all with nobody at the end of
        the game, or too few cities open in Step 1 for anyone to reach Step 2.
    """,
    why="The game could go on for ever. Step 2 would wait until every open slot is full.",
    mend="Add slots or cities, or lower `end_cities` or `step2_cities`.",
    example="""
        figures:
          end_cities: {6: 25}
    """,
)
AREAS_SAMPLED = code(
    "areas-sampled",
    "info",
    what=f"A player count has more than {MAX_PLAY_AREAS:,} play areas.",
    why="Only a sample of them is checked.",
    mend="Nothing needs mending. Merge regions if you want every area checked.",
    example="""
        figures:
          zones: 10  # of 30 regions
    """,
)
AREAS_UNSETTLED = SETTINGS_UNSETTLED | REGIONS_UNSETTLED | LINKS_UNSETTLED | {"rule-misfit"}
_TOO_FEW = {
    "end": msg("In {areas}, there are not the {amount} needed to end the game."),
    "start": msg("In {areas}, there are not the {amount} needed for everyone to start."),
}


@check(NO_PLAY_AREA, TOO_SMALL, RULE_MISFIT, DOUBTFUL_RULE, unless=AREAS_UNSETTLED, sees="played")
def play_areas(board: Map) -> Iterator[Finding]:
    counts = player_counts(board)
    findings: list[Finding] = []
    unplayable: list[Ruleset] = []
    uses = list(zip(board.rules, read_rules(board), strict=True))
    for rules in rulesets_of(board).values():
        from_rules = list(_rules_in_play(uses, rules))
        findings += from_rules
        if all(finding.severity != "error" for finding in from_rules) and not playable_areas(rules):
            unplayable.append(rules)
    yield from merged_by_count(findings, counts)
    for kind in (NO_PLAY_AREA, TOO_SMALL):
        group = [r for r in unplayable if _kind(r, len(unplayable) < len(counts)) is kind]
        if group:
            yield _unplayable(board, kind, group)


@check(UNPLAYABLE_AREA, SLOTS_RUN_OUT, AREAS_SAMPLED, unless=AREAS_UNSETTLED, sees="played")
def weak_areas(board: Map) -> Iterator[Finding]:
    findings: list[Finding] = []
    for rules in rulesets_of(board).values():
        if areas := playable_areas(rules):
            findings += _weak_areas(board, rules, areas)
    return merged_by_count(findings, player_counts(board))


def _rules_in_play(uses: Sequence[tuple[RuleUse, Rule]], rules: Ruleset) -> Iterator[Finding]:
    playing = rules_in_play(rules.board, rules.deck)
    for use, rule in uses:
        beside = (problem for other in playing for problem in rule.problems_beside(other))
        for problem in (*rule.problems_in_play(rules), *beside) if rule in playing else ():
            areas = problem.areas
            where = areas_in_words(areas, len(rules.play_areas.areas)) if areas else None
            yield finding_of(use, problem, rules.players, where)


def _kind(rules: Ruleset, others_play: bool) -> Code:
    """Six regions of seven is no law, so a map that is merely small gets only a warning."""
    stated = rules.board.figures
    tables = (stated.zones, stated.cities, stated.end_cities) if stated else ()
    asked_for = any(rules.players in table for table in tables if table)
    small = bool(rules.play_areas.areas) or len(rules.area_finder.members) < rules.zones_in_play
    return TOO_SMALL if small and others_play and not asked_for else NO_PLAY_AREA


def _unplayable(board: Map, kind: Code, group: Sequence[Ruleset]) -> Finding:
    counts = tuple(rules.players for rules in group)
    return kind.finding(
        paragraph(
            msg("There is no play area for {counts} players.", counts=one_of(counts)),
            why_no_area(group[0]),
        ),
        board.place("figures" if board.figures else "regions"),
        players=counts,
        fixes=_fixes(board),
    )


@cached_per_map
def _fixes(board: Map) -> tuple[Fix, ...]:
    """Each mends every player count that cannot end, not only those of one finding."""
    rulesets = rulesets_of(board)
    sound = tuple(count for count, rules in rulesets.items() if can_end(rules))
    unsound = tuple(count for count in rulesets if count not in sound)
    fixes = []
    if sound and unsound:
        title = msg("Mark the map as for {counts} players", counts=one_of(sound))
        fixes.append(Fix(title, False, lambda board: replace(board, players=sound)))
    if any(fitted_figures(board, count) for count in unsound):
        fit = partial(with_fitted_figures, counts=unsound)
        fixes.append(Fix(msg("Scale the zones and thresholds to this map"), False, fit))
    return tuple(fixes)


def _weak_areas(board: Map, rules: Ruleset, playable: list[PlayArea]) -> Iterator[Finding]:
    def finding(kind: Code, areas: Sequence[PlayArea], fault: Message) -> Finding:
        where = areas_in_words(areas, len(found.areas))
        zones = set.intersection(*(set(area.zones) for area in areas))
        return kind.finding(
            fault.with_values(areas=where),
            board.place("figures" if board.figures else "regions"),
            regions=[r for zone in rules.zones if zone in zones for r in rules.zones[zone]],
            players=[rules.players],
        )

    found, end, step2 = rules.play_areas, rules.end_cities, rules.step2_cities or 0
    # Where players choose cities, they are free to choose better ones.
    by_zones = rules.cities_in_play is None
    if by_zones and found.sampled:
        message = msg(
            "There are over {limit:,} play areas, so only a sample was checked.",
            limit=MAX_PLAY_AREAS,
        )
        yield AREAS_SAMPLED.finding(message, board.place("regions"), players=[rules.players])
    for need in needs_of(rules) if by_zones and len(playable) < len(found.areas) else ():
        total = totals(rules, need.worth)
        if short := [area for area in found.areas if total(area) < need.least]:
            fault = _TOO_FEW[need.kind].with_values(amount=need.amount)
            yield finding(UNPLAYABLE_AREA, short, fault)
    opening = totals(rules, lambda city: 1 in city.slot_steps)
    if crowded := crowded_areas(rules, playable):
        fault = msg(
            "In {areas}, every slot can fill before anyone has the {count} cities that end the "
            "game.",
            count=end,
        )
        if by_zones or len(crowded) == len(playable):
            yield replace(finding(SLOTS_RUN_OUT, crowded, fault), fixes=_fixes(board))
    if shut := [area for area in playable if opening(area) < step2 < end]:
        fault = msg(
            "In {areas}, fewer cities are open in Step 1 than the {count} that start Step 2.",
            count=step2,
        )
        if by_zones or len(shut) == len(playable):
            yield finding(SLOTS_RUN_OUT, shut, fault)
