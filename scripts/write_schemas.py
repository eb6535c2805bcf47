"""Writes the JSON Schemas of map and deck files from the records that Mapkit reads them into."""

import json
from pathlib import Path

from mapkit.formats.documents import FORMAT
from mapkit.formats.schema import record_schema
from mapkit.model import Deck, Map
from mapkit.rules import CATALOGUE
from mapkit.rules.display import summary_of

FOLDER = Path(__file__).resolve().parents[1] / "schemas"


def document_schema(record, title):
    body = record_schema(record).json_schema()
    number = {"description": "The version of this format.", "const": FORMAT}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": title,
        **body,
        "properties": {"format": number, **body["properties"]},
    }


def rule_schema():
    parameters = {
        name: {
            "description": summary_of(rule),
            **record_schema(rule).json_schema(),
            "type": ["object", "null"],
        }
        for name, rule in CATALOGUE.items()
    }
    with_parameters = {
        "type": "object",
        "properties": parameters,
        "patternProperties": {"^x-": {}},
        "additionalProperties": False,
        "minProperties": 1,
    }
    return {"anyOf": [{"enum": list(CATALOGUE)}, with_parameters]}


def schemas():
    """Each file's text by its name."""
    found = {
        "map.schema.json": {
            **document_schema(Map, "Mapkit map"),
            "$defs": {"rule": rule_schema()},
        },
        "deck.schema.json": document_schema(Deck, "Mapkit plant deck"),
    }
    return {
        name: json.dumps(schema, indent=1, ensure_ascii=False) + "\n"
        for name, schema in found.items()
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in schemas().items():
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
