"""Schemas of single values."""

import re

from mapkit.formats.schema.base import JsonSchema, Schema, Subject
from mapkit.limits import MAX_COORDINATE, MAX_NUMBER
from mapkit.model.map import Ring
from mapkit.model.nodes import Node, Scalar, is_blank
from mapkit.model.settings import plain_word
from mapkit.text import msg, one_of
from mapkit.text.phrases import suggestion

_WHOLE = re.compile(r"([-+]?[0-9]{1,12})(?:\.0*)?")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def whole_number(text: str) -> int | None:
    """Read 8, 08 or 8.0, within the limit."""
    match = _WHOLE.fullmatch(text.strip())
    return int(match[1]) if match and abs(int(match[1])) <= MAX_NUMBER else None


def _measure(text: str) -> float | None:
    try:
        value = float(text)
    except ValueError:
        return None
    return value if abs(value) <= MAX_COORDINATE else None


def _measure_text(value: float) -> str:
    return str(int(value)) if value % 1 == 0 else repr(float(value))


class TextSchema(Schema):
    expected = msg("text")

    def read(self, node: Node, what: Subject) -> str:
        if not isinstance(node, Scalar):
            raise self.refuse(node, what)
        return node.text

    def write(self, value: str) -> Node:
        return Scalar(value)

    def json_schema(self) -> JsonSchema:
        # A name such as 1984 is text to Mapkit, but a number to other readers of YAML.
        return {"type": ["string", "number"]}


class WholeSchema(Schema):
    expected = msg("a whole number up to {limit:,}", limit=MAX_NUMBER)

    def read(self, node: Node, what: Subject) -> int:
        value = whole_number(node.text) if isinstance(node, Scalar) else None
        if value is None:
            raise self.refuse(node, what)
        return value

    def write(self, value: int) -> Node:
        return Scalar(str(value), bare=True)

    def json_schema(self) -> JsonSchema:
        return {"type": "integer", "minimum": 0, "maximum": MAX_NUMBER}


class MeasureSchema(Schema):
    expected = msg("a number up to {limit:,}", limit=MAX_COORDINATE)

    def read(self, node: Node, what: Subject) -> float:
        value = _measure(node.text) if isinstance(node, Scalar) else None
        if value is None:
            raise self.refuse(node, what)
        return value

    def write(self, value: float) -> Node:
        return Scalar(_measure_text(value), bare=True)

    def json_schema(self) -> JsonSchema:
        return {"type": "number"}


class FlagSchema(Schema):
    expected = msg("true or false")

    def read(self, node: Node, what: Subject) -> bool:
        if not isinstance(node, Scalar) or node.text.lower() not in _FLAGS:
            raise self.refuse(node, what)
        return _FLAGS[node.text.lower()]

    def write(self, value: bool) -> Node:
        return Scalar("true" if value else "false", bare=True)

    def json_schema(self) -> JsonSchema:
        return {"type": "boolean"}


class ChoiceSchema(Schema):
    def __init__(self, choices: tuple[str, ...]) -> None:
        self.choices = choices
        self.expected = one_of(choices)

    def read(self, node: Node, what: Subject) -> str:
        text = node.text.strip().lower() if isinstance(node, Scalar) else ""
        if text not in self.choices:
            # People write "set up" for "set-up".
            text = re.sub(r"[\s_]+", "-", text)
        if text not in self.choices:
            raise self.refuse(node, what, suggestion(text, self.choices))
        return text

    def write(self, value: str) -> Node:
        return Scalar(value)

    def json_schema(self) -> JsonSchema:
        return {"enum": list(self.choices)}


class WordSchema(ChoiceSchema):
    """A fuel or a kind of plant. A map may add to the choices, so only the validator can judge."""

    def __init__(self, choices: tuple[str, ...]) -> None:
        super().__init__(choices)
        self.expected = msg("a word such as {word}", word=choices[0])
        self.names_plants = "hybrid" in choices

    def read(self, node: Node, what: Subject) -> str:
        if not isinstance(node, Scalar) or is_blank(node) or not node.text.strip():
            raise self.refuse(node, what)
        return plain_word(node.text)

    def json_schema(self) -> JsonSchema:
        return {"anyOf": [super().json_schema(), {"type": "string"}]}


class RingSchema(Schema):
    expected = msg('points such as "0 0, 50 0, 50 40"')

    def read(self, node: Node, what: Subject) -> Ring:
        if not isinstance(node, Scalar):
            raise self.refuse(node, what)
        points = []
        for text in filter(str.strip, node.text.split(",")):
            values = [_measure(word) for word in text.split()]
            if len(values) != 2 or values[0] is None or values[1] is None:
                raise self.refuse(Scalar(text, place=node.place), what)
            points.append((values[0], values[1]))
        return Ring(tuple(points))

    def write(self, value: Ring) -> Node:
        return Scalar(", ".join(f"{_measure_text(x)} {_measure_text(y)}" for x, y in value.points))

    def json_schema(self) -> JsonSchema:
        return {"type": "string"}
