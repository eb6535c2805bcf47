"""Values of any shape as one line of text, for boxes and cells."""

import re
from typing import Any

from editor.panel_parts.typed_values import measure, measure_text, whole, wholes, wholes_text
from mapkit.errors import EditError, FileError
from mapkit.formats.schema import RecordSchema, Schema, SchemaError
from mapkit.formats.schema.containers import ListSchema, OneOrListSchema, PointSchema, TableSchema
from mapkit.formats.schema.scalars import (
    ChoiceSchema,
    FlagSchema,
    MeasureSchema,
    RingSchema,
    TextSchema,
    WholeSchema,
)
from mapkit.formats.yaml_reader import read_yaml
from mapkit.formats.yaml_writer import inline
from mapkit.model.nodes import Items, Scalar
from mapkit.model.records import Named

# An empty list, where an empty box would mean that the key is left out.
NONE = "none"


def is_numbers(schema: Schema) -> bool:
    return isinstance(schema, ListSchema) and isinstance(schema.item, WholeSchema)


def text_of(schema: Schema, value: Any) -> str:
    if value is None:
        return ""
    if isinstance(schema, FlagSchema):
        return "yes" if value else "no"
    if isinstance(schema, PointSchema):
        return ", ".join(map(measure_text, value))
    if is_numbers(schema):
        return wholes_text(value) or NONE
    node = schema.write(value)
    return node.text if isinstance(node, Scalar) else inline(node)


def value_of(schema: Schema, text: str, what: str) -> Any:
    """The opposite of `text_of`. Raises `EditError`, in which `what` is the subject."""
    if isinstance(schema, WholeSchema):
        return whole(text, what)
    if isinstance(schema, MeasureSchema):
        return measure(text, what)
    if is_numbers(schema):
        return () if text.lower() == NONE else wholes(text, f"Each of {what.lower()}")
    try:
        if isinstance(schema, PointSchema):
            parts = re.split(r"\s*;\s*|,?\s+" if re.search(r"[;\s]", text) else ",", text)
            if len(parts) != 2:
                raise EditError(f"{what} must be two numbers, as in 120, 80.")
            return tuple(measure(part, what) for part in parts)
        if isinstance(schema, TextSchema | ChoiceSchema | FlagSchema | RingSchema):
            return schema.read(Scalar(text), what)
        root = read_yaml(f"- {text}", "").root
        return schema.read(root.items[0] if isinstance(root, Items) else root, what)
    except (SchemaError, FileError) as error:
        raise EditError(error.cause) from None


def blank_of(schema: Schema, name: str = "") -> Any:
    """The value that a new entry starts with."""
    if isinstance(schema, RecordSchema):
        values = {f.key: blank_of(f.schema) for f in schema.fields.values() if f.required}
        if issubclass(schema.record, Named):
            values["name"] = name
        return schema.record(**values)
    if isinstance(schema, OneOrListSchema):
        return blank_of(schema.one)
    if isinstance(schema, ChoiceSchema):
        return schema.choices[0]
    if isinstance(schema, TableSchema):
        return schema.table()
    if isinstance(schema, TextSchema | RingSchema):
        return schema.read(Scalar(""), "")
    blanks = {WholeSchema: 0, MeasureSchema: 0.0, FlagSchema: False, PointSchema: (0.0, 0.0)}
    return blanks.get(type(schema), ())
