"""The Compare panel, and the differences that it marks on the board."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from editor.board import BoardScene, Part, overlay, tags
from editor.board.art import WHITE, Art, circle, lines
from editor.board.figures import tag_obstacles
from editor.board.layers import Figure, Layer
from editor.board.plan import Plan
from editor.dialogs import file_kind
from editor.document import Document
from editor.document.worker import Worker
from editor.inputs import Choice
from editor.panel_parts.choosers import official
from editor.panel_parts.page import Page, ask_for_file
from editor.panels.problems.findings import FindingsView
from editor.widgets import button, heading, hint, label, row, stack, swatch
from editor.wording.findings import refusal_in_words
from mapkit.checks import Finding
from mapkit.checks.advice.copies import resembled_board
from mapkit.checks.compare import Comparison, codes, compare
from mapkit.errors import MapkitError
from mapkit.formats.loader import SUFFIXES, open_files
from mapkit.formats.shipped import board_names, board_title
from mapkit.geometry import DISC_RADIUS, Box, Labels
from mapkit.geometry.labels.tags import along_a_link, round_a_city, tag_spots
from mapkit.model import Map, Point
from mapkit.text.phrases import counted

ONLY_THERE, ONLY_HERE, UNLIKE = "#0b8a3e", "#c2185b", "#6a3fd0"
# More would hide the board, and slow it.
_MOST = 400
_TAG = 11.5


def figures_of(
    comparison: Comparison, other: Map, scene: BoardScene
) -> dict[tuple[str, Part], Figure]:
    differences = comparison.differences[:_MOST]
    at = dict(scene.positions)
    at |= {d.cities[0]: d.at for d in differences if d.code == codes.MISSING_CITY.name and d.at}
    # From the names that the differences use.
    their_name = {name: name for name in other.city_named} | dict(comparison.cities)
    signs = {
        part: (color, text)
        for difference in differences
        for part, color, text in _marks(difference, other, their_name)
        if all(name in at for name in part.names)
    }
    figures = {
        ("outline", p): _outline(p, color, at, scene.plan) for p, (color, _) in signs.items()
    }
    texts = {part: text for part, (_, text) in signs.items() if text}
    spots = _tag_spots(texts, at, scene.plan)
    # Where a name has no room, its sign will do: the list has the rest.
    crowded = (
        p for p in spots if p.kind == "city" and _hides_a_name(texts[p], spots[p], scene.plan)
    )
    if signs_only := {part: texts[part][0] for part in crowded}:
        texts |= signs_only
        spots = _tag_spots(texts, at, scene.plan)
    for part, spot in spots.items():
        figures["tag", part] = Figure(spot, tags.tag, (texts[part], _TAG, signs[part][0], WHITE))
    return figures


def color_of(difference: Finding) -> str:
    if difference.code in (codes.MISSING_CITY.name, codes.MISSING_LINK.name):
        return ONLY_THERE
    extra = difference.code in (codes.EXTRA_CITY.name, codes.EXTRA_LINK.name)
    return ONLY_HERE if extra else UNLIKE


def _marks(
    difference: Finding, other: Map, their_name: Mapping[str, str]
) -> Iterator[tuple[Part, str, str]]:
    code, color = difference.code, color_of(difference)
    missing, extra = color == ONLY_THERE, color == ONLY_HERE
    about_a_city = code in (codes.MISSING_CITY.name, codes.EXTRA_CITY.name)
    for a, b in difference.links:
        theirs = other.link(their_name.get(a, ""), their_name.get(b, ""))
        cost = theirs.cost if theirs else ""
        text = "−" if extra else f"+ {cost}" if missing else f"→ {cost}"
        # The tags of a city's links would crowd its own.
        yield Part.link(a, b), color, "" if about_a_city else text
    # A finding's cities include the ends of its links, after any that it is about.
    for name in difference.cities[:about_a_city] if difference.links else difference.cities:
        text = "−" if extra else f"+ {name}" if missing else "≠"
        if code == codes.OTHER_SPELLING.name:
            text = f"→ {their_name[name]}"
        yield Part.city(name), color, text


def _path(link: Part, at: Mapping[str, Point], plan: Plan) -> tuple[Point, ...]:
    return plan.paths.get(link.ends) or tuple(at[name] for name in link.names)


def _outline(part: Part, color: str, at: Mapping[str, Point], plan: Plan) -> Figure:
    if part.kind == "city":
        return Figure(at[part.name], _ring, (color,))
    return Figure((0, 0), _pipe, (_path(part, at, plan), color))


def _tag_spots(texts: Mapping[Part, str], at: Mapping[str, Point], plan: Plan) -> dict[Part, Point]:
    """Round a city's rim or along a link, wherever they hide least."""
    choices = []
    for part, text in texts.items():
        size = tags.tag_size(text, _TAG)
        if part.kind == "city":
            choices.append(round_a_city(at[part.name], size))
        else:
            choices.append(along_a_link(_path(part, at, plan), size))
    spots = tag_spots(at, Labels(plan.plates, plan.badges), choices, tag_obstacles(plan))
    return dict(zip(texts, spots, strict=True))


def _hides_a_name(text: str, spot: Point, plan: Plan) -> bool:
    # The rims may touch.
    tag = Box.around(spot, tags.tag_size(text, _TAG)).grown(-2)
    return any(
        tag.left < name.right
        and name.left < tag.right
        and tag.top < name.bottom
        and name.top < tag.bottom
        for name in plan.plates.values()
    )


def _ring(color: str) -> Art:
    return overlay.halo(circle(DISC_RADIUS + 3), 3.5, color, color == ONLY_THERE)


def _pipe(path: Sequence[Point], color: str) -> Art:
    missing = color == ONLY_THERE
    return overlay.halo(lines(path), 4.0 if missing else 9.0, color, missing)


_KINDS = file_kind("Maps, spreadsheets and graphs", SUFFIXES)
_SAVED = object()
# Just under the pipes, and over everything.
_OUTLINES, _TAGS = -8.5, -0.5


class ComparePage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.worker = Worker(self, 100)
        self._other: Map | None = None
        self._comparison: Comparison | None = None
        self._files: list[Path] = []
        self._source: object = None
        self._layers = {
            "outline": Layer(document.scene, _OUTLINES),
            "tag": Layer(document.scene, _TAGS),
        }
        self._with = Choice("Compare with", "Choose a map…")
        self._with.chosen.connect(self._choose)
        self._summary = label(
            "Choose an official board or a file. Positions and colours are ignored."
        )
        self._findings = FindingsView(self, "Differences", lambda each: swatch(color_of(each)))
        legend = row()
        for color, text in (
            (ONLY_THERE, "+ only there"),
            (ONLY_HERE, "− only here"),
            (UNLIKE, "→ ≠ unlike"),
        ):
            sample, words = label(wrap=False), hint(text)
            words.setWordWrap(False)
            sample.setPixmap(swatch(color).pixmap(12))
            legend.addWidget(sample)
            legend.addWidget(words, 1)
        self._results = stack(legend, self._findings)
        self._results.hide()
        browse = button(
            "File…", partial(ask_for_file, self, "Compare with", _KINDS, self._add_file)
        )
        top = row(heading("Compare with", wrap=False), self._with, browse)
        top.setStretch(1, 1)
        self.column.addLayout(top)
        self.column.addWidget(self._summary)
        self.column.addWidget(self._results, 1000)
        self.column.addStretch(1)
        document.scene.settled.connect(self._draw)
        self._choose_likeliest()

    def attend(self, finding: Finding) -> None:
        self._choose_likeliest()

    def refresh(self) -> None:
        saved = [("This map as last saved", _SAVED)] if self.document.path else []
        boards = ((board_title(name), name) for name in board_names())
        self._with.offer([*saved, *((path.name, path) for path in self._files), *boards])
        self._with.show_value(self._source)
        if self._other is not None:
            job = partial(compare, self.board, self._other)
            self.worker.request(job, partial(self._take, self.board))

    def unmark(self) -> None:
        self.worker.drop()
        self._comparison = None
        for layer in self._layers.values():
            layer.show({})

    def _choose_likeliest(self) -> None:
        namesakes = (name for name in board_names() if board_title(name) == self.board.name)
        if name := resembled_board(self.board) or next(namesakes, None):
            self._choose(name)

    def _add_file(self, path: Path) -> None:
        if self._choose(path) and path not in self._files:
            self._files.append(path)

    def _choose(self, source: object) -> bool:
        self.schedule()
        path = self.document.path if source is _SAVED else source
        try:
            other = open_files(path).board if isinstance(path, Path) else official(str(source))
        except MapkitError as error:
            self.refusal.say(refusal_in_words(error))
            return False
        self.refusal.say("")
        self.unmark()
        self._other, self._source = other, source
        self._summary.setText("Comparing…")
        return True

    def _take(self, board: Map, comparison: Comparison) -> None:
        self._comparison, differences = comparison, comparison.differences
        changes = sum(difference.severity == "error" for difference in differences)
        summary = f"{counted(len(differences), 'difference')}, of which {changes or 'none'} "
        summary += "change play." if changes > 1 else "changes play."
        if len(differences) == 1:
            summary = f"1 difference, which {'changes' if changes else 'does not change'} play."
        self._summary.setText(summary if differences else "No differences: they play the same.")
        self._findings.show_findings(differences, board, "")
        self._results.setVisible(bool(differences))
        self._draw()

    def _draw(self) -> None:
        if self._comparison is not None and self._other is not None:
            figures = figures_of(self._comparison, self._other, self.document.scene)
            for kind, layer in self._layers.items():
                layer.show({key: figure for key, figure in figures.items() if key[0] == kind})
