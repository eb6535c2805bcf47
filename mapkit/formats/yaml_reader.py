"""YAML text to nodes that keep their place. No value is given a type here, so `No` stays text.

The nodes are composed from libyaml's events. PyYAML's own composer recurses without bound and hides
how far aliases expand, and both have limits here.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from mapkit.errors import FileError
from mapkit.formats.reader_messages import FENCE, TOO_DEEP, error_at
from mapkit.limits import MAX_FILE_BYTES, MAX_NESTING, MAX_VALUES
from mapkit.model.nodes import Items, Node, Pair, Pairs, Place, Scalar

_LINE = re.compile("[^\r\n\x85\u2028\u2029]*(?:\r\n|[\r\n\x85\u2028\u2029]|$)")
UNPRINTABLE = re.compile("[^\t\n\r\x20-\x7e\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


@dataclass
class Document:
    root: Node = field(default_factory=Pairs)
    # The `id` of each collection that is written one entry a line, not in brackets.
    blocks: set[int] = field(default_factory=set)
    alias_lines: set[int] = field(default_factory=set)
    scalar_places: list[Place] = field(default_factory=list)


def split_lines(text: str) -> list[str]:
    """Lines with their ends, counted as YAML counts them."""
    return [line for line in _LINE.findall(text) if line]


def parse_events(text: str) -> Iterator[yaml.Event]:
    """Their marks count characters, as Python does. libyaml's leave out a leading U+FEFF."""
    if yaml.__with_libyaml__:
        yield from yaml.parse(text, yaml.CSafeLoader)
        return
    # On a Python too new for PyYAML's wheels, pip builds it without libyaml and says nothing.
    loader = yaml.SafeLoader(text)
    try:
        while event := loader.get_event():  # type: ignore[no-untyped-call]
            # This parser lets an escape give half a surrogate pair, which could not be saved.
            getattr(event, "value", "").encode()
            yield event
    except (ValueError, OverflowError) as error:
        mark = event.start_mark if isinstance(error, UnicodeError) else loader.get_mark()
        raise yaml.MarkedYAMLError(problem="bad escape", problem_mark=mark) from None


def read_yaml(text: str, file: str) -> Document:
    if bad := UNPRINTABLE.search(text):
        before = split_lines(text[: bad.start()] + " ")
        cause = f"This is not a text file: it holds the control character U+{ord(bad[0]):04X}."
        raise FileError(cause, file, len(before), len(before[-1]))
    composer = _Composer(text, file)
    try:
        return composer.document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, split_lines(text), file) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise FileError(f"This is not valid YAML: {error}.", file) from None


class _Composer:
    def __init__(self, text: str, file: str) -> None:
        self.events = parse_events(text)
        self.file = file
        self.found = Document()
        # Each anchor's node, with its count of values and characters and its height.
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}
        self.values = self.characters = self.deepest = 0

    def document(self) -> Document:
        roots = 0
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            node = self.node(event, 1)
            if isinstance(node, Scalar) and not node.text:
                continue
            if roots:
                raise self.error('A second document starts here. Remove the "---" above.', event)
            self.found.root, roots = node, 1
        if not roots:
            raise FileError("The file is empty, apart from comments.", self.file)
        return self.found

    def node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event, depth)
        values, characters, outer_deepest = self.values, self.characters, self.deepest
        self.deepest = 0
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self.count(event, 1, len(event.value), depth)
            if (event.tag or "").startswith("!") and not (event.value or event.style):
                raise self.error('Put quotes round text that starts with "!".', event)
            place = _place(event)
            node = Scalar(event.value, not event.style, place)
            self.found.scalar_places.append(place)
        else:
            self.count(event, 1, 0, depth)
            node = self.collection(event, depth)
        if event.anchor:
            sizes = (self.values - values, self.characters - characters, self.deepest - depth)
            self.anchors[event.anchor] = (node, *sizes)
        self.deepest = max(self.deepest, outer_deepest)
        return node

    def alias(self, event: Any, depth: int) -> Node:
        if event.anchor not in self.anchors:
            cause = (
                f'"*{event.anchor}" refers to no earlier anchor. If it is text, put it in quotes.'
            )
            raise self.error(cause, event)
        node, values, characters, height = self.anchors[event.anchor]
        self.count(event, values, characters, depth + height)
        place = _place(event)
        self.found.alias_lines.add(place.line)
        return replace(node, place=place)

    def collection(self, start: Any, depth: int) -> Node:
        children: list[Node] = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self.node(event, depth + 1))
        # A block's end mark lies at whatever follows it, past any comments.
        last = _place(event) if start.flow_style else children[-1].place
        assert last is not None
        place = _place(start)._replace(end_line=last.end_line, end_column=last.end_column)
        node: Node
        if isinstance(start, yaml.SequenceStartEvent):
            node = Items(tuple(children), place)
        else:
            node = Pairs(self.pairs(children), place)
            if any(map(_is_merge, children[0::2])):
                return node
        if not start.flow_style:
            self.found.blocks.add(id(node))
        return node

    def pairs(self, children: list[Node]) -> tuple[Pair, ...]:
        own: list[Pair] = []
        merged: dict[str, Pair] = {}
        for key, value in zip(children[0::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                raise error_at("A key must be text, not a list or a table.", key, self.file)
            if not _is_merge(key):
                own.append((key, value))
                continue
            for source in value.items if isinstance(value, Items) else (value,):
                if not isinstance(source, Pairs):
                    raise error_at('"<<" can merge only a mapping.', source, self.file)
                for pair in source.pairs:
                    merged.setdefault(pair[0].text, pair)
        for key, _ in own:
            merged.pop(key.text, None)
        return (*own, *merged.values())

    def count(self, event: Any, values: int, characters: int, depth: int) -> None:
        self.values += values
        self.characters += characters
        self.deepest = max(self.deepest, depth)
        if depth > MAX_NESTING:
            raise self.error(TOO_DEEP, event)
        if self.values > MAX_VALUES:
            limit = f"the limit of {MAX_VALUES:,} values"
            raise self.error(f"The file, with any aliases expanded, passes {limit}.", event)
        if self.characters > MAX_FILE_BYTES:
            limit = f"the limit of {MAX_FILE_BYTES >> 20} MB"
            raise self.error(f"The file, with any aliases expanded, passes {limit}.", event)

    def error(self, cause: str, event: Any) -> FileError:
        return FileError(cause, self.file, *_place(event)[:2])


def _is_merge(key: Node) -> bool:
    return isinstance(key, Scalar) and key.bare and key.text == "<<"


def _place(event: Any) -> Place:
    start, end = event.start_mark, event.end_mark
    return Place(start.line + 1, start.column + 1, end.line + 1, end.column + 1)


def _syntax_error(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> FileError:
    mark, context, problem = error.problem_mark, error.context or "", error.problem or ""
    line = lines[mark.line] if mark and mark.line < len(lines) else ""
    if "nesting depth" in problem and mark:
        # The scanner looks ahead, and meets its own limit before the composer meets Mapkit's.
        return FileError(TOO_DEEP, file, mark.line + 1, mark.column + 1)
    if line.startswith("```"):
        advice = f"{FENCE}."
    elif "\t" in line[: len(line) - len(line.lstrip())]:
        advice = "Indent with spaces, not tabs."
    elif re.search("^ *\xa0|[:-]\xa0", "".join(lines[max(mark.line - 1, 0) :][:2]) if mark else ""):
        advice = "There is a no-break space here, as in text from a web page. Type a plain one."
    elif "character '\\t'" in problem:  # This and the next are valid, but only libyaml takes them.
        advice = "Type a space here, not a tab."
    elif "flow" in context and "but got '?'" in problem:
        advice = 'Put quotes round text that holds "?".'
    elif "flow" in context and (color := _commented_color(error, lines)):
        advice = 'Put quotes round this colour. Without them, "#" starts a comment.'
        return FileError(f"This is not valid YAML. {advice}", file, *color)
    elif "flow" in context and "expected ','" in problem:
        mark = error.context_mark
        advice = "This bracket is not closed, or a comma is missing within it."
    elif "escape" in problem or "hexdecimal" in problem:  # As libyaml spells it.
        advice = "Put single quotes round text that holds a backslash, such as a Windows path."
    elif "quoted scalar" in context:
        mark, advice = error.context_mark, "This quote is not closed."
    elif "simple key" in context:
        mark, advice = error.context_mark, 'Put ": " between the key and its value.'
    elif "unexpected ':'" in problem:
        advice = "Put a space after the colon."
    elif "mapping values" in problem:
        advice = 'Check the indentation, and put quotes round text that holds ": ".'
    elif "block" in context and mark and line[: mark.column].strip():
        advice = "The value has ended before this. Remove the rest, or put quotes round it all."
    elif "block" in context:
        advice = "Entries that belong together must be indented alike, with dashes on all or none."
    elif "flow" in context and (not line or "<stream end>" in problem):
        advice = "The file ends before a bracket is closed."
    else:
        advice = "Put quotes round text that starts with a symbol."
    place = (mark.line + 1, mark.column + 1) if mark else ()
    return FileError(f"This is not valid YAML. {advice}", file, *place)


def _commented_color(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, int] | None:
    """The line and column of a colour whose "#" has hidden a closing bracket."""
    start = error.context_mark
    if start is None or start.line >= len(lines):
        return None
    color = re.search(r": +(#)[0-9a-fA-F]{3,6}\b", lines[start.line])
    return (start.line + 1, color.start(1) + 1) if color else None
