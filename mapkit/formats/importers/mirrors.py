"""Joins the two halves of a link that a file gives from both its ends."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from mapkit.formats.importers.draft import Draft, Link
from mapkit.formats.importers.numbers import cost_of
from mapkit.text import msg
from mapkit.wording import closest

# In a plain list, fewer mirrored links than this are slips, not the file's habit.
_HABIT = 3


def lists_both_ways(links: Sequence[Link], declared: set[str]) -> bool:
    ways = {(link.a.text, link.b.text) for link in links if link.a.text != link.b.text}
    mirrored = sum((b, a) in ways for a, b in ways) // 2
    if not any(link.one_way for link in links):
        return mirrored >= _HABIT and 3 * mirrored > len(ways)
    # A link to a city that has no list of its own cannot be mirrored.
    possible = sum(a in declared and b in declared for a, b in ways) if declared else len(ways)
    return mirrored > 0 and 3 * mirrored >= possible


def join_mirrors(
    draft: Draft, links: Sequence[Link], declared: set[str], both_ways: bool
) -> list[Link]:
    """Halves that differ in cost both stay, as do true repeats: the validator reports them."""
    kept: list[Link] = []
    waiting: Counter[tuple[str, str, int | str]] = Counter()
    for link in links:
        a, b, cost = link.a.text, link.b.text, cost_of(link.cost.text) if link.cost else ""
        if (both_ways or link.one_way) and waiting[b, a, cost]:
            waiting[b, a, cost] -= 1
        else:
            waiting[a, b, cost] += 1
            kept.append(link)
    if joined := len(links) - len(kept):
        draft.note(
            msg("Links given from both their ends count once: {joined:,} here.", joined=joined)
        )
    if both_ways:
        _remark_on_one_sided(draft, links, declared)
    return kept


def _remark_on_one_sided(draft: Draft, links: Sequence[Link], declared: set[str]) -> None:
    neighbours: defaultdict[str, set[str]] = defaultdict(set)
    for link in links:
        neighbours[link.a.text].add(link.b.text)
    for link in links:
        a, b = link.a.text, link.b.text
        if a not in declared or b not in declared or a in neighbours[b]:
            continue
        # If b lists a misspelling of a, that is the one mistake, and it is in the map.
        if closest(a, sorted(neighbours[b] - declared)[:50]) is None:
            message = msg(
                "{first} lists a link to {second}, but {second} does not list {first}.",
                first=a,
                second=b,
            )
            draft.remark("one-sided-link", message, link.place, (a, b))
