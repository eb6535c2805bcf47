"""The tuner's panel."""

from dataclasses import replace

from PySide6.QtWidgets import QProgressBar

from editor.board import Part
from editor.document import Document
from editor.inputs import Choice, Line
from editor.panels.kit.page import Page
from editor.panels.tuner.proposals import Proposals
from editor.panels.tuner.runner import Runner
from editor.widgets import Notice, button, form, hint, row, scrolling, stack, tip
from mapkit.errors import MapkitError
from mapkit.model import PLAYER_COUNTS, Map
from mapkit.playtest.substance import substance
from mapkit.tuner import Step, Tuning, with_steps
from mapkit.tuner.targets import read_targets
from mapkit.tuner.tuning import DEFAULT_GAMES, TO_DECIDE
from mapkit.wording import counted

_MOST_GAMES = 100_000
_OFFICIAL = "As on official boards"
_ABOUT = (
    "The tuner lets bots play, and proposes a few changes of cost that even out the starts, "
    "bring dead cities to life and set the game's length. It takes about a minute."
)


class TunerPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.games = self._games_asked = DEFAULT_GAMES
        self.tuning: Tuning | None = None
        self._players = 4
        self.runner = Runner(self)
        self._count = Choice("Players")
        self._goals = [Line(name, _OFFICIAL) for name in ("Spread", "Built", "Rounds")]
        for box, about in zip(
            self._goals,
            (
                "How many points regions' win shares may lie from a fair one, such as 4.",
                "In how many games out of 100 every city must be built, such as 80.",
                "The mean length of a game, such as 10 or 9.5-10.",
            ),
            strict=True,
        ):
            box.setToolTip(tip(about))
        spread, built, rounds = self._goals
        self._lock = button("Lock Selected Links", self._toggle_locks, "Lock links")
        self._locked = hint()
        self._settings = stack(
            hint(_ABOUT),
            form(
                ("Players", self._count),
                ("Spread of starts", spread),
                ("Least built city, %", built),
                ("Rounds", rounds),
            ),
            row(self._lock, self._locked),
        )
        self._start = button("Tune", self.start)
        self._cancel = button("Cancel", self.cancel)
        self._apply = button(
            "Apply", self._apply_accepted, "Apply", "One step, which Undo takes back."
        )
        self._more = button(
            "Play More", self._play_more, about=f"Tune again, with {TO_DECIDE} times the games."
        )
        self._back = button("Back", self._discard, about="Put these results away.")
        self._bar = QProgressBar(maximum=100)
        self._bar.setAccessibleName("Progress")
        self._doing, self._remark = hint(), Notice("warning")
        self._proposals = Proposals()
        self.column.addWidget(scrolling(stack(self._settings, self._proposals, None)), 1)
        self.column.addWidget(self._remark)
        self.column.addWidget(self._doing)
        buttons = (self._cancel, self._start, self._apply, self._more, self._back)
        self.column.addLayout(row(self._bar, *buttons))

        self._count.chosen.connect(self._choose_players)
        self._proposals.clicked.connect(self._point_at)
        self.runner.progressed.connect(self._show_progress)
        self.runner.finished.connect(self._take)
        document.selection_changed.connect(self.schedule)
        self.refresh()

    def start(self) -> None:
        self._tune(self.games)

    def _play_more(self) -> None:
        self._tune(min(TO_DECIDE * self._games_asked, _MOST_GAMES))

    def _tune(self, games: int) -> None:
        self.refusal.say("")
        try:
            targets = read_targets(*(box.text() for box in self._goals))
        except MapkitError as error:
            self.refusal.say(str(error))
            return
        self._games_asked = games
        self.runner.start(self.board, targets, self._players, 0, games)
        self._discard()
        self._cancel.setFocus()

    def cancel(self) -> None:
        self.runner.cancel()
        self.refresh()

    def retire(self) -> None:
        self.runner.cancel()
        super().retire()

    def refresh(self) -> None:
        board, running, tuning = self.board, self.runner.running, self.tuning
        counts = [n for n in PLAYER_COUNTS if n in board.players] or list(PLAYER_COUNTS)
        self._players = min(counts, key=lambda count: abs(count - self._players))
        self._count.offer((str(count), count) for count in counts)
        self._count.show_value(self._players)
        self._lock.setEnabled(bool(self.document.selected_links))
        self._lock.setText(f"{'Unlock' if self._all_locked() else 'Lock'} Selected Links")
        locked = sum(link.locked for link in board.links.values())
        self._locked.setText(f"{counted(locked, 'link')} locked" if locked else "None is locked")

        self._settings.setVisible(tuning is None)
        self._settings.setEnabled(not running)
        for widget in (self._bar, self._cancel, self._doing):
            widget.setVisible(running)
        self._start.setVisible(not running and tuning is None)
        self._back.setVisible(tuning is not None)
        self._more.setVisible(tuning is not None and not tuning.changes and bool(tuning.undecided))
        accepted = self._proposals.accepted
        applied = bool(accepted) and all(_is_applied(board, step) for step in accepted)
        self._apply.setVisible(bool(tuning and tuning.changes))
        self._apply.setEnabled(bool(accepted) and not applied)
        self._apply.setText("Applied" if applied else f"Apply to {counted(len(accepted), 'Link')}")
        self._remark.say(self._caveat(applied))

    def _caveat(self, applied: bool) -> str:
        if self.tuning is None:
            return ""
        accepted = self._proposals.accepted
        expected = with_steps(self.tuning.board, accepted if applied else ())
        if substance(self.board) != substance(expected):
            return "The map has changed since it was tuned, so these figures are out of date."
        if accepted and len(accepted) < len(self.tuning.steps):
            return "The figures are for all the changes together. Playtest what you accept."
        return ""

    def _all_locked(self) -> bool:
        chosen = self.document.selected_links
        return bool(chosen) and all(self.board.links[ends].locked for ends in chosen)

    def _toggle_locks(self) -> None:
        chosen, lock = set(self.document.selected_links), not self._all_locked()

        def change(board: Map) -> Map:
            links = (replace(c, locked=lock) if c.ends in chosen else c for c in board.connections)
            return replace(board, connections=tuple(links))

        self.edit("Lock Links" if lock else "Unlock Links", change)

    def _choose_players(self, players: int) -> None:
        self._players = players

    def _show_progress(self, share: float, doing: str) -> None:
        self._bar.setValue(round(100 * share))
        self._doing.setText(f"{doing}…")

    def _take(self, outcome: Tuning | str) -> None:
        if isinstance(outcome, str):
            self.refusal.say(outcome)
        else:
            self.tuning = outcome
            self._proposals.show_tuning(outcome)
        self.refresh()

    def _discard(self) -> None:
        self.tuning = None
        self._proposals.show_tuning(None)
        self.refresh()

    def _point_at(self, steps: tuple[Step, ...]) -> None:
        parts = [Part.link(step.a, step.b) for step in steps]
        self.document.select(parts)
        self.document.reveal(parts)
        self.refresh()

    def _apply_accepted(self) -> None:
        steps = [step for step in self._proposals.accepted if not _is_applied(self.board, step)]
        if self.edit("Tune Costs", lambda board: with_steps(board, steps)):
            self.document.select(Part.link(step.a, step.b) for step in steps)


def _is_applied(board: Map, step: Step) -> bool:
    link = board.link(step.a, step.b)
    return link is not None and link.cost == step.new
