"""Data in JSON, YAML or TOML, which may be a Mapkit map, GeoJSON, or any program's own."""

from dataclasses import replace

from mapkit.formats.documents import is_own_layout, states_format
from mapkit.formats.file_types import keys_beyond_graph
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.geojson import read_features
from mapkit.formats.importers.trees import read_tree
from mapkit.formats.mapfile import map_from
from mapkit.model.map import Map
from mapkit.model.nodes import Node, Scalar, child, text_of
from mapkit.model.source import Source


def read_data(draft: Draft, source: Source, root: Node) -> None:
    if states_format(root) and is_own_layout(root):
        with draft.reading(source, may_be_empty=True):
            _add_map(draft, map_from(root, source))
    elif text_of(child(root, "type")) == "FeatureCollection":
        with draft.reading(replace(source, file_type="GeoJSON")):
            read_features(draft, root)
    else:
        with draft.reading(source):
            read_tree(draft, root)


def _add_map(draft: Draft, board: Map) -> None:
    """The first Mapkit map among the files is kept whole, and the others add to it."""
    for region in board.regions:
        color = {"color": Scalar(region.color, place=region.place())} if region.color else {}
        draft.add_region({"name": Scalar(region.name, place=region.place()), **color})
    for city in board.cities:
        stated = {"region": city.region}
        if city.at is not None:
            stated |= {"x_mm": str(city.at[0]), "y_mm": str(city.at[1])}
        values = {key: Scalar(text, place=city.place()) for key, text in stated.items() if text}
        draft.add_city({"name": Scalar(city.name, place=city.place()), **values})
    for link in board.connections:
        texts = (link.a, link.b, str(link.cost))
        a, b, cost = (Scalar(text, place=link.place(n)) for n, text in enumerate(texts))
        draft.add_link(a, b, cost, link.place())
    for key in keys_beyond_graph(board) if draft.own_map else ():
        draft.leave_out(key)
    draft.own_map = draft.own_map or board
