"""Tells what each key of another program's record is for."""

import re
from collections.abc import Collection, Iterator

from mapkit.formats.importers.costs import Offers, may_be_cost
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.markup import TEXT
from mapkit.formats.importers.numbers import is_number
from mapkit.formats.importers.vocabulary import (
    CITY_ROLES,
    LABELS,
    Kind,
    folded,
    role_of,
    section_of,
)
from mapkit.model.nodes import Items, Node, Pair, Pairs, Scalar, child, is_blank, text_of

CITY = (*CITY_ROLES, "at", "links")
LINK = ("from", "to", "cost", "links", "name", "id")
NEIGHBOUR = ("to", "from", "cost", "name", "id")
REGION = ("members", "name", "id", "region", "color", "links")
# Keys under which programs put more of the same record.
_WRAPPER = re.compile("labels|data|attributes|attrs|properties|props|(label)?graphics|meta(data)?")
# What XML calls the entries of any list.
_ITEMS = ("item", "entry", "element", "row", "record", "string")
_SINGLE = (*CITY_ROLES, "cost")


class Fields:
    """A record's values by role. `deep` looks into its position, attributes and the like."""

    def __init__(self, draft: Draft, node: Node, roles: Collection[str], deep: bool = True) -> None:
        self.draft, self.roles, self.deep = draft, roles, deep
        self.found: dict[str, Pair] = {}
        self.unused: list[Pair] = []
        self.taken: set[str] = set()
        ranks: dict[str, int] = {}
        for key, value in self._pairs(node):
            role, rank = self._role(key, value) or ("", 0)
            if role and rank < ranks.get(role, rank + 1):
                if role in self.found:
                    self.unused.append(self.found[role])
                self.found[role], ranks[role] = (key, value), rank
            else:
                self.unused.append((key, value))

    def _pairs(self, node: Node) -> Iterator[Pair]:
        inner: list[Node] = []
        for key, value in node.pairs if isinstance(node, Pairs) else ():
            is_position = "at" in self.roles and role_of(key.text, ["at"], {})
            is_wrapper = is_position or _WRAPPER.fullmatch(folded(key.text))
            if self.deep and isinstance(value, Pairs) and is_wrapper:
                inner.append(value)
            elif isinstance(value, Pairs) and role_of(key.text, ["cost"], {}):
                # As in <cost unit="Elektro">4</cost> and <cost value="4"/>.
                yield key, child(value, TEXT) or child(value, "value") or value
            elif not is_blank(value) and value != Scalar(""):
                yield key, value
        for value in inner:
            yield from self._pairs(value)

    def _role(self, key: Scalar, value: Node) -> tuple[str, int] | None:
        roles = list(self.roles)
        if not isinstance(value, Scalar):
            roles = [r for r in roles if r not in _SINGLE or (r == "region" and "at" in roles)]
        elif "name" in roles:
            roles = [role for role in roles if role != "members"]
        if folded(key.text) in LABELS and not is_number(text_of(value)):
            roles = [role for role in roles if role != "cost"]
        return role_of(key.text, roles, self.draft.options.fields)

    def has(self, *roles: str) -> bool:
        return all(role in self.found for role in roles)

    def get(self, role: str) -> Node | None:
        return self.found[role][1] if role in self.found else None

    def take(self, role: str, used_for: str | None = None) -> Node | None:
        """Get a value, and note that its key was used."""
        if role not in self.found:
            return None
        self.draft.took(self.found[role][0].text, used_for or role)
        self.taken.add(role)
        return self.found[role][1]

    @property
    def name(self) -> Scalar | None:
        value = self.get("name") or self.get("id")
        return value if isinstance(value, Scalar) else None

    def costs(self) -> Offers:
        """The values, of those not taken yet, that may be the cost."""
        pairs = [self.found[r] for r in ("cost", "name") if r in self.found.keys() - self.taken]
        chosen = self.draft.options.fields
        return {
            key.text: value
            for key, value in (*pairs, *self.unused)
            if isinstance(value, Scalar) and may_be_cost(key.text, value.text, chosen)
            if not role_of(key.text, ("from", "to", "name", "id"), {})
            or role_of(key.text, ["cost"], chosen)
        }

    def ends(self) -> tuple[Scalar, Items] | None:
        """The key and the list of a link that holds its cities in one."""
        for key, value in () if self.has("from") else (*self.found.values(), *self.unused):
            inner = unwrapped(None, value, "cities")
            if not isinstance(inner, Items) or section_of(key.text) == "links":
                continue
            if role_of(key.text, ["ends"], {}):
                return key, inner
            names = [text_of(reference(self.draft, item)) for item in inner.items[:3]]
            is_pair = len(names) == 2 and all(names) and not any(map(is_number, names))
            # Under any other key, two names may as well be a neighbour's tags.
            if is_pair and self.has("cost") and not (self.has("to") or self.name):
                return key, inner
        return None

    def values(self, roles: Collection[str]) -> dict[str, Scalar]:
        found = {role: reference(self.draft, self.take(role)) for role in roles}
        if "x" in roles and (at := self.take("at")) is not None:
            found |= {axis: value for axis, value in position(at).items() if not found[axis]}
        return {role: value for role, value in found.items() if value is not None}

    def leave_out_the_rest(self) -> None:
        for key, value in self.unused:
            self.draft.leave_out(key.text, value, own=self.name)


def unwrapped(draft: Draft | None, node: Node, kind: Kind) -> Node:
    """The content of a wrapper, such as XML's <cities> round each <city>."""
    pairs = node.pairs if isinstance(node, Pairs) else ()
    inner = [v for k, v in pairs if section_of(k.text) == kind or k.text in _ITEMS]
    if len(inner) != 1 or (isinstance(inner[0], Scalar) and len(pairs) > 1):
        return node
    others = [(key, value) for key, value in pairs if value is not inner[0]]
    if not all(isinstance(value, Scalar) for _, value in others):
        return node
    if draft:
        for key, _ in others:
            draft.leave_out(key.text)
    return inner[0]


def reference(draft: Draft, node: Node | None) -> Scalar | None:
    """A name, or the name of a whole record that stands for it, as a YAML alias does."""
    if isinstance(node, Pairs):
        fields = Fields(draft, node, ("name", "id"), deep=False)
        name = fields.name
        return name and Scalar(name.text, place=node.place)
    return node if isinstance(node, Scalar) and node.text and not is_blank(node) else None


def position(node: Node) -> dict[str, Scalar]:
    """From [x, y] or "x,y"."""
    if isinstance(node, Scalar):
        words = re.split(r"[\s,;]+", node.text.strip("()[] "))
        node = Items(tuple(Scalar(word, place=node.place) for word in words))
    parts = node.items if isinstance(node, Items) else ()
    return {a: part for a, part in zip("xy", parts, strict=False) if isinstance(part, Scalar)}
