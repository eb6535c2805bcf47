"""What the checks by player count share."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from mapkit.checks.findings import Finding
from mapkit.game import PlayArea, Ruleset
from mapkit.model import PLAYER_COUNTS, Map, RuleUse
from mapkit.rules import read_rules, rulesets
from mapkit.rules.own.rule import OwnRule
from mapkit.text import Message, clauses, msg, one_of

# After one of these, the map's ruleset is not the one that was meant.
SETTINGS_UNSETTLED = frozenset(
    {
        "bad-figure",
        "bad-slots",
        "bad-fuels",
        "bad-fuel-table",
        "unknown-fuel",
        "unknown-deck",
        "bad-plant",
        "duplicate-plant",
        "too-many-rules",
        "unknown-rule",
        "bad-parameter",
        "conflicting-rules",
    }
)
_MOST_AREAS = 3
# Rulesets hold their map, so keeping them for as long as it lives would keep both for ever.
_latest: list[tuple[Map, Mapping[int, Ruleset]] | None] = [None]


def player_counts(board: Map) -> tuple[int, ...]:
    return tuple(count for count in PLAYER_COUNTS if count in board.players)


def rulesets_of(board: Map) -> Mapping[int, Ruleset]:
    """One for each of the map's player counts. Several checks in a row ask for the same."""
    latest = _latest[0]
    if latest is None or latest[0] is not board:
        latest = _latest[0] = (board, rulesets(board, player_counts(board)))
    return latest[1]


def own_uses(board: Map) -> dict[str, RuleUse]:
    """The entry of each rule of one's own, by the rule's key. Every rule must be readable."""
    pairs = zip(board.rules, read_rules(board), strict=True)
    return {rule.key: use for use, rule in pairs if isinstance(rule, OwnRule)}


def areas_in_words(areas: Sequence[PlayArea], total: int) -> Message:
    """Give "every play area", or "2 of the 13 play areas (A, B, C; A, B, D)"."""
    if len(areas) == total > 1:
        return msg("every play area")
    if total == 1:
        return msg("the play area ({area})", area=areas[0].title)
    share = msg("{count:,} of the {total:,} play areas", count=len(areas), total=total)
    names: list[object] = [area.title for area in areas[:_MOST_AREAS] if area.zones]
    if names and len(areas) > len(names):
        names.append("…")
    return msg("{share} ({areas})", share=share, areas=clauses(names)) if names else share


def with_players(counts: Iterable[int], fault: Message) -> Message:
    return msg("With {counts} players: {fault}", counts=one_of(counts), fault=fault)


def merged_by_count(findings: Iterable[Finding], counts: Sequence[int]) -> Iterator[Finding]:
    """One finding for what several player counts have in common, saying which."""
    groups: dict[tuple[str, str, int | None], list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.code, finding.message, finding.line), []).append(finding)
    for first, *rest in groups.values():
        players = tuple(sorted({count for f in (first, *rest) for count in f.players}))
        text = first.text
        if len(players) < len(counts):
            text = with_players(players, text)
        yield replace(first, text=text, players=players)
