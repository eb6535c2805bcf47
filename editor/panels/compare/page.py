"""The compare panel."""

from functools import partial
from pathlib import Path

from editor.board.layers import Layer
from editor.dialogs import file_kind
from editor.document import Document
from editor.document.worker import Worker
from editor.inputs import Choice
from editor.panels.compare.marks import ONLY_HERE, ONLY_THERE, UNLIKE, color_of, figures_of
from editor.panels.kit.boards import official
from editor.panels.kit.files import ask_for_file
from editor.panels.kit.page import Page
from editor.panels.problems.findings import FindingsView
from editor.widgets import button, heading, hint, label, row, stack, swatch
from editor.wording.refusal import refusal_in_words
from mapkit.checks import Finding
from mapkit.checks.advice.copies import resembled_board
from mapkit.checks.compare import Comparison, compare
from mapkit.errors import MapkitError
from mapkit.formats.opening import SUFFIXES, open_files
from mapkit.formats.shipped import board_names, board_title
from mapkit.model import Map
from mapkit.wording import counted

_KINDS = file_kind("Maps, spreadsheets and graphs", SUFFIXES)
_SAVED = object()
# Just under the pipes, and over everything.
_OUTLINES, _TAGS = -6.5, -0.5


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
