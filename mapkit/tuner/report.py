"""What came of tuning: the changes, and the figures before and after."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from mapkit.checks.playtests import GAMES_STALL
from mapkit.model import Map
from mapkit.playtest import Estimate, Summary
from mapkit.text.phrases import counted, listed
from mapkit.tuner.changes import Change, Step, with_steps
from mapkit.tuner.goals import Goal, Goals, Topic, least_built, spread_of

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
    before: Estimate
    # None if nothing was tried.
    after: Estimate | None

    @property
    def title(self) -> str:
        return _TITLES[self.topic]

    @property
    def gain(self) -> int:
        """1 if it moved towards the aim by more than noise, -1 if away from it, or else 0."""
        if self.goal is None or self.after is None:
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


def rows_of(goals: Goals, before: Summary, after: Summary | None) -> tuple[Row, ...]:
    def figures(summary: Summary) -> tuple[Estimate, ...]:
        return (spread_of(summary), least_built(summary), summary.figures["rounds"])

    aims = (goals.spread, goals.built, goals.rounds)
    return tuple(map(Row, _TITLES, aims, figures(before), figures(after) if after else [None] * 3))


@dataclass(frozen=True)
class Tuning:
    # The map as it was.
    board: Map
    outcome: Outcome
    # None unless they helped.
    changes: tuple[Change, ...]
    rows: tuple[Row, ...]
    # The games behind `rows`. If there is an `after`, the search saw neither's seeds.
    before: Summary
    after: Summary | None
    # What misses its goal on the map that the designer is left with.
    remaining: tuple[Topic, ...]
    # The faults that the changes clearly eased.
    eased: tuple[Topic, ...] = ()
    # What the games show neither to meet its goal nor to miss it, on the same map as `remaining`.
    undecided: tuple[Topic, ...] = ()

    @property
    def steps(self) -> list[Step]:
        return [step for change in self.changes for step in change.steps]

    @property
    def tuned(self) -> Map:
        return with_steps(self.board, self.steps)

    @property
    def verdict(self) -> str:
        return " ".join(filter(None, (self._with_doubt, self._stalls)))

    @property
    def _stalls(self) -> str:
        """The figures are those of the games that ended, so they hide this fault."""
        games = self.after if self.changes and self.after else self.before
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
        return (
            f"{doubt} {self._result}" if self.outcome == "undecided" else f"{self._result} {doubt}"
        )

    @property
    def _result(self) -> str:
        off = listed(_TITLES[topic].lower() for topic in self.remaining)
        games = f"{counted(self.before.games, 'game')} of {self.before.players} players"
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
