"""What came of tuning: the changes, and the figures before and after."""

import math
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from mapkit.checks.playtests import GAMES_STALL
from mapkit.model import Map
from mapkit.playtest import Estimate, Summary
from mapkit.playtest.verdicts import Fault
from mapkit.text.phrases import counted, listed
from mapkit.tuner.alterations import Alteration, LinkCost, altered
from mapkit.tuner.changes import Change
from mapkit.tuner.goals import Goal, Goals, Topic, least_built, spread_of
from mapkit.tuner.remedy import Remedy

Outcome: TypeAlias = Literal["balanced", "undecided", "improved", "nothing helped"]
_TITLES: dict[Topic, str] = {
    "starts": "Spread of starts",
    "cities": "Least built city",
    "length": "Game length",
}


# From a 95% interval to a one-sided test at 5%.
_ONE_SIDED = 1.645 / 1.96


class Row(NamedTuple):
    topic: Topic
    goal: Goal | None
    # None if most games never ended.
    before: Estimate | None
    # None if nothing was tried.
    after: Estimate | None

    @property
    def title(self) -> str:
        return _TITLES[self.topic]

    @property
    def gain(self) -> int:
        """1 if it moved towards the aim by more than noise, -1 if away from it, or else 0."""
        if self.goal is None or self.before is None or self.after is None:
            return 0
        before, after = self.before, self.after
        noise = math.hypot(before.high - before.low, after.high - after.low) / 2
        noise *= _ONE_SIDED
        ideal = {"starts": 0, "cities": 1, "length": self.goal.aim}[self.topic]
        nearer = abs(before.value - ideal) - abs(after.value - ideal)
        return (nearer > noise) - (nearer < -noise)

    def number(self, value: float) -> str:
        if self.topic == "length":
            return f"{value:.1f}"
        return f"{100 * value:.1f}" if self.topic == "starts" else f"{100 * value:.0f}"

    def text(self, figure: Estimate | None) -> str:
        """Give "10.5 rounds (10.4 to 10.6)"."""
        if figure is None:
            return "-"
        value, low, high = map(self.number, figure[:3])
        return f"{value}{self._unit} ({low} to {high})"

    @property
    def goal_text(self) -> str:
        if self.goal is None:
            return "none: the map sets its own end"
        if self.topic == "cities" and self.goal.official:
            # The lowest official share is near 0. What counts is how many are dead, and why.
            return "no more dead cities than on official boards"
        low, high = self.number(self.goal.low), self.number(self.goal.high)
        span = {"starts": f"up to {high}", "cities": f"from {low}", "length": f"{low} to {high}"}
        whose = "as on official boards" if self.goal.official else "your target"
        return f"{span[self.topic]}{self._unit}, {whose}"

    @property
    def _unit(self) -> str:
        return {"starts": " points", "cities": "%", "length": " rounds"}[self.topic]


def in_order(topics: Collection[Topic]) -> tuple[Topic, ...]:
    return tuple(topic for topic in _TITLES if topic in topics)


def rows_of(goals: Goals, before: Summary | None, after: Summary | None) -> tuple[Row, ...]:
    def figures(summary: Summary | None) -> tuple[Estimate | None, ...]:
        if summary is None:
            return (None, None, None)
        return (spread_of(summary), least_built(summary), summary.figures["rounds"])

    aims = (goals.spread, goals.built, goals.rounds)
    return tuple(map(Row, _TITLES, aims, figures(before), figures(after)))


@dataclass(frozen=True)
class Tuning:
    # The map as it was.
    board: Map
    outcome: Outcome
    # Changes of cost for the goals, made after the remedies. None unless they helped.
    changes: tuple[Change, ...]
    rows: tuple[Row, ...]
    # The games behind `rows`. If there is an `after`, the search saw neither's seeds.
    # Where the map stalled until it was mended, both are of the mended map.
    before: Summary
    after: Summary | None
    # What misses its goal on the map that the designer is left with.
    remaining: tuple[Topic, ...]
    # The faults that the changes clearly eased.
    eased: tuple[Topic, ...] = ()
    # What the games show neither to meet its goal nor to miss it, on the same map as `remaining`.
    undecided: tuple[Topic, ...] = ()
    # One for each warning of a playtest, in the order in which they are applied.
    remedies: tuple[Remedy, ...] = ()
    # The warnings that were too many for one run.
    unseen: tuple[Fault, ...] = ()

    @property
    def steps(self) -> list[LinkCost]:
        return [step for change in self.changes for step in change.steps]

    @property
    def alterations(self) -> list[Alteration]:
        return [*(each for remedy in self.remedies for each in remedy.alterations), *self.steps]

    @property
    def tuned(self) -> Map:
        return altered(self.board, self.alterations)

    @property
    def verdict(self) -> str:
        return " ".join(filter(None, (self._warnings, self._with_doubt, self._stalls)))

    @property
    def _warnings(self) -> str:
        if not self.remedies:
            return ""
        outcomes = Counter[str](remedy.outcome for remedy in self.remedies)
        texts = {"mended": "mended", "eased": "eased", "nothing helped": "found no remedy for"}
        done = [
            f"{text} {counted(outcomes[key], 'fault')}"
            for key, text in texts.items()
            if outcomes[key]
        ]
        more = f" Tune again for {len(self.unseen)} more." if self.unseen else ""
        return f"The tuner {listed(done)}.{more}"

    @property
    def _stalls(self) -> str:
        """The figures are those of the games that ended, so they hide this fault."""
        games = self.after if self.alterations and self.after else self.before
        if all(finding.code != GAMES_STALL.name for finding in games.findings):
            return ""
        return f"But {counted(games.stalled, 'game')} never ended. A playtest says more."

    @property
    def _with_doubt(self) -> str:
        if not self.undecided:
            return self._result
        titles = listed(_TITLES[topic].lower() for topic in self.undecided)
        meets = "meet their goals" if self.undecided[1:] else "meets its goal"
        doubt = f"The games cannot tell whether the {titles} {meets}."
        parts = (doubt, self._result)[:: 1 if self.outcome == "undecided" else -1]
        return " ".join(filter(None, parts))

    @property
    def _result(self) -> str:
        off = listed(_TITLES[topic].lower() for topic in self.remaining)
        games = f"{counted(self.before.games, 'game')} of {self.before.players} players"
        if self.remedies and not self.changes:
            return f"Still off its goal: {off}." if off else ""
        if self.outcome == "balanced":
            what = "No cost" if self._stalls else "Nothing"
            return f"{what} needs changing: in {games}, every figure meets its goal."
        if self.outcome == "undecided":
            return f"After {games} it is too close, so nothing is changed. More games may tell."
        if self.outcome == "nothing helped":
            why = (
                "No small change to the unlocked links promised to."
                if self.after is None
                else f"The best changes made no clear gain in {games} on fresh seeds."
            )
            return f"Nothing helped, so nothing is changed. {why} Still off its goal: {off}."
        better = listed(_TITLES[topic].lower() for topic in self.eased)
        return (
            f"Repricing {counted(len(self.steps), 'link')} improved the {better}, in {games} on "
            f"seeds that the search never saw.{f' Still off its goal: {off}.' if off else ''}"
        )
