"""What a map has that a plain graph has not, and so an import or an export leaves out."""

from collections.abc import Iterator

from mapkit.formats.shapes import record_shape
from mapkit.model.map import City, Connection, Map

# A key that is added to the model counts as left out until it is named here.
_GRAPH_KEYS = {"regions", "cities", "connections", "region", "at"}


def keys_beyond_graph(board: Map) -> Iterator[str]:
    for kind, records in ((Map, [board]), (City, board.cities), (Connection, board.connections)):
        for key, field in record_shape(kind).fields.items():
            if key not in _GRAPH_KEYS and any(getattr(r, key) != field.default for r in records):
                yield key
