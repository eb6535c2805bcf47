"""Schemas of lists and tables."""

from collections.abc import Mapping
from typing import Any

from mapkit.formats.schema.base import JsonSchema, Schema, SchemaError, Subject, read_each
from mapkit.formats.schema.scalars import MeasureSchema, TextSchema, WholeSchema, whole_number
from mapkit.model.map import LinkEnds, Point
from mapkit.model.nodes import Items, Node, Pair, Pairs, Scalar, is_blank
from mapkit.model.records import ByPlayers, Table
from mapkit.model.settings import PLAYER_COUNTS
from mapkit.text import msg


class ListSchema(Schema):
    def __init__(self, item: Schema, single: bool) -> None:
        self.item = item
        self.expected = (
            msg("a list, as in [2, 3, 4]") if isinstance(item, WholeSchema) else msg("a list")
        )
        # Whether `cities: Wien` may stand for `cities: [Wien]`.
        self.single = single

    def read(self, node: Node, what: Subject) -> tuple[Any, ...]:
        if self.single and isinstance(node, Scalar):
            try:
                return () if is_blank(node) else (self.item.read(node, what),)
            except SchemaError:
                # Such as 2-6, or a list without its brackets.
                if not isinstance(self.item, WholeSchema):
                    raise
        if not isinstance(node, Items):
            raise self.refuse(node, what)
        items = (item for item in node.items if not (is_blank(item) and item == Scalar("")))
        entry = msg("each entry of {what}", what=what)
        return tuple(read_each(lambda item: self.item.read(item, entry), items))

    def write(self, value: tuple[Any, ...]) -> Node:
        return Items(tuple(map(self.item.write, value)))

    def json_schema(self) -> JsonSchema:
        array = {"type": "array", "items": self.item.json_schema()}
        return {"anyOf": [array, self.item.json_schema()]} if self.single else array


class OneOrListSchema(Schema):
    """One value or a list, each kept as it is written."""

    def __init__(self, one: Schema, several: Schema) -> None:
        self.one, self.several = one, several
        self.expected = one.expected

    def read(self, node: Node, what: Subject) -> Any:
        return (self.several if isinstance(node, Items) else self.one).read(node, what)

    def write(self, value: Any) -> Node:
        return (self.several if isinstance(value, tuple) else self.one).write(value)

    def json_schema(self) -> JsonSchema:
        return {"anyOf": [self.one.json_schema(), self.several.json_schema()]}


class OneOrMoreSchema(ListSchema):
    """A list of records, for which one record alone may stand."""

    def __init__(self, item: Schema) -> None:
        super().__init__(item, single=True)

    def read(self, node: Node, what: Subject) -> tuple[Any, ...]:
        return (
            super().read(node, what) if isinstance(node, Items) else (self.item.read(node, what),)
        )

    def write(self, value: tuple[Any, ...]) -> Node:
        return self.item.write(value[0]) if len(value) == 1 else super().write(value)


class LinkSchema(Schema):
    expected = msg("two cities, as in [Aden, Brill]")
    name = TextSchema()

    def read(self, node: Node, what: Subject) -> LinkEnds:
        if not isinstance(node, Items) or len(node.items) != 2:
            raise self.refuse(node, what)
        a, b = (self.name.read(item, msg("a city's name")) for item in node.items)
        return (a, b)

    def write(self, value: LinkEnds) -> Node:
        return Items(tuple(map(self.name.write, value)))

    def json_schema(self) -> JsonSchema:
        return {"type": "array", "items": self.name.json_schema(), "minItems": 2, "maxItems": 2}


class LinksSchema(ListSchema):
    """[[Aden, Brill], [Brill, Cork]], or [Aden, Brill] for one link."""

    def __init__(self) -> None:
        super().__init__(LinkSchema(), single=True)

    def read(self, node: Node, what: Subject) -> tuple[Any, ...]:
        if isinstance(node, Items) and node.items and isinstance(node.items[0], Scalar):
            return (self.item.read(node, what),)
        return super().read(node, what)


class PointSchema(Schema):
    expected = msg("two numbers, as in [120, 80]")
    measure = MeasureSchema()

    def read(self, node: Node, what: Subject) -> Point:
        if not isinstance(node, Items):
            raise self.refuse(node, what)
        if len(node.items) != 2:
            hint = msg("Write decimals with a point.") if len(node.items) in (3, 4) else None
            raise self.refuse(node, what, hint)
        part = msg("each part of {what}", what=what)
        x, y = (self.measure.read(item, part) for item in node.items)
        return (x, y)

    def write(self, value: Point) -> Node:
        return Items(tuple(map(self.measure.write, value)))

    def json_schema(self) -> JsonSchema:
        return {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}


class TableSchema(Schema):
    expected = msg("a table of numbers, as in {{1: 3, 2: 3}}")
    table: type[Table[Any]] = Table
    key_pattern = "^[0-9]+$"

    def __init__(self, cell: Schema) -> None:
        self.cell = cell

    def read(self, node: Node, what: Subject) -> Table[Any]:
        if not isinstance(node, Pairs):
            raise self.refuse(node, what)
        rows: dict[int, Any] = {}
        extra: list[Pair] = []
        for key, value in node.pairs:
            number = whole_number(key.text)
            if number is None or number in rows or not self.has_row(number):
                extra.append((key, value))
            else:
                rows[number] = self.cell.read(
                    value, msg("row {number} of {what}", number=number, what=what)
                )
        return self.table(rows, tuple(extra))

    def has_row(self, number: int) -> bool:
        return number >= 0

    def write(self, value: Mapping[int, Any]) -> Node:
        rows = [(Scalar(str(k), bare=True), self.cell.write(value[k])) for k in sorted(value)]
        return Pairs((*rows, *getattr(value, "extra", ())))

    def json_schema(self) -> JsonSchema:
        return {
            "type": "object",
            "patternProperties": {self.key_pattern: self.cell.json_schema(), "^x-": {}},
            "additionalProperties": False,
        }


class ByPlayersSchema(TableSchema):
    """A table by player count, one value for every count, or five numbers for 2 to 6."""

    expected = msg("one number, five for 2 to 6 players, or a table such as {{2: 10, 3: 7}}")
    table = ByPlayers
    key_pattern = "^[2-6]$"

    def read(self, node: Node, what: Subject) -> Table[Any]:
        if isinstance(node, Pairs):
            return super().read(node, what)
        cells: list[Node] = [node] * len(PLAYER_COUNTS)
        if isinstance(node, Items) and isinstance(self.cell, WholeSchema):
            cells = list(node.items)
            if len(cells) != len(PLAYER_COUNTS):
                raise self.refuse(node, what)
        rows = zip(PLAYER_COUNTS, cells, strict=True)
        return ByPlayers({count: self.cell.read(cell, what) for count, cell in rows})

    def has_row(self, number: int) -> bool:
        return number in PLAYER_COUNTS

    def write(self, value: Mapping[int, Any]) -> Node:
        alike = len(value) == len(PLAYER_COUNTS) and len(set(value.values())) == 1
        if alike and not getattr(value, "extra", ()):
            return self.cell.write(value[PLAYER_COUNTS[0]])
        return super().write(value)

    def json_schema(self) -> JsonSchema:
        forms = [super().json_schema(), self.cell.json_schema()]
        if isinstance(self.cell, WholeSchema):
            forms.append({"type": "array", "items": forms[1], "minItems": 5, "maxItems": 5})
        return {"anyOf": forms}
