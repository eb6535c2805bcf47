"""The types of file that Mapkit reads. This is the one list of importers, and loads none."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mapkit.formats.schema import record_schema
from mapkit.model.map import City, Connection, Map


class FileType(NamedTuple):
    # Has `read(draft, file)`. A leading dot stands for `mapkit.formats.importers`.
    module: str
    suffixes: tuple[str, ...]
    # Tells a file whose suffix does not. It is sought in the first lines, comments aside.
    pattern: str = ""
    # The first bytes of a binary file, which tell more than its suffix.
    signatures: tuple[bytes, ...] = ()


class File(NamedTuple):
    name: str
    data: bytes
    # A key of `FILE_TYPES`.
    file_type: str


OWN_TYPE = "yaml"
PLAIN_TEXT = "text"

# By the names that --read-as takes. Of two patterns that fit, the earlier wins.
FILE_TYPES = {
    "csv": FileType(".delimited", (".csv",)),
    "tsv": FileType(".delimited", (".tsv",)),
    PLAIN_TEXT: FileType(".delimited", (".txt",)),
    # An .xls file, or a workbook with a password, has the second signature.
    "xlsx": FileType(
        ".workbook", (".xlsx", ".xlsm"), signatures=(b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
    ),
    "xml": FileType(".xml_text", (".xml", ".graphml", ".gexf"), r"\A<[?!]|\A<[\w:]+[^<]*>\s*<"),
    "dot": FileType(".dot", (".dot", ".gv"), r"\A(strict\s+)?(di)?graph\b[^{\[\n]*\s*\{"),
    "gml": FileType(".gml", (".gml",), r"^[ \t]*graph\s*\["),
    "json": FileType(".json_text", (".json", ".geojson"), r"\A(\{|\[\s*[\[{]\s*[\[{\"])"),
    "toml": FileType(
        ".toml_text",
        (".toml",),
        r"^\[\[\w+\]\]|^\w+ *= *[\[{\"']|^\[[^\n,]+\]\s+[^\n=]+= *[\"'\d]",
    ),
    OWN_TYPE: FileType(
        ".yaml_text",
        (".yaml", ".yml"),
        r"\A---\s*$|^format *:|^\w+:[ \t]*\r?\n[ \t]*(- |[^\n:]+:\s+\{)",
    ),
}
OWN_SUFFIXES = FILE_TYPES[OWN_TYPE].suffixes

_COMMENT = re.compile(r"^[ \t]*((#|//).*|/\*(?s:.*?)\*/)", re.MULTILINE)

# What a plain graph holds. Exports report any other key of the model as left out.
_GRAPH_KEYS = {"regions", "cities", "connections", "region", "at"}


def ascii_of(head: bytes) -> str:
    """The characters that tell what a file holds are ASCII, whatever its encoding."""
    return head.replace(b"\0", b"").decode("ascii", "ignore")


def file_type_of(suffix: str, data: bytes) -> str:
    """The name of a file's type, from its suffix, or else from how it begins."""
    by_suffix = (
        name for name, file_type in FILE_TYPES.items() if suffix.lower() in file_type.suffixes
    )
    named = next(by_suffix, PLAIN_TEXT)
    if named != OWN_TYPE:
        by_signature = (
            name for name, file_type in FILE_TYPES.items() if data.startswith(file_type.signatures)
        )
        named = next(by_signature, named)
    if named != PLAIN_TEXT:
        return named
    head = _COMMENT.sub("", ascii_of(data[:4000])).strip()
    for name, file_type in FILE_TYPES.items():
        if file_type.pattern and re.search(file_type.pattern, head, re.MULTILINE | re.IGNORECASE):
            return name
    return PLAIN_TEXT


def keys_beyond_graph(board: Map) -> Iterator[str]:
    """The keys that this map uses and that only Mapkit's own type of file can hold."""
    for kind, records in ((Map, [board]), (City, board.cities), (Connection, board.connections)):
        for key, field in record_schema(kind).fields.items():
            if key not in _GRAPH_KEYS and any(getattr(r, key) != field.default for r in records):
                yield key
