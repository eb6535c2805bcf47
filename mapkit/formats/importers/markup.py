"""XML to nodes: attributes and children alike become keys, without their namespace."""

import re
from dataclasses import dataclass, field
from typing import NoReturn
from xml.parsers import expat

from mapkit.errors import FileError
from mapkit.formats.importers.scanner import Lines
from mapkit.formats.reader_messages import TOO_MANY_VALUES
from mapkit.limits import MAX_NESTING, MAX_VALUES
from mapkit.model.nodes import Node, Pair, Pairs, Place, Scalar, gathered

# The key of an element's own text, where it has attributes too.
TEXT = "#text"
_DECLARATION = re.compile(r"\A\s*<\?xml\s[^>]*\?>")
_TAG = re.compile(r"<[^\s/>]+")
_ATTRIBUTE = re.compile(r"""\s+([^\s=/>]+)\s*=\s*("[^"]*"|'[^']*')""")


@dataclass
class _Element:
    place: Place
    pairs: list[Pair] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    text_start: int | None = None


def read_xml(text: str, file: str) -> Pairs:
    # The text is decoded already. Without its declaration, blank lines may come first.
    return _Reader(_DECLARATION.sub(lambda m: re.sub(r"\S", " ", m[0]), text), file).read()


class _Reader:
    """Uses expat itself, since ElementTree keeps no lines."""

    def __init__(self, text: str, file: str) -> None:
        self.text, self.file = text, file
        self.lines = Lines(text)
        self.open = [_Element(Place(1, 1, 1, 1))]
        self.values = 0
        self.parser = expat.ParserCreate()
        self.parser.specified_attributes = True
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.CharacterDataHandler = self.characters
        # An entity can swell without bound, or name another file.
        self.parser.EntityDeclHandler = lambda *_: self.refuse(
            "The file declares an XML entity. Mapkit reads none: write its text in its place."
        )
        # Where there is a DTD, expat would drop an entity that it does not know.
        self.parser.SkippedEntityHandler = lambda name, _: self.refuse(
            f'Mapkit does not know the entity "&{name};". Write its text in its place.'
        )

    def read(self) -> Pairs:
        try:
            self.parser.Parse(self.text, True)
        except expat.ExpatError as error:
            cause = f"This is not valid XML: {expat.ErrorString(error.code)}."
            raise FileError(cause, self.file, error.lineno, error.offset + 1) from None
        finally:
            # Its handlers refer back to this reader, which would keep the whole tree in memory.
            del self.parser
        return Pairs(tuple(self.open[0].pairs))

    def offset(self) -> int:
        return self.lines.starts[self.parser.CurrentLineNumber - 1] + self.column()

    def column(self) -> int:
        return self.parser.CurrentColumnNumber

    def refuse(self, cause: str) -> NoReturn:
        raise FileError(cause, self.file, self.parser.CurrentLineNumber, self.column() + 1)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.values += 1 + len(attributes)
        if len(self.open) > MAX_NESTING:
            self.refuse(f"Elements nest deeper than the limit of {MAX_NESTING}.")
        if self.values > MAX_VALUES:
            self.refuse(TOO_MANY_VALUES)
        start = self.offset()
        match = _TAG.match(self.text, start)
        end = match.end() if match else start
        places: dict[str, Place] = {}
        while match := _ATTRIBUTE.match(self.text, end):
            end = match.end()
            places[match[1]] = self.lines.place(match.start(2) + 1, end - 1)
        element = _Element(self.lines.place(start, end))
        for key, value in attributes.items():
            if not key.startswith(("xmlns", "xsi:")):
                place = places.get(key, element.place)
                element.pairs.append((_key(key, place), Scalar(value, place=place)))
        self.open.append(element)

    def characters(self, text: str) -> None:
        element = self.open[-1]
        if element.text_start is None and text.strip():
            element.text_start = self.offset() + len(text) - len(text.lstrip())
        if element.text_start is not None:
            element.texts.append(text)

    def end(self, tag: str) -> None:
        element = self.open.pop()
        text, start = "".join(element.texts).strip(), element.text_start
        place = element.place if start is None else self.lines.place(start, start + len(text))
        node: Node = Scalar(text, place=place)
        if element.pairs:
            own = [(Scalar(TEXT), node)] if text else []
            node = gathered([*element.pairs, *own], element.place)
        self.open[-1].pairs.append((_key(tag, element.place), node))


def _key(name: str, place: Place) -> Scalar:
    return Scalar(name.rpartition(":")[2], place=place)
