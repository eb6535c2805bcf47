"""Values of any shape as one line of text, for boxes and cells."""

import re
from typing import Any

from editor.panels.kit.parsing import measure, measure_text, whole, wholes, wholes_text
from mapkit.errors import EditError, FileError
from mapkit.formats.shapes import RecordShape, Shape, ShapeError
from mapkit.formats.shapes.containers import ListShape, PointShape, TableShape
from mapkit.formats.shapes.scalars import (
    ChoiceShape,
    FlagShape,
    MeasureShape,
    RingShape,
    TextShape,
    WholeShape,
)
from mapkit.formats.yaml_reader import read_yaml
from mapkit.formats.yaml_writer import inline
from mapkit.model.nodes import Items, Scalar
from mapkit.model.records import Named

# An empty list, where an empty box would mean that the key is left out.
NONE = "none"


def is_numbers(shape: Shape) -> bool:
    return isinstance(shape, ListShape) and isinstance(shape.item, WholeShape)


def text_of(shape: Shape, value: Any) -> str:
    if value is None:
        return ""
    if isinstance(shape, FlagShape):
        return "yes" if value else "no"
    if isinstance(shape, PointShape):
        return ", ".join(map(measure_text, value))
    if is_numbers(shape):
        return wholes_text(value) or NONE
    node = shape.write(value)
    return node.text if isinstance(node, Scalar) else inline(node)


def value_of(shape: Shape, text: str, what: str) -> Any:
    """The opposite of `text_of`. Raises `EditError`, in which `what` is the subject."""
    if isinstance(shape, WholeShape):
        return whole(text, what)
    if isinstance(shape, MeasureShape):
        return measure(text, what)
    if is_numbers(shape):
        return () if text.lower() == NONE else wholes(text, f"Each of {what.lower()}")
    try:
        if isinstance(shape, PointShape):
            parts = re.split(r"\s*;\s*|,?\s+" if re.search(r"[;\s]", text) else ",", text)
            if len(parts) != 2:
                raise EditError(f"{what} must be two numbers, as in 120, 80.")
            return tuple(measure(part, what) for part in parts)
        if isinstance(shape, TextShape | ChoiceShape | FlagShape | RingShape):
            return shape.read(Scalar(text), what)
        root = read_yaml(f"- {text}", "").root
        return shape.read(root.items[0] if isinstance(root, Items) else root, what)
    except (ShapeError, FileError) as error:
        raise EditError(error.cause) from None


def blank_of(shape: Shape, name: str = "") -> Any:
    """The value that a new entry starts with."""
    if isinstance(shape, RecordShape):
        values = {f.key: blank_of(f.shape) for f in shape.fields.values() if f.required}
        if issubclass(shape.record, Named):
            values["name"] = name
        return shape.record(**values)
    if isinstance(shape, ChoiceShape):
        return shape.choices[0]
    if isinstance(shape, TableShape):
        return shape.table()
    if isinstance(shape, TextShape | RingShape):
        return shape.read(Scalar(""), "")
    blanks = {WholeShape: 0, MeasureShape: 0.0, FlagShape: False, PointShape: (0.0, 0.0)}
    return blanks.get(type(shape), ())
