import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from mapkit.formats.shipped import BOARDS, DECKS
from mapkit.rules import CATALOGUE
from mapkit.rules.display import example_of
from scripts.write_schemas import FOLDER, schemas

TEXTS = schemas()


def faults(kind, text):
    validator = Draft202012Validator(json.loads(TEXTS[f"{kind}.schema.json"]))
    # By way of JSON, whose keys are text, as a text editor's YAML support reads it.
    data = json.loads(json.dumps(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))))
    return [error.message for error in validator.iter_errors(data)]


@pytest.mark.parametrize("name", TEXTS)
def test_the_schemas_are_current_and_sound(name):
    written = (FOLDER / name).read_text(encoding="utf-8")
    assert written == TEXTS[name], "Run python scripts/write_schemas.py"
    Draft202012Validator.check_schema(json.loads(written))


@pytest.mark.parametrize("path", sorted(BOARDS.rglob("*.yaml")), ids=lambda path: path.stem)
def test_every_shipped_file_fits_its_schema(path):
    kind = "deck" if path.parent == DECKS else "map"
    assert faults(kind, path.read_text(encoding="utf-8")) == []


def test_every_rules_example_fits():
    assert faults("map", "rules:\n" + "\n".join(map(example_of, CATALOGUE.values()))) == []


@pytest.mark.parametrize(
    "text",
    [
        "format: 2",
        "citys: {}",
        "cities: {A: {at: [1]}}",
        "connections: [[A, B, dear]]",
        "connections: [[A, B]]",
        "figures: {zones: {7: 3}}",
        "rules: [third-network]",
        "rules: [second-network: {colour: red}]",
    ],
)
def test_a_mistake_does_not_fit(text):
    assert faults("map", text)
