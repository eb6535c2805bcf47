"""Data in JSON, YAML or TOML, which may be a Mapkit map, GeoJSON, or any program's own."""

from dataclasses import replace

from mapkit.formats.documents import is_own_layout, states_format
from mapkit.formats.importers import geojson
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.own_map import add_map
from mapkit.formats.importers.trees import read_tree
from mapkit.formats.mapfile import map_from
from mapkit.model.nodes import Node
from mapkit.model.source import Source


def read_data(draft: Draft, source: Source, root: Node) -> None:
    if states_format(root) and is_own_layout(root):
        draft.own_map = map_from(root, source)
        with draft.reading(source, may_be_empty=True):
            add_map(draft, draft.own_map)
    elif geojson.is_geojson(root):
        with draft.reading(replace(source, form="GeoJSON")):
            read_tree(draft, geojson.plain_graph(draft, root))
    else:
        with draft.reading(source):
            read_tree(draft, root)
