"""How each Python type stands in a file: one schema reads it, writes it and gives its schema."""

from mapkit.formats.schema.base import Schema, SchemaError
from mapkit.formats.schema.records import Field, RecordSchema, record_schema

__all__ = ["Field", "RecordSchema", "Schema", "SchemaError", "record_schema"]
