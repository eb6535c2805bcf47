"""Carries changes into a YAML text, leaving the lines of whatever did not change as they are."""

import re
from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from mapkit.formats.yaml_reader import read_yaml, split_lines
from mapkit.formats.yaml_writer import document_lines, entry_lines, inline
from mapkit.model.nodes import Items, Node, Pairs, Scalar, entries, plain_key

Entry: TypeAlias = tuple[Scalar | None, Node]

_COMMENT = re.compile(r"(?:^|\s+)#")
_BREAKS = "\r\n\x85\u2028\u2029"


def rewrites(text: str, old: Pairs, new: Pairs) -> Iterator[str]:
    """Texts meant to read as `new`, the most faithful to `text` first. The caller tests them.

    `old` is what `text` reads as, in the same canonical form as `new`.
    """
    rewriter = _Rewriter(text)
    yield rewriter.patched(old, new)
    # An edit may have changed or removed an anchor, so write out whatever refers to one.
    rewriter.expand_aliases = True
    yield rewriter.patched(old, new)
    yield rewriter.afresh(new)


class _Span(NamedTuple):
    """An entry's lines as a slice, and where the comments and blank lines above it begin."""

    lead: int
    start: int
    stop: int


class _Rewriter:
    def __init__(self, text: str) -> None:
        self.document = read_yaml(text, "")
        self.lines = split_lines(text)
        self.newline = "\r\n" if "\r\n" in text else "\n"
        if not self.lines[-1].endswith(tuple(_BREAKS)):
            self.lines[-1] += self.newline
        self.expand_aliases = False
        # On each line, the column after which only punctuation or a comment can come.
        self.text_ends: dict[int, int] = {}
        for place in self.document.scalar_places:
            for row in range(place.line - 1, place.end_line - 1):
                self.text_ends[row] = len(self.lines[row])
            self.text_ends[place.end_line - 1] = place.end_column - 1

    def patched(self, old: Pairs, new: Pairs) -> str:
        spans = self.spans(self.document.root, None)
        if spans is None:
            return self.afresh(new)
        body = self.collection(self.document.root, old, new, spans, ())
        return "".join([*self.lines[: spans[0].lead], *body, *self.lines[spans[-1].stop :]])

    def afresh(self, new: Pairs) -> str:
        comments = [self.comment(row).strip() for row in range(len(self.lines))]
        return "".join(self.ended([*filter(None, comments), *document_lines(new)]))

    def spans(self, node: Node, lead: int | None) -> list[_Span] | None:
        """None unless each entry of the collection starts a line of its own."""
        if isinstance(node, Scalar) or id(node) not in self.document.blocks:
            return None
        spans: list[_Span] = []
        for key, value in entries(node):
            first, last = (key or value).place, value.place
            assert first and last
            start = min(first.line, len(self.lines)) - 1
            before = self.lines[start][: first.column - 1]
            # An item may begin below its dash.
            while key is None and not before.strip() and start > 0:
                start -= 1
                before = self.lines[start].partition("#")[0]
            if before.strip() != ("" if key else "-"):
                return None
            stop = max(first.line, last.end_line - (last.end_column == 1))
            spans.append(_Span(start if lead is None else lead, start, stop))
            lead = stop
        return spans

    def collection(
        self, raw: Node, old: Node, new: Node, spans: list[_Span], path: tuple[str, ...]
    ) -> list[str]:
        raws, olds, news = _entries(raw), _entries(old), _entries(new)
        if isinstance(raw, Items):
            # A dash with nothing after it is no entry.
            filled = [r for r, (_, item) in enumerate(raws) if item != Scalar("")]
            raw_of_old = dict(enumerate(filled if len(filled) == len(olds) else range(len(raws))))
        else:
            raw_of_old = _match(olds, raws, (_key, _loose_key))
        old_of_new = _match(news, olds, (_origin, _key))
        for n, (key, value) in enumerate(news[: len(olds)]):
            # One number of a list, such as a position's, has changed.
            is_number = key is None and isinstance(value, Scalar) and value.bare
            if is_number and n not in old_of_new and n not in old_of_new.values():
                old_of_new[n] = n
        raw_of_new = {n: raw_of_old[o] for n, o in old_of_new.items() if o in raw_of_old}
        # Entries such as `author: ""` state a default, so they have no canonical form.
        defaults = set(range(len(raws))) - set(raw_of_old.values())
        for n, r in _match(news, raws, (_loose_key,)).items():
            if n not in raw_of_new and r in defaults:
                raw_of_new[n] = r
                defaults.remove(r)

        first_line = self.lines[spans[0].start]
        indent = len(first_line) - len(first_line.lstrip(" "))
        written: list[tuple[float, list[str]]] = []
        keeps_order = [o for _, o in sorted(old_of_new.items())] == sorted(old_of_new.values())
        rank = -1.0
        for n, entry in enumerate(news):
            if n in raw_of_new:
                r = raw_of_new[n]
                was = olds[old_of_new[n]] if n in old_of_new else None
                lines = self.lines[spans[r].lead : spans[r].start]
                lines += self.entry(raws[r], was, entry, spans[r], indent, path)
                rank = r if keeps_order else max(rank, r)
            else:
                lines = self.ended(entry_lines(*entry, indent, path))
                if not path and len(lines) > 1:
                    lines.insert(0, self.newline)
            written.append((rank, lines))
        for r in sorted(set(range(len(raws))) - set(raw_of_new.values())):
            lead, start, stop = spans[r]
            kept = self.lines[lead : stop if r in defaults else start]
            if r not in defaults:
                kept += self.ended(self.remains(range(start, stop), indent))
            # A comment above a removed entry may be a heading for those below it.
            if any(line.strip() for line in kept):
                written.append((r, kept))
        return [line for _, lines in sorted(written, key=lambda pair: pair[0]) for line in lines]

    def entry(
        self,
        raw: Entry,
        old: Entry | None,
        new: Entry,
        span: _Span,
        indent: int,
        path: tuple[str, ...],
    ) -> list[str]:
        rows = range(span.start, span.stop)
        has_alias = self.expand_aliases and any(r + 1 in self.document.alias_lines for r in rows)
        if old == new and not has_alias:
            return self.lines[span.start : span.stop]
        key, value = new
        if old and type(raw[1]) is type(old[1]) is type(value) and _entries(value):
            inner_path = (*path, key.text if key else "-")
            spans = self.spans(raw[1], span.start + 1)
            if spans and spans[0].start > span.start:
                body = self.collection(raw[1], old[1], value, spans, inner_path)
                return [self.head(span.start, raw[0], key, key != old[0]), *body]
            if key is None and (body := self.after_dash(raw[1], old[1], value, span, inner_path)):
                return body
        lines = entry_lines(key, value, indent, path)
        lines[0] += self.comment(span.start)
        inner = (self.comment(row).strip() for row in rows[1:])
        return self.ended([*(" " * indent + comment for comment in inner if comment), *lines])

    def head(self, row: int, raw: Scalar | None, key: Scalar | None, is_renamed: bool) -> str:
        """The line that opens a collection."""
        line = self.lines[row]
        is_alias = self.expand_aliases and row + 1 in self.document.alias_lines
        if raw and raw.place and key and (is_renamed or is_alias):
            return line[: raw.place.column - 1] + inline(key) + line[raw.place.end_column - 1 :]
        return line

    def after_dash(
        self, raw: Node, old: Node, new: Node, span: _Span, path: tuple[str, ...]
    ) -> list[str]:
        """Patch a collection that begins on the line of its dash, as if the dash were not there."""
        line = self.lines[span.start]
        dash = line.index("-")
        self.lines[span.start] = line.replace("-", " ", 1)
        spans = self.spans(raw, span.start)
        body = self.collection(raw, old, new, spans, path) if spans else []
        self.lines[span.start] = line
        for index, text in enumerate(body):
            if text.strip() and not text.lstrip().startswith("#"):
                body[index] = f"{text[:dash]}-{text[dash + 1 :]}"
                break
        return body

    def remains(self, rows: range, indent: int) -> list[str]:
        """A removed entry's comments. A line that has one is commented out, to keep its sense."""
        lines = (self.lines[row].strip() for row in rows if self.comment(row))
        return [" " * indent + (line if line[0] == "#" else f"# {line}") for line in lines]

    def comment(self, row: int) -> str:
        """A line's comment, with the space before it."""
        line = self.lines[row].rstrip(_BREAKS)
        found = _COMMENT.search(line, self.text_ends.get(row, 0))
        return line[found.start() :] if found else ""

    def ended(self, lines: list[str]) -> list[str]:
        return [line + self.newline for line in lines]


def _entries(node: Node) -> list[Entry]:
    return [] if isinstance(node, Scalar) else entries(node)


def _origin(entry: Entry) -> Hashable:
    return entry[1].place


def _key(entry: Entry) -> Hashable:
    """A mapping's entry is known by its key, and a list's by its whole value."""
    return entry[0] or entry[1]


def _loose_key(entry: Entry) -> Hashable:
    return plain_key(entry[0].text) if entry[0] else None


def _match(
    these: Sequence[Entry], those: Sequence[Entry], ways: Sequence[Callable[[Entry], Hashable]]
) -> dict[int, int]:
    """Pair indices of `these` with indices of `those`, trying each way of telling in turn."""
    found: dict[int, int] = {}
    for identity in ways:
        taken = set(found.values())
        waiting: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for index, entry in enumerate(those):
            if index not in taken:
                waiting[identity(entry)].append(index)
        waiting.pop(None, None)
        for index, entry in enumerate(these):
            if index not in found and (queue := waiting.get(identity(entry))):
                found[index] = queue.popleft()
    return found
