"""Works out what each column of a table holds, from its header or from its cells."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mapkit.formats.importers.numbers import is_number
from mapkit.formats.importers.sheet import Row
from mapkit.formats.importers.vocabulary import CITY_ROLES, POSITION_ROLES, Kind, folded, role_of

_HEADER_ROLES = ("from", "to", *CITY_ROLES, "cost", "links")
_COUNTED = re.compile(r"(.*?)[\s_#]*[0-9]{1,2}")
# T is a column of text and N one of numbers.
_CITY_LAYOUTS = {
    "T": "name",
    "TT": "name region",
    "TTT": "name region color",
    "TNN": "name x y",
    "NNT": "x y name",
    "TTNN": "name region x y",
    "TNNT": "name x y region",
    "NNTT": "x y name region",
    "TNNN": "name region x y",
    "NT": "id name",
    "NTT": "id name region",
    "NTN": "id name region",
    "NTNN": "id name x y",
    "NTTNN": "id name region x y",
    "NTNNT": "id name x y region",
    "TN": "name region",
}
_LINK_LAYOUTS = {
    "TT": "from to",
    "TTN": "from to cost",
    "TNT": "from cost to",
    "NTT": "cost from to",
    "NNN": "from to cost",
    "NTTN": "id from to cost",
    "TTNT": "from to cost skip",
}
_REGION_LAYOUTS = {"T": "name", "TT": "name color", "NT": "id name", "NTT": "id name color"}


class Layout(NamedTuple):
    kind: Kind
    # For each column. Several "to" and "cost" columns pair up in order.
    roles: tuple[str, ...]


def layout_of_roles(roles: Sequence[str], hint: Kind | None = None) -> Layout | None:
    if "from" in roles and "to" in roles:
        return Layout("links", tuple(roles))
    if "name" in roles or "id" in roles:
        is_regions = hint == "regions" and not {"region", *POSITION_ROLES} & set(roles)
        return Layout("regions" if is_regions else "cities", tuple(roles))
    if "region" in roles:
        return Layout("regions", tuple("name" if role == "region" else role for role in roles))
    return None


def header_layout(row: Row, hint: Kind | None, chosen: Mapping[str, str]) -> Layout | None:
    """None unless the row is a header."""
    if any(is_number(cell.text) for cell in row):
        return None
    found = [_header_role(cell.text, chosen) for cell in row]
    named = [role for role, _ in filter(None, found)]
    filled = sum(bool(cell.text) for cell in row)
    # A and B are as likely to be cities.
    if len(named) < min(2, filled) or not any(
        len(cell.text) > 1 for cell, role in zip(row, found, strict=True) if role
    ):
        return None
    roles = [""] * len(row)
    # Of two words for a role, the better wins. The same word again is one more neighbour.
    best = {role: min(m for m in found if m and m[0] == role) for role in set(named)}
    repeatable = ("to", "cost") if "to" in best and found.count(best["to"]) > 1 else ()
    for column, match in enumerate(found):
        if match and match == best[match[0]] and (match[0] in repeatable or match[0] not in roles):
            roles[column] = match[0]
    names = [n for n, match in enumerate(found) if match and match[0] == "name"]
    if "to" not in roles and "cost" in roles and len(names) == 2:
        roles[names[0]], roles[names[1]] = "from", "to"
    elif "from" not in roles and roles.count("to") == 1 and names and "region" not in roles:
        roles[roles.index("name")] = "from"
    if "to" not in roles:
        roles = ["" if role in ("from", "cost") else role for role in roles]
    if filled == 1 and "name" not in roles:
        return None
    return layout_of_roles(roles, hint)


def _header_role(text: str, chosen: Mapping[str, str]) -> tuple[str, int] | None:
    found = role_of(text, _HEADER_ROLES, chosen)
    if found is None and len(text) < 40 and (counted := _COUNTED.fullmatch(text)):
        found = role_of(counted[1], ("to", "cost", "links"), chosen)
        return found and ("to" if found[0] == "links" else found[0], found[1])
    return found


def signature(row: Row) -> str:
    return "".join("N" if is_number(cell.text) else "T" if cell.text else "-" for cell in row)


def inferred_layout(rows: Sequence[Row], hint: Kind | None) -> Layout | None:
    """The layout of rows that share a signature and have no header."""
    shape = signature(rows[0])
    filled = shape.replace("-", "")
    texts = [[row[n].text for row in rows] for n, mark in enumerate(shape) if mark == "T"]
    as_city, as_link = _CITY_LAYOUTS.get(filled), _LINK_LAYOUTS.get(filled)
    if filled == "TTT" and not all(text.startswith("#") for text in texts[2]):
        as_city = None
    if as_city and hint is None and filled in ("T", "TN", "NT"):
        as_city = None
    if as_city and as_link and hint is None:
        # The ends of links come from one set of names, and regions from another.
        shared = {folded(text) for text in texts[0]} & {folded(text) for text in texts[1]}
        is_grouping = len(set(texts[1])) < len(set(texts[0])) and len(shared) < len(set(texts[1]))
        is_grouping = is_grouping and len(set(texts[0])) > 0.9 * len(rows) and len(shared) < 2
        hint = "cities" if is_grouping else "links" if shared else None
        if hint is None:
            return None
    kind: Kind = hint or ("links" if as_link else "cities")
    words = {"cities": as_city, "links": as_link, "regions": _REGION_LAYOUTS.get(filled)}[kind]
    if words is None:
        return None
    if words == "name region" and len(texts) == 2 and len(set(texts[0])) < len(set(texts[1])) / 2:
        words = "region name"
    roles = iter(words.split())
    return Layout(kind, tuple("" if mark == "-" else next(roles) for mark in shape))
