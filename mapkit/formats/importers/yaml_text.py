"""YAML that another program wrote, or a Mapkit map as one of several files."""

from mapkit.formats.file_types import File
from mapkit.formats.importers.data import read_data
from mapkit.formats.importers.draft import Draft
from mapkit.formats.yaml_reader import read_yaml


def read(draft: Draft, file: File) -> None:
    source = draft.decode(file, "YAML")
    read_data(draft, source, read_yaml(source.text, file.name).root)
