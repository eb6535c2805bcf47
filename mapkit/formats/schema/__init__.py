"""How each Python type stands in a file: its `Schema` reads it, writes it and gives JSON Schema.

The keys of a map file are not listed here. They are the fields of the records in `model.map`.
"""

from mapkit.formats.schema.base import Schema, SchemaError
from mapkit.formats.schema.records import Field, RecordSchema, record_schema

__all__ = ["Field", "RecordSchema", "Schema", "SchemaError", "record_schema"]
