"""A titled panel beside the map, and the small things that panels are drawn with."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from editor.board.art import (
    INK,
    PAPER,
    Art,
    Color,
    Stroke,
    lettering,
    lines,
    mix,
    rounded,
    stroke,
)
from mapkit.geometry import Box
from mapkit.geometry.sizes import shortened, text_width, wrapped
from mapkit.model import Point

CELL = "#efe6cd"
RULE = "#b3a888"
FAINT = "#5c6470"
_PADDING = 2.5
_HEADING = 7.5
_TITLE_SIZE = 4.8
_HINT_SIZE = 3.5
_NOTE_SIZE, _NOTE_LEADING = 4.2, 5.2
_CHECK_BAR = 100.0


class Panel(NamedTuple):
    """`draw` fills a box that is at least as large as `needs`."""

    title: str
    hint: str
    needs: Point
    draw: Callable[[Box], Art]

    @property
    def size(self) -> Point:
        title = text_width(shortened(self.title), _TITLE_SIZE)
        return (max(self.needs[0], title) + 2 * _PADDING, self.needs[1] + _HEADING + _PADDING)

    def art(self, box: Box) -> Art:
        inner = Box(box.left, box.top + _HEADING - _PADDING, *box[2:]).grown(-_PADDING)
        y = box.top + _HEADING / 2 + 0.2
        title = text(shortened(self.title), _TITLE_SIZE, inner.width, (inner.left, y), anchor=0)
        art = [stroke(rounded(box, 2.5), PAPER, INK, 0.3), title]
        room = inner.width - title.path.boundingRect().width() - 4
        if self.hint and room > 10:
            hint = shortened(self.hint, 200)
            art.append(text(hint, _HINT_SIZE, room, (inner.right, y), FAINT, 1, bold=False))
        return [*art, *self.draw(inner)]


def reminder_panels(notes: Sequence[tuple[str, str]], room: float) -> list[Panel]:
    """Titles and their notes, as a narrow panel, a wider one, or a strip."""

    def shape(width: float, texts: Sequence[str]) -> Panel:
        rows = [row for words in texts for row in wrapped(words, _NOTE_SIZE, width)]

        def draw(box: Box) -> Art:
            return [
                text(row, _NOTE_SIZE, box.width, (box.left, y), anchor=0, bold=False)
                for n, row in enumerate(rows)
                for y in [box.top + (n + 0.5) * _NOTE_LEADING]
            ]

        return Panel("Remember", "", (width, len(rows) * _NOTE_LEADING), draw)

    texts = [f"• {title}: {note}." if note else f"• {title}." for title, note in notes]
    return [shape(50, texts), shape(100, texts), shape(room, [" ".join(texts)])]


def text(
    words: object,
    size: float,
    room: float,
    at: Point,
    color: Color = INK,
    anchor: float = 0.5,
    *,
    bold: bool = True,
) -> Stroke:
    return stroke(lettering(str(words), size, room, at, bold=bold, anchor=anchor), color)


def cell(box: Box, tint: Color | None = None) -> Stroke:
    fill = CELL if tint is None else mix(CELL, tint, 0.2)
    return stroke(rounded(box.grown(-0.5), 1.5), fill, RULE, 0.25)


def grid(box: Box, widths: Sequence[float], rows: int) -> list[list[Box]]:
    """Equal rows of cells, whose widths are in these proportions."""
    unit, height = box.width / sum(widths), box.height / rows
    edges = [box.left + unit * sum(widths[:n]) for n in range(len(widths) + 1)]
    return [
        [
            Box(edges[n], box.top + row * height, edges[n + 1], box.top + (row + 1) * height)
            for n in range(len(widths))
        ]
        for row in range(rows)
    ]


def check_bar(right: float, y: float, color: Color) -> Art:
    """A ruler that shows whether a printer has changed the scale."""
    left = right - _CHECK_BAR
    ticks = [((left + x, y - (1 if x % 50 else 2)), (left + x, y)) for x in range(0, 101, 10)]
    return [
        stroke(lines(((left, y), (right, y))), line=color, width=0.25),
        stroke(lines(*ticks), line=color, width=0.25),
        text("100 mm", 2.8, 14, (left - 1.5, y - 0.9), color, 1, bold=False),
    ]
