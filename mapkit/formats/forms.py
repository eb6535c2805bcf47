"""The forms of file that Mapkit reads. This is the one list of importers, and loads none."""

import re
from typing import NamedTuple


class Form(NamedTuple):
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
    # A key of `FORMS`.
    form: str


OWN_FORM = "yaml"
PLAIN_TEXT = "text"

# By the names that --read-as takes. Of two patterns that fit, the earlier wins.
FORMS = {
    "csv": Form(".delimited", (".csv",)),
    "tsv": Form(".delimited", (".tsv",)),
    PLAIN_TEXT: Form(".delimited", (".txt",)),
    # An .xls file, or a workbook with a password, has the second signature.
    "xlsx": Form(".workbook", (".xlsx", ".xlsm"), signatures=(b"PK\x03\x04", b"\xd0\xcf\x11\xe0")),
    "xml": Form(".xml_text", (".xml", ".graphml", ".gexf"), r"\A<[?!]|\A<[\w:]+[^<]*>\s*<"),
    "dot": Form(".dot", (".dot", ".gv"), r"\A(strict\s+)?(di)?graph\b[^{\[\n]*\s*\{"),
    "gml": Form(".gml", (".gml",), r"^[ \t]*graph\s*\["),
    "json": Form(".json_text", (".json", ".geojson"), r"\A(\{|\[\s*[\[{]\s*[\[{\"])"),
    "toml": Form(
        ".toml_text",
        (".toml",),
        r"^\[\[\w+\]\]|^\w+ *= *[\[{\"']|^\[[^\n,]+\]\s+[^\n=]+= *[\"'\d]",
    ),
    OWN_FORM: Form(
        ".yaml_text",
        (".yaml", ".yml"),
        r"\A---\s*$|^format *:|^\w+:[ \t]*\r?\n[ \t]*(- |[^\n:]+:\s+\{)",
    ),
}
OWN_SUFFIXES = FORMS[OWN_FORM].suffixes

_COMMENT = re.compile(r"^[ \t]*((#|//).*|/\*(?s:.*?)\*/)", re.MULTILINE)


def form_of(suffix: str, data: bytes) -> str:
    """The name of a file's form, from its suffix, or else from how it begins."""
    by_suffix = (name for name, form in FORMS.items() if suffix.lower() in form.suffixes)
    named = next(by_suffix, PLAIN_TEXT)
    if named != OWN_FORM:
        by_signature = (name for name, form in FORMS.items() if data.startswith(form.signatures))
        named = next(by_signature, named)
    if named != PLAIN_TEXT:
        return named
    # The telling characters are ASCII, whatever the encoding.
    head = data[:4000].replace(b"\0", b"").decode("ascii", "ignore")
    head = _COMMENT.sub("", head).strip()
    for name, form in FORMS.items():
        if form.pattern and re.search(form.pattern, head, re.MULTILINE | re.IGNORECASE):
            return name
    return PLAIN_TEXT
