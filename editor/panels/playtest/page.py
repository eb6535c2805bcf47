"""The playtest panel."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QProgressBar, QWidget
from shiboken6 import isValid

from editor.dialogs import file_to_write
from editor.document import Document
from editor.inputs import Choice
from editor.panel_parts.page import Page
from editor.panels.playtest.results import ResultsView
from editor.panels.playtest.runner import Runner
from editor.widgets import Notice, button, hint, row, tip, tool
from mapkit.errors import MapkitError
from mapkit.formats.files import write_bytes
from mapkit.model import Map
from mapkit.playtest import Playtest
from mapkit.playtest.play_hash import play_part
from mapkit.playtest.run import DEFAULT_GAMES
from mapkit.playtest.tally import Example
from mapkit.text.phrases import counted

_GAMES = (100, DEFAULT_GAMES, 1_000, 4_000, 20_000)
_WELCOME = (
    "Bots play hundreds of games on this map. See which starts are too good, which cities nobody "
    "builds, where players get walled in, and how the map compares with the official boards."
)
_STALE = "The map has changed since these games. Playtest again."


class PlaytestPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.runner = Runner(self)
        self.players: int | None = None
        self.games = DEFAULT_GAMES
        self._seed = 0
        # The map that the latest run was started on, and the one that the results are of.
        self._asked = self._tested = self.board
        self._shown: Playtest | None = None
        self._table: tuple[object, QWidget] | None = None
        self._players, self._games = Choice("Players"), Choice("Games")
        self._players.chosen.connect(partial(setattr, self, "players"))
        self._games.chosen.connect(partial(setattr, self, "games"))
        self._games.offer((counted(games, "game"), games) for games in _GAMES)
        self._games.setToolTip(tip("For each player count."))
        self._go = button("Playtest", self._start_or_cancel)
        self._bar = QProgressBar(format="%v of %m games")
        self._bar.setAccessibleName("Progress")
        self._count = hint()
        self._again = tool("New seed", self._reseed, "Play other games, for a second opinion.")
        self._report = tool("Save report…", self._save_report, "One page, to keep or to send.")
        self._stale, self._failure = Notice("warning"), Notice("error")
        self._welcome, self._results = hint(_WELCOME), ResultsView(document)
        self._results.game_asked.connect(self._show_game)
        options = row(self._players, self._games, self._go)
        status = row(self._bar, self._count, self._again, self._report)
        for line in (options, status):
            line.setStretch(0, 1)
            line.setStretch(1, 1)
            self.column.addLayout(line)
        for widget in (self._failure, self._stale, self._welcome):
            self.column.addWidget(widget)
        self.column.addWidget(self._results, 100)
        self.column.addStretch(0)
        self.setFocusProxy(self._go)
        self.runner.changed.connect(self._take_news)
        self.runner.progressed.connect(self._show_progress)
        self.runner.failed.connect(self._failure.say)
        document.scene.settled.connect(self.schedule)
        self._show_controls()

    def start(self) -> None:
        self.runner.stop()
        self._failure.say("")
        self._asked, counts = self.board, self.players and [self.players]
        self.runner.start(partial(Playtest, self.board, counts or None, self.games, self._seed))

    def refresh(self) -> None:
        self._show_controls()
        if (results := self.runner.results) is None:
            return
        stale = self.board is not self._tested and play_part(self.board) != play_part(self._tested)
        self._stale.say(_STALE if stale else "")
        both = zip(results.board.cities, self._tested.cities, strict=True)
        self._results.show_results(results, stale, {a.name: b.name for a, b in both})

    def unmark(self) -> None:
        self._results.unmark()

    def retire(self) -> None:
        self.runner.stop()
        super().retire()

    def _take_news(self) -> None:
        if self.runner.playtest is not self._shown:
            self._shown, self._tested = self.runner.playtest, self._asked
        self._show_controls()
        self.schedule()

    def _start_or_cancel(self) -> None:
        (self.runner.stop if self.runner.running else self.start)()

    def _reseed(self) -> None:
        self._seed += 1
        self.start()

    def _show_controls(self) -> None:
        running, results = self.runner.running, self.runner.results
        counts = sorted(set(self.board.players))
        self.players = self.players if self.players in counts else None
        self._players.offer([("All counts", None), *((f"{n} players", n) for n in counts)])
        self._players.show_value(self.players)
        self._games.show_value(self.games)
        self._go.setText("Cancel" if running else "Playtest")
        self._go.setAccessibleName(self._go.text())
        self._players.setEnabled(not running)
        self._games.setEnabled(not running)
        self._bar.setVisible(running)
        self._welcome.setVisible(results is None)
        self._results.setVisible(results is not None)
        for widget in (self._count, self._again, self._report):
            widget.setVisible(results is not None and not running)
        if results:
            self._count.setText(f"{counted(results.games, 'game')}, seed {results.stamp.seed}")
        self._show_progress()

    def _show_progress(self) -> None:
        played, planned = self.runner.progress
        self._bar.setRange(0, planned)
        self._bar.setValue(played)

    def _show_game(self, example: Example) -> None:
        # Imported here: most playtests never open the table.
        from editor.play import show_game

        if (playtest := self.runner.playtest) is None:
            return
        shown, table = self._table or (None, None)
        if table is not None and isValid(table) and table.isVisible():
            if shown == (playtest, example):
                table.raise_()
                table.activateWindow()
                return
            table.close()
        game, seats, action = playtest.game(example)
        current: Callable[[], Map] = partial(getattr, self.document, "board")
        self._table = ((playtest, example), show_game(game, seats, self.window(), action, current))

    def _save_report(self) -> None:
        own = self.document.path or Path(Path(self.board.file).name or "map")
        suggested = own.with_name(f"{own.stem}-playtest.html")
        if path := file_to_write(self, "Save the Report", "Web page", suggested):
            self.save_report(path)

    def save_report(self, path: Path) -> None:
        from editor.board.report_board import draw_board
        from mapkit.playtest.output.report import report_html

        if (results := self.runner.results) is None:
            return
        try:
            drawing = draw_board(results.board)
            write_bytes(path, report_html(results, drawing).encode())
        except MapkitError as error:
            self._failure.say(str(error))
        else:
            self._failure.say(drawing.problem and f"The report has no artwork. {drawing.problem}")
            self._count.setText(f"Saved {path.name}")
