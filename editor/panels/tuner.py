"""The Tuner panel: runs the tuner beside the window, and offers its changes to tick."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QProgressBar, QVBoxLayout, QWidget

from editor.board import Part
from editor.document import Document
from editor.document.worker import Worker
from editor.inputs import Choice, Line
from editor.panel_parts.page import Page
from editor.widgets import (
    Notice,
    button,
    clear,
    form,
    heading,
    hint,
    label,
    literal,
    row,
    scrolling,
    shrinkable,
    stack,
    tip,
)
from editor.wording.findings import refusal_in_words
from mapkit.errors import EditError, MapkitError
from mapkit.model import PLAYER_COUNTS, Map
from mapkit.playtest.play_hash import plays_the_same
from mapkit.playtest.workers import core_count
from mapkit.playtest.workers.pool import Pool
from mapkit.text.phrases import counted
from mapkit.tuner import Alteration, LinkCost, Remedy, Tuning, altered, tune
from mapkit.tuner.alterations import SlotPrices
from mapkit.tuner.pipeline import DEFAULT_GAMES, TO_DECIDE
from mapkit.tuner.targets import read_targets

_POLL_MS = 150


class _Run:
    """What the two threads share. It holds no Qt object."""

    def __init__(self) -> None:
        self.stop = Event()
        self.progress = (0.0, "Starting")

    def work(self, call: Callable[..., Tuning]) -> Tuning | str:
        try:
            with Pool(core_count()) as pool:
                return call(jobs=pool, progress=self._note, cancelled=self.stop.is_set)
        except (MapkitError, OSError) as error:
            return refusal_in_words(error)

    def _note(self, share: float, doing: str) -> None:
        self.progress = (share, doing)


class Runner(QObject):
    # With a share from 0 to 1, and what is being done.
    progressed = Signal(float, str)
    # With a `Tuning`, or the reason why there is none.
    finished = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._run = _Run()
        # A job stops its processes as it ends, and must not race with Python's doing so at exit.
        self._worker = Worker(self, awaited=True)
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def running(self) -> bool:
        return self._worker.busy

    def start(self, call: Callable[..., Tuning]) -> None:
        self.cancel()
        self._run = run = _Run()
        self.destroyed.connect(lambda: run.stop.set())
        self._worker.request(partial(run.work, call), self.finished.emit)
        self._timer.start()
        self._poll()

    def cancel(self) -> None:
        self._run.stop.set()
        self._worker.drop()

    def _poll(self) -> None:
        if self.running:
            self.progressed.emit(*self._run.progress)
        else:
            self._timer.stop()


# More links than this under one reason are accepted or refused together.
_MOST_APART = 14


class Proposals(QWidget):
    # With the alterations whose box was clicked.
    clicked = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(3)
        self._boxes: list[tuple[QCheckBox, tuple[Alteration, ...]]] = []

    @property
    def accepted(self) -> list[tuple[Alteration, ...]]:
        return [steps for box, steps in self._boxes if box.isChecked()]

    def show_tuning(self, tuning: Tuning | None) -> None:
        clear(self._column)
        self._boxes = []
        if tuning is None:
            return
        self._column.addWidget(label(tuning.verdict))
        for remedy in tuning.remedies:
            self._add_remedy(remedy)
        for change in tuning.changes:
            self._column.addWidget(heading(change.reason))
            if len(change.steps) > _MOST_APART:
                self._add(f"Reprice {counted(len(change.steps), 'link')}", change.steps)
            else:
                for step in change.steps:
                    self._add(str(step), (step,))
        self._column.addWidget(_figures(tuning))

    def _add_remedy(self, remedy: Remedy) -> None:
        """Its parts were tried together, so it is accepted whole."""
        self._column.addWidget(heading(str(remedy.fault.in_short)))
        if remedy.change:
            # The words of a tick box cannot wrap.
            self._column.addWidget(label(f"{remedy.change}."))
        self._column.addWidget(hint(str(remedy.evidence)))
        if remedy.change:
            self._add("Make this change", remedy.alterations, str(remedy.change))
        for attempt in () if remedy.outcome == "mended" else remedy.attempts:
            self._column.addWidget(hint(f"Tried: {attempt.words}"))

    def _add(self, title: str, steps: tuple[Alteration, ...], name: str = "") -> None:
        box = QCheckBox(literal(title))
        box.setAccessibleName(name or title)
        box.setToolTip(tip("; ".join(map(str, steps))))
        box.setChecked(True)
        shrinkable(box)
        box.clicked.connect(partial(self._clicked, steps))
        self._column.addWidget(box)
        self._boxes.append((box, steps))

    def _clicked(self, steps: tuple[Alteration, ...], _checked: bool = False) -> None:
        self.clicked.emit(steps)


def _figures(tuning: Tuning) -> QWidget:
    table = QWidget()
    grid = QGridLayout(table)
    grid.setContentsMargins(0, 4, 0, 6)
    grid.setVerticalSpacing(0)
    grid.setColumnStretch(1, 1)
    line = 0
    for figure in tuning.rows:
        grid.addWidget(heading(figure.title), line, 0, 1, 2)
        cells = [("Before" if figure.after else "Now", figure.text(figure.before))]
        cells += [("After", figure.text(figure.after))] * bool(figure.after) + [
            ("Goal", figure.goal_text)
        ]
        for title, text in cells:
            line += 1
            grid.addWidget(hint(title), line, 0)
            grid.addWidget(label(text), line, 1)
        grid.setRowMinimumHeight(line + 1, 4)
        line += 2
    grid.setColumnMinimumWidth(0, table.fontMetrics().horizontalAdvance("Before "))
    return table


_MOST_GAMES = 100_000
_OFFICIAL = "As on official boards"
_ABOUT = (
    "The tuner lets bots play, and proposes a small change for each warning of a playtest: to a "
    "rule, a plant, a fuel or a link. It also reprices links to reach your targets. Each fault "
    "takes up to half a minute."
)
_LOCKS = "Lock a rule in its form and a plant in Deck. Details lists those and the other locks."


class TunerPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.games = self._games_asked = DEFAULT_GAMES
        self.tuning: Tuning | None = None
        self._applied: list[Alteration] = []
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
        self._costs_only = QCheckBox("Change only the costs of links")
        self._costs_only.setAccessibleName("Change only the costs of links")
        self._settings = stack(
            hint(_ABOUT),
            form(
                ("Players", self._count),
                ("Spread of starts", spread),
                ("Least built city, %", built),
                ("Rounds", rounds),
            ),
            self._costs_only,
            row(self._lock, self._locked),
            hint(_LOCKS),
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
        only = self._costs_only.isChecked()
        self.runner.start(
            partial(tune, self.board, targets, self._players, games=games, costs_only=only)
        )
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
        self._more.setVisible(
            tuning is not None and not tuning.alterations and bool(tuning.undecided)
        )
        accepted = self._proposals.accepted
        applied = bool(accepted) and self._is_as_tuned(self._accepted())
        self._apply.setVisible(bool(tuning and tuning.alterations))
        self._apply.setEnabled(bool(accepted) and not applied)
        self._apply.setText("Applied" if applied else f"Apply {counted(len(accepted), 'Change')}")
        self._remark.say(self._caveat(applied))

    def _accepted(self) -> list[Alteration]:
        return [step for steps in self._proposals.accepted for step in steps]

    def _is_as_tuned(self, steps: list[Alteration]) -> bool:
        """Whether the map plays as the one that was tuned does, with these changes."""
        try:
            return bool(
                self.tuning and plays_the_same(self.board, altered(self.tuning.board, steps))
            )
        except EditError:
            return False

    def _caveat(self, applied: bool) -> str:
        if self.tuning is None:
            return ""
        if not applied and not any(map(self._is_as_tuned, ([], self._applied))):
            return "The map has changed since it was tuned, so these figures are out of date."
        if 0 < len(self._accepted()) < len(self.tuning.alterations):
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
        self.tuning, self._applied = None, []
        self._proposals.show_tuning(None)
        self.refresh()

    def _point_at(self, steps: tuple[Alteration, ...]) -> None:
        if parts := _parts(self.board, steps):
            self.document.select(parts)
            self.document.reveal(parts)
        self.refresh()

    def _apply_accepted(self) -> None:
        # A change that was refused at first may be accepted afterwards.
        done = self._applied if self._is_as_tuned(self._applied) else []
        steps = [step for step in self._accepted() if step not in done]
        if self.edit("Tune", lambda board: altered(board, steps)):
            self._applied = [*done, *steps]
            self.document.select(_parts(self.board, steps))
            self.refresh()


def _parts(board: Map, steps: Sequence[Alteration]) -> list[Part]:
    links = (step for step in steps if isinstance(step, LinkCost) and board.link(step.a, step.b))
    cities = (step for step in steps if isinstance(step, SlotPrices))
    return [
        *(Part.link(step.a, step.b) for step in links),
        *(Part.city(step.city) for step in cities if step.city in board.city_named),
    ]
