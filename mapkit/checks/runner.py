"""Runs the checks on a map, and applies the fixes that cannot change play."""

import contextlib
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from mapkit.checks.acceptance import acceptance_faults, not_accepted
from mapkit.checks.findings import Finding, Fix, in_order
from mapkit.checks.registry import Check, checks
from mapkit.checks.slips import with_names_as_meant
from mapkit.checks.stray_keys import with_keys_as_meant
from mapkit.errors import EditError
from mapkit.model import Map
from mapkit.rules import with_edition

# One fix can uncover another, such as a corrected name that makes a link a repeat.
_MOST_FIX_PASSES = 20


def check_map(board: Map, against: Map | None = None) -> list[Finding]:
    """Everything that is wrong or doubtful and not accepted: errors first, then by place.

    With `against`, each way in which the map differs from that one is a finding too.
    """
    findings, looked_for = _run(board, checks())
    distinct = _one_for_a_cost(findings)
    if against is None:
        faults = acceptance_faults(board, findings, looked_for)
        return in_order([*not_accepted(board.accept, distinct), *faults], board.file)
    # Imported here: most runs compare nothing.
    from mapkit.checks.compare import codes, compare, merge

    comparison = compare(board, against)
    looked_for.update(code.name for code in codes.ALL)
    faults = acceptance_faults(board, [*findings, *comparison.differences], looked_for)
    # A faithful copy has the oddities of its original.
    own = not_accepted(board.accept + comparison.accepted, distinct)
    if board.source and board.source.imported and not board.rules:
        bare, _ = _run(merge.as_imported(against), checks())
        own = merge.not_shared(own, bare, comparison.cities)
    differences = not_accepted(board.accept, comparison.differences)
    blended = merge.blend(own, differences, comparison.cities)
    return in_order([*blended, *faults], board.file)


def errors_in(board: Map) -> list[Finding]:
    """Only the errors, which bar a game. It is quicker than `check_map`, and needs no shapely."""
    findings, _ = _run(board, checks(errors_only=True))
    return in_order((finding for finding in findings if finding.severity == "error"), board.file)


def _run(board: Map, chosen: Iterable[Check]) -> tuple[list[Finding], set[str]]:
    """The findings, and the codes that were looked for."""
    keyed = with_keys_as_meant(board)
    views = {"written": board, "keyed": keyed, "meant": with_names_as_meant(keyed)}
    views["played"] = with_edition(views["meant"])
    findings: list[Finding] = []
    found: set[str] = set()
    looked_for: set[str] = set()
    for check in chosen:
        if check.unless.isdisjoint(found):
            new = list(check.run(views[check.sees]))
            if check.sees != "written" and keyed is not board:
                new = [replace(f, fixes=tuple(_past_keys(x, board) for x in f.fixes)) for f in new]
            findings += new
            found.update(finding.code for finding in new)
            looked_for.update(code.name for code in check.codes)
    return findings, looked_for


def _one_for_a_cost(findings: list[Finding]) -> list[Finding]:
    """A mistyped cost is odd for its length, and makes a detour cheaper as well."""
    odd = {frozenset(link) for f in findings if f.code == "odd-cost" for link in f.links}
    return [
        f for f in findings if f.code != "cheaper-detour" or odd.isdisjoint(map(frozenset, f.links))
    ]


def _past_keys(fix: Fix, board: Map) -> Fix:
    """What a fix mends may stand under a misspelled key. Then it corrects the keys as well."""

    def directly(board: Map) -> Map:
        try:
            return fix.apply(board)
        except EditError:
            return board

    def apply(board: Map) -> Map:
        changed = directly(board)
        return changed if changed != board else fix.apply(with_keys_as_meant(board))

    # A safe fix never corrects keys, not even on a map where another fix has done its work.
    return fix if fix.safe and directly(board) != board else Fix(fix.text, False, apply)


class Fixed(NamedTuple):
    board: Map
    # Each with the fix that was applied as its only one.
    mended: tuple[Finding, ...]


def apply_safe_fixes(board: Map) -> Fixed:
    """Apply each finding's first safe fix, and check again until none is left."""
    mended: list[Finding] = []
    for _ in range(_MOST_FIX_PASSES):
        before = len(mended)
        for finding in check_map(board):
            fix = next((fix for fix in finding.fixes if fix.safe), None)
            # An earlier fix may have renamed what this one is about. The next pass has it afresh.
            with contextlib.suppress(EditError):
                if fix is not None and (changed := fix.apply(board)) != board:
                    board = changed
                    mended.append(replace(finding, fixes=(fix,)))
        if len(mended) == before:
            break
    return Fixed(board, tuple(mended))
