"""The lab at work: it takes requests between games, and sends news as it has any."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue

from mapkit.errors import MapkitError
from mapkit.lab import sheets
from mapkit.lab.before_after import GAMES, BeforeAfter, cannot_compare, verdict_changes
from mapkit.lab.cards import Cards, key_of
from mapkit.lab.protocol import (
    FindRemedy,
    MakeReport,
    News,
    Offer,
    Order,
    Pause,
    Pin,
    Progress,
    Refusal,
    Report,
    Request,
    Rest,
    Searching,
    Sheet,
    Snapshot,
    Version,
    View,
    WarningKey,
)
from mapkit.play.start import BrokenMapError
from mapkit.playtest import Playtest, Results, Summary
from mapkit.playtest.comparison import Change
from mapkit.playtest.games import Series
from mapkit.playtest.output.charts import plots_of
from mapkit.playtest.output.heat_maps import CHANGE_MAPS, HeatMap, change_map, heat_map
from mapkit.playtest.output.report import report_html
from mapkit.playtest.play_hash import play_text, text_hash
from mapkit.playtest.results import Comparison
from mapkit.playtest.verdicts.verdict import from_usual
from mapkit.playtest.workers.pool import Pool
from mapkit.text import Message, msg
from mapkit.tuner import Remedy, find_remedy
from mapkit.tuner.bench import BUDGET

# In seconds: how long a request may wait while games are played, and how long a worker gets to
# finish games that are no longer wanted. Starting another takes longer than that.
_PATIENCE, _GRACE = 0.02, 0.4
_PROGRESS_SECONDS, _SHOW_SECONDS = 0.2, 0.6
# On a large map, results are worked out less often: in at most a tenth of the time.
_REST_FACTOR = 10
# Workers that have had nothing to do for so long give their memory back.
_IDLE_SECONDS = 600
_MOST_CHANGES_TOLD = 6
# While these go on, a fault's cause is not yet known, and its remedy waits.
_PLAYTEST = ("first look", "practice", "games", "causes")


class Study:
    """The games of one order. Raises `MapkitError` if it cannot be played."""

    def __init__(self, order: Order, pin: Pin, pool: Pool) -> None:
        players, games, bots, seed = order.settings
        self.order = order
        self.run = Playtest(
            order.version.played(), [players] if players else None, games, seed, bots
        )
        self.results: Results | None = None
        self.stopped = False
        self._summed = (0, 0)
        self.pairs: BeforeAfter | None = None
        self.changes: list[Change] | None = None
        self.no_pairs: Message | None = None
        if pin.version and not pin.version.is_like(order.version):
            series = Series((bots,) * min(self.run.counts, key=from_usual), seed, "both")
            try:
                before = pin.version.played()
                self.pairs = BeforeAfter(
                    before, self.run.board, series, self.run.games or GAMES, pool
                )
            except MapkitError as error:
                self.no_pairs = cannot_compare(error)

    @property
    def busy(self) -> bool:
        return not self.stopped and not (self.run.done and (not self.pairs or self.pairs.done))

    @property
    def progress(self) -> Progress:
        number, run, pairs = self.order.number, self.run, self.pairs
        if not self.busy:
            return Progress(number, "done", 1, run.played)
        if run.done and pairs:
            return Progress(number, "comparison", pairs.games / pairs.planned, run.played)
        return Progress(number, run.doing, run.spent / run.most, run.played)

    def advance(self, pool: Pool) -> None:
        self.run.advance(pool, _PATIENCE)
        # The first heat map comes first.
        if self.pairs and not self.pairs.done and self.results:
            self.pairs.advance(_PATIENCE)

    @property
    def has_news(self) -> bool:
        return self._counted() != self._summed

    def _counted(self) -> tuple[int, int]:
        """Games of practice change no figure."""
        spent = self._summed[0] if self.run.doing == "practice" and self.results else self.run.spent
        return (spent, self.pairs.games if self.pairs else 0)

    def sum_up(self) -> None:
        self._summed = self._counted()
        self.results = self.run.interim()
        self.changes = self.pairs.changes() if self.pairs else None


class Session:
    def __init__(
        self, pool: Pool, inbox: SimpleQueue[Request], send: Callable[[News], object]
    ) -> None:
        self._pool, self._inbox, self._send = pool, inbox, send
        self._view, self._pin = View(), Pin()
        # What the playtest said of the pinned version, if it got so far.
        self._pinned_results: Results | None = None
        # An order that has not been begun, the latest that has, and the latest that has results.
        self._wanted: Order | None = None
        self._study: Study | None = None
        self._shown: Study | None = None
        self._remedy: FindRemedy | None = None
        self._resting = self._paused = False
        self._show_at = self._progress_at = 0.0

    def serve(self) -> None:
        while True:
            if not self.busy and not self._listen(_IDLE_SECONDS):
                self._pool.close()
            self.step()

    @property
    def busy(self) -> bool:
        study = self._study
        return bool(self._wanted or self._remedy or self._resting or (study and study.busy))

    def step(self) -> None:
        self._listen()
        order = self._wanted or (self._study.order if self._study else None)
        try:
            if self._resting:
                self._rest()
            elif self._wanted:
                self._begin(self._wanted)
            elif self._remedy and not (self._study and self._study.progress.doing in _PLAYTEST):
                self._find_remedy(self._remedy)
            elif self._study and self._study.busy:
                self._play(self._study)
        except (MapkitError, OSError) as error:
            self._study = self._remedy = None
            errors = error.errors if isinstance(error, BrokenMapError) else ()
            # A fix is a closure, which cannot be sent.
            findings = tuple(replace(finding, fixes=()) for finding in errors)
            self._send(Refusal(order.number if order else 0, str(error), findings))

    def _listen(self, seconds: float = 0) -> bool:
        """Take all the requests that wait, and say whether there were any. It sits out a pause."""
        heard = False
        with suppress(Empty):
            while True:
                patience = None if self._paused else 0 if heard else seconds
                self._take(self._inbox.get(timeout=patience))
                heard = True
        return heard

    def _take(self, request: Request) -> None:
        match request:
            case Order():
                self._wanted = request
            case Pause():
                self._paused = request.on
            case Rest():
                self._wanted, self._remedy, self._resting = None, None, True
            case Pin():
                self._pin, self._pinned_results = request, None
                for study in filter(None, (self._study, self._shown)):
                    study.pairs = study.changes = study.no_pairs = None
                self._show()
                if self._study:
                    self._send(self._study.progress)
            case View():
                self._view = request
                self._show()
            case FindRemedy():
                self._remedy = request if request.key else None
            case MakeReport() if self._shown:
                if results := _for_report(self._shown, request.version):
                    self._send(Report(report_html(results, request.drawing)))

    def _begin(self, order: Order) -> None:
        self._wanted = self._study = None
        self._pool.abandon(_GRACE)
        self._pool.warm_up()
        self._study = Study(order, self._pin, self._pool)
        self._show_at = 0.0
        self._send(self._study.progress)

    def _rest(self) -> None:
        self._resting = False
        self._pool.close()
        if (study := self._study) and study.busy:
            study.stopped = True
            study.run.stop()
            self._sum_up(study)

    def _play(self, study: Study) -> None:
        was_done, doing = study.run.done, study.run.doing
        study.advance(self._pool)
        began, turned = time.monotonic(), study.run.done != was_done or not study.busy
        staged = study.run.doing != doing
        if turned or staged or (study.has_news and began >= self._show_at):
            self._sum_up(study)
            now = time.monotonic()
            self._show_at = now + max(_SHOW_SECONDS, _REST_FACTOR * (now - began))
        if turned or began >= self._progress_at:
            self._progress_at = began + _PROGRESS_SECONDS
            self._send(study.progress)

    def _sum_up(self, study: Study) -> None:
        study.sum_up()
        if study.results:
            self._shown = study
            self._show()

    def _find_remedy(self, request: FindRemedy) -> None:
        search, key, version = request
        assert key and version

        def cancelled() -> bool:
            self._listen()
            return self._remedy is not request or self._wanted is not None

        def progress(games: int, doing: Message) -> None:
            if (now := time.monotonic()) >= self._progress_at:
                self._progress_at = now + _PROGRESS_SECONDS
                self._send(Searching(search, key, games / BUDGET, msg("{doing}…", doing=doing)))

        results = self._shown.results if self._shown else None
        verdicts = results.verdicts if results else ()
        fault = next((verdict.fault for verdict in verdicts if key_of(verdict) == key), None)
        offer = Offer(search, key, msg("With more games, this warning has gone."))
        if results and fault:
            adaptation = results.effort.adaptation
            try:
                remedy = find_remedy(
                    version.board,
                    fault,
                    results.stamp.seed,
                    games=BUDGET,
                    adaptation=adaptation if adaptation.games else None,
                    as_played=version.as_played,
                    jobs=self._pool,
                    progress=progress,
                    cancelled=cancelled,
                )
                offer = _offer(search, key, remedy)
            except MapkitError as error:
                offer = Offer(search, key, msg("The search failed. {reason}", reason=str(error)))
        if not cancelled():
            self._remedy = None
            self._send(offer)

    def _show(self) -> None:
        if not (study := self._shown) or not (results := study.results):
            return
        view, pinned = self._view, self._pin.version
        if pinned and pinned.is_like(study.order.version) and results.has_official_bots:
            self._pinned_results = _better(self._pinned_results, results)
        cards = Cards(study.order.version, study.run, results)
        compared = study.pairs if view.change and view.heat in CHANGE_MAPS else None
        players = compared.players if compared else view.players
        summary = min(results.summaries, key=lambda each: abs(each.players - players))
        heat = _heat(view.heat, results, summary, study.changes if compared else None)
        heat = heat and _renamed(heat, cards.names)
        stamp = msg("From {stamp}.", stamp=str(results.stamp))
        self._send(
            Snapshot(
                study.order.number,
                self._pin.number,
                view,
                results.games,
                results.effort.complete,
                results.headline,
                cards.scorecard(),
                cards.verdicts(),
                (*results.caveats, stamp),
                self._changes(study, results),
                tuple(each.players for each in results.summaries),
                summary.players,
                heat,
                compared is not None,
                _sheet(view.sheet, study, results, summary, heat),
                tuple(plots_of(summary, view.ink)) if view.ink else (),
            )
        )

    def _changes(self, study: Study, results: Results) -> tuple[Message, ...]:
        if study.pairs is None:
            return (study.no_pairs,) if study.no_pairs else ()
        before = self._pinned_results
        flips = verdict_changes(before, results) if before else ()
        return (study.pairs.heading, *flips, *study.pairs.in_words(study.changes or ()))


def _offer(search: int, key: WarningKey, remedy: Remedy) -> Offer:
    """Many alterations, such as all the links of a region, are told in their summary."""
    changes = tuple(alteration.words for alteration in remedy.alterations)
    if remedy.change and len(changes) > _MOST_CHANGES_TOLD:
        changes = (remedy.change,)
    return Offer(search, key, remedy.evidence, changes, remedy.alterations)


def _for_report(study: Study, version: Version) -> Results | None:
    if (results := study.results) is None:
        return None
    board, comparison = version.played(), None
    if study.pairs and study.changes:
        before = study.pairs.before
        stamp = results.stamp._replace(map="the pinned version", hash=text_hash(play_text(before)))
        comparison = Comparison(stamp, {study.pairs.players: study.changes})
    stamp = results.stamp._replace(map=board.name or board.file)
    return replace(results, board=board, stamp=stamp, comparison=comparison)


def _better(old: Results | None, new: Results) -> Results:
    return old if old and old.effort.complete and not new.effort.complete else new


def _heat(
    kind: str, results: Results, summary: Summary, changes: Sequence[Change] | None
) -> HeatMap | None:
    if changes is not None:
        return change_map(kind, results.board, changes)
    return heat_map(kind, results.board, summary) if kind else None


def _renamed(heat: HeatMap, names: dict[str, str]) -> HeatMap:
    return heat._replace(
        cities={names[city]: shade for city, shade in heat.cities.items()},
        links={(names[a], names[b]): shade for (a, b), shade in heat.links.items()},
    )


def _sheet(
    key: str, study: Study, results: Results, summary: Summary, heat: HeatMap | None
) -> Sheet | None:
    match key:
        case "ranks":
            return sheets.ranks(results, summary.players)
        case "places":
            return sheets.places(heat)
        case "plants":
            return sheets.plants(summary)
        case "rules":
            return sheets.rules(study.run.trials)
        case "changes":
            return sheets.since_pinned(study.changes)
        case "figures":
            return sheets.figures(results, summary)
    return None
