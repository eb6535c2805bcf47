"""Variants that would not play."""

from collections.abc import Iterator
from dataclasses import replace

from mapkit.checks.findings import Finding
from mapkit.checks.playability.deck_rules import RULE_NOT_FOR_DECK
from mapkit.checks.playability.money import UNAFFORDABLE_END
from mapkit.checks.registry import LINKS_UNSETTLED, REGIONS_UNSETTLED, check, checks, code
from mapkit.model import Map, Variant
from mapkit.model.map import Changes
from mapkit.model.variants import with_changes
from mapkit.rules import with_edition
from mapkit.text import Capitalised, Key, Message, msg, paragraph
from mapkit.text.phrases import closest, suggestion, was_meant

BROKEN_VARIANT = code(
    "broken-variant",
    "warning",
    what="A variant or `recharged` gives the map an error, or changes something that is not there.",
    why="The map itself can be played, but a game with that variant will not start as meant.",
    mend="Mend what the finding says, in the variant.",
    example="""
        variants:
          glut:
            fuel: {uranium: {start: 14}}
    """,
)
# Warnings that are looked for in each variant too, and keep their own code there.
_WARNINGS = (RULE_NOT_FOR_DECK, UNAFFORDABLE_END)


@check(BROKEN_VARIANT, unless=REGIONS_UNSETTLED | LINKS_UNSETTLED)
def broken_variants(board: Map) -> Iterator[Finding]:
    own: set[tuple[str, int | str]] | None = None
    for changes in board.changes:
        if isinstance(changes, Variant):
            title = msg('the variant "{name}"', name=changes.name)
            changed = with_changes(board, changes)
            yield from _idle(with_edition(board), changes, title)
        else:
            title, changed = msg("the Recharged edition"), with_edition(board, "recharged")
            yield from _idle(board, changes, title)
        for fault in _faults(changed):
            own = set(map(_cause, _faults(board))) if own is None else own
            if _cause(fault) not in own:
                kind = next((c for c in _WARNINGS if c.name == fault.code), BROKEN_VARIANT)
                found = kind.finding(
                    msg("With {variant}: {fault}", variant=title, fault=fault.text), changes.place()
                )
                about = ": ".join(filter(None, (_name(changes), fault.about)))
                found = replace(found, about=about, parameter=fault.parameter)
                yield replace(found, cities=fault.cities, players=fault.players)


def _idle(board: Map, changes: Changes, title: Message) -> Iterator[Finding]:
    """Changes to what is not there."""

    def finding(fault: Message, *path: str | int, hint: Message | None = None) -> Finding:
        text = paragraph(fault.with_values(variant=Capitalised(title)), hint)
        return BROKEN_VARIANT.finding(text, changes.place(*path), about=_name(changes))

    names = [name for use in board.rules for name in (use.name, use.title) if name]
    for index, name in enumerate(changes.drop_rules):
        if name not in names:
            fault = msg('{variant} drops "{rule}", which the map does not have.', rule=Key(name))
            meant = closest(name, names)
            yield finding(fault, "drop_rules", index, hint=was_meant(meant and Key(meant)))
    for index, link in enumerate(changes.drop_connections):
        if link.ends not in board.links:
            fault = msg(
                "{variant} drops a link from {first} to {second}, which the map does not have.",
                first=link.a,
                second=link.b,
            )
            yield finding(fault, "drop_connections", index)
    staying = set(board.city_named) - {entry.name for entry in changes.renamed}
    for entry in changes.renamed:
        if entry.name not in board.city_named:
            hint = suggestion(entry.name, board.city_named)
            fault = msg('{variant} renames "{city}", which the map does not have.', city=entry.name)
            yield finding(fault, "renamed", entry.name, hint=hint)
        elif not entry.to or entry.to in staying:
            fault = msg(
                '{variant} must give {city} a name that no other city has, under "to".',
                city=entry.name,
            )
            yield finding(fault, "renamed", entry.name)
        staying.add(entry.to)


def _name(changes: Changes) -> str:
    return changes.name if isinstance(changes, Variant) else "recharged"


def _cause(fault: Finding) -> tuple[str, int | str]:
    """Its words may differ once cities are renamed or the market is dealt another way."""
    return fault.code, (fault.line or fault.message) if fault.severity == "error" else ""


def _faults(board: Map) -> list[Finding]:
    board = with_edition(board)
    found: list[Finding] = []
    for one in checks():
        wanted = any(kind.severity == "error" or kind in _WARNINGS for kind in one.codes)
        if wanted and one.sees == "played" and one.unless.isdisjoint(f.code for f in found):
            found += one.run(board)
    names = [kind.name for kind in _WARNINGS]
    return [finding for finding in found if finding.severity == "error" or finding.code in names]
