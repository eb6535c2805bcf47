"""Looks for the mildest change that undoes a fault. `remedy_trial` then tries it on fresh games."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby
from statistics import median
from typing import NamedTuple

from mapkit.bots import Adaptation
from mapkit.errors import MapkitError
from mapkit.model import Map
from mapkit.play import playable_counts
from mapkit.playtest import Estimate, official_range
from mapkit.playtest.measures import plant_number
from mapkit.playtest.play_hash import play_part
from mapkit.playtest.verdicts import Fault
from mapkit.playtest.verdicts.questions import Question
from mapkit.playtest.verdicts.yardsticks import YARDSTICKS
from mapkit.text import Message, clauses, msg
from mapkit.tuner.alterations import Alteration, LinkCost
from mapkit.tuner.bench import Bench, Gauge
from mapkit.tuner.levers import levers_for, plants, rules
from mapkit.tuner.levers.lever import Draft, Lever, Setting

# The share of a fault that a remedy should undo, and the search's aim, which leaves room for noise.
_PROMISED, _AIM = 0.75, 0.85
# A figure is read after so many games, until it is plainly on one side of the aim.
_LOOKS = (200, 500, 1_200)
# A rule is to blame, and a lever worth building on, if it undoes so much.
_TO_BLAME, _OF_USE = 0.4, 0.15
_MOST_SUSPECTS, _MOST_STACKED, _NEIGHBOURS = 8, 3, 6

# Settings of different levers, each made on the map as those before it left it.
Plan = tuple[Setting, ...]


def alterations_of(plan: Plan) -> tuple[Alteration, ...]:
    return tuple(chain.from_iterable(setting.alterations for setting in plan))


def words_of(plan: Plan) -> Message:
    """Several changes to one rule or plant name it once."""
    parts: list[Message] = []
    for about, settings in groupby(plan, lambda setting: setting.about):
        if about is None:
            parts += (setting.words for setting in settings)
        else:
            changes = clauses(setting.summary for setting in settings)
            parts.append(msg("{subject}: {change}", subject=about, change=changes))
    return msg("{changes}", changes=clauses(parts))


def single_links(plan: Plan) -> int:
    """How many links it changes, other than by scaling them all."""
    single = alterations_of(tuple(setting for setting in plan if not setting.wholesale))
    return len({(each.a, each.b) for each in single if isinstance(each, LinkCost)})


def asked_after(question: Question, plan: Plan) -> Question:
    """A plant is followed to its new number."""
    labels = [setting.label for setting in plan if setting.label]
    return question._replace(subject=labels[-1]) if labels else question


class Reading(NamedTuple):
    figure: Estimate | None
    # The share of the fault that is undone, and whether that is enough.
    undone: float
    enough: bool


class RemedySearch:
    """All its games have one seed. It plays no more once `bench.spent` would pass `until`."""

    def __init__(
        self,
        bench: Bench,
        draft: Draft,
        fault: Fault,
        seed: int,
        adaptation: Adaptation,
        most_links: int | None,
    ) -> None:
        self._bench, self._draft, self._fault, self._seed = bench, draft, fault, seed
        self._most_links, self._counts = most_links, playable_counts(draft.played)
        self.until = bench.budget
        self.readings: dict[Plan, Reading] = {}
        # The first that changes more links than are allowed.
        self.too_large: Plan = ()
        self._gauges: dict[Plan, Gauge] = {}
        question = fault.question
        if question.stick.part == "plant":
            # What the bots have learnt of the plant does not hold for another card. Without it they
            # bid nothing up, and a bargain shows in its wins.
            known = tuple(each for each in adaptation.plants if each[0] != question.subject)
            adaptation = adaptation._replace(plants=known)
            if question.stick.high:
                question = question._replace(stick=YARDSTICKS["winning-plant"])
        self.question, self._adaptation = question, adaptation
        self._sign = 1 if question.stick.high else -1
        gauge = self._gauge(draft.played, question)
        self.before = gauge.read(bench.sized(_LOOKS[1]))
        self._start = (self.before or fault.question.estimate).value
        self._sound = self._sound_figure(gauge)
        # Places in `stated_rules`.
        self._blamed: list[int] = []

    @property
    def is_gone(self) -> bool:
        """Whether the search's own games show the figure short of the bar."""
        if self.before is None or self.question != self._fault.question:
            return False
        worst = self.before.high if self.question.stick.high else self.before.low
        return self._sign * (worst - self.question.bar) < 0

    def plans(self) -> Iterator[Plan]:
        """Those that undo enough, the most natural first."""
        self._blame()
        if self.question.stick.part == "plant" and not self._blamed:
            for lever in plants.shipped_cards(self._draft, self.question.subject):
                self._settle_for(lever.settings[:1])
        if self._blamed:
            yield from self._stacked(self._rule_levers)
            # A rule that is to blame goes before the board is bent around it.
            stated = rules.stated_rules(self._draft)
            for lever in chain(*(rules.dropped(stated[place]) for place in self._blamed)):
                yield from self._pull((), lever)
        others = partial(levers_for, fault=self._fault)
        yield from self._stacked(lambda draft: (each for each in others(draft) if each.restores))
        yield from self._stacked(others)

    def falls_short(self, figure: Estimate) -> bool:
        """Whether a figure of the fault's own measure leaves more than a quarter of it."""
        is_own = self.question.stick.measure == self._fault.question.stick.measure
        return is_own and self._undone(figure) < _PROMISED

    def second_best(self) -> list[Plan]:
        """Those that help, and do not undo enough, the best first."""
        useful = [p for p, r in self.readings.items() if not r.enough and r.undone >= _OF_USE]
        return sorted(useful, key=lambda plan: -self.readings[plan].undone)

    def _stacked(self, levers: Callable[[Draft], Iterable[Lever]]) -> Iterator[Plan]:
        """Each lever alone, and then on top of the setting that did most without being enough."""
        base: Plan = ()
        for _ in range(_MOST_STACKED):
            plans: list[Plan] = []
            for lever in levers(self._draft.after(alterations_of(base))):
                yield from self._pull(base, lever)
                plans += ((*base, setting) for setting in lever.settings)
            least = (self.readings[base].undone if base else 0.0) + _OF_USE
            useful = [
                p for p in self.second_best() if p in plans and self.readings[p].undone >= least
            ]
            if not useful:
                return
            base = useful[0]

    def _rule_levers(self, draft: Draft) -> Iterable[Lever]:
        blamed = [rules.stated_rules(draft)[place] for place in self._blamed]
        return chain(*map(rules.amounts, blamed), *(rules.places(draft, each) for each in blamed))

    def _blame(self) -> None:
        """Find the rules without which the fault is much smaller. Without them, it is undone."""
        stated, cause = rules.stated_rules(self._draft), self._fault.cause
        places = rules.suspects(self._draft, cause)[:_MOST_SUSPECTS]
        for place in places:
            for lever in rules.dropped(stated[place]):
                reading = self._read(lever.settings[:1])
                is_cause = cause is not None and len(places) == 1
                if is_cause or (reading and reading.undone >= _TO_BLAME):
                    self._blamed.append(place)
                    self._settle_for(lever.settings[:1])
            if self._blamed:
                return

    def _settle_for(self, plan: Plan) -> None:
        """No change need do more than going back to the usual does, if that ends the warning."""
        if not (reading := self._read(plan)) or reading.undone >= 1 or not reading.figure:
            return
        # Every other change is held to this figure, so it must be a sharp one.
        figure = self._gauges[plan].read(self._bench.sized(_LOOKS[-1])) or reading.figure
        bar = self.question.bar if self.question == self._fault.question else self._start
        if self._sign * figure.value < self._sign * bar:
            self._sound = self._sign * max(self._sign * figure.value, self._sign * self._sound)
            self.readings[plan] = Reading(figure, 1.0, True)

    def _pull(self, base: Plan, lever: Lever) -> Iterator[Plan]:
        """From its mildest setting that is enough. A stronger one follows if that is refused."""
        plans = [(*base, setting) for setting in lever.settings if self._allows((*base, setting))]
        first = self._mildest(plans, lever.gradual)
        for plan in plans[first : first + 2]:
            if self._is_enough(plan):
                yield plan

    def _mildest(self, plans: Sequence[Plan], gradual: bool) -> int:
        if gradual:
            return next((n for n, plan in enumerate(plans) if self._is_enough(plan)), len(plans))
        # The strongest may be one with which no game can start.
        high = next((n for n in reversed(range(len(plans))) if self._read(plans[n])), None)
        if high is None or not self._is_enough(plans[high]):
            return len(plans)
        low = 0
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if self._is_enough(plans[middle]) else (middle + 1, high)
        return high

    def _allows(self, plan: Plan) -> bool:
        changed = {each.target for each in alterations_of(plan[:-1])} - {None}
        is_new = changed.isdisjoint(each.target for each in plan[-1].alterations)
        if is_new and self._most_links is not None and single_links(plan) > self._most_links:
            self.too_large = self.too_large or plan
            return False
        return is_new

    def _is_enough(self, plan: Plan) -> bool:
        reading = self._read(plan)
        return reading is not None and reading.enough

    def _read(self, plan: Plan) -> Reading | None:
        """None if it cannot be played, changes nothing in play, or the games have run out."""
        bench = self._bench
        if plan in self.readings or bench.spent + bench.sized(_LOOKS[-1]) > self.until:
            return self.readings.get(plan)
        try:
            board = self._draft.after(alterations_of(plan)).played
            is_idle = play_part(board) == play_part(self._draft.played)
            if is_idle or not set(self._counts) <= set(playable_counts(board)):
                return None
            gauge = self._gauges[plan] = self._gauge(board, asked_after(self.question, plan))
        except MapkitError:
            return None
        bench.doing = msg("Trying: {change}", change=words_of(plan))
        aim = self._aim()
        for games in _LOOKS:
            figure = gauge.read(bench.sized(games))
            if figure is None or figure.excludes(aim):
                break
        reading = Reading(figure, 0.0, False)
        if figure and self.question.stick.measure == "stalls":
            reading = Reading(figure, self._undone(figure), figure.value <= aim and gauge.is_brisk)
        elif figure and not gauge.stalls:
            reading = Reading(figure, self._undone(figure), self._sign * (aim - figure.value) >= 0)
        self.readings[plan] = reading
        return reading

    def _undone(self, figure: Estimate) -> float:
        size = max(self._sign * (self._start - self._sound), 1e-6)
        return self._sign * (self._start - figure.value) / size

    def _aim(self) -> float:
        """Most of the way to a sound figure, and well short of the bar."""
        aim = self._start + _AIM * (self._sound - self._start)
        if self.question != self._fault.question:
            return aim
        safe = self.question.bar + (self._sound - self.question.bar) / 2
        return min(aim, safe) if self.question.stick.high else max(aim, safe)

    def _sound_figure(self, gauge: Gauge) -> float:
        """What the figure might be without the fault."""
        question, family = self.question, gauge.family()
        measure, subject = question.stick.measure, question.subject
        others = [name for name in family if name != subject]
        if question.stick.part == "plant" and others:
            # Later plants are bought by more winners, so it is held to the better ones near it.
            others.sort(key=lambda label: abs(plant_number(label) - plant_number(subject)))
            near = sorted(family[label].value for label in others[:_NEIGHBOURS])
            sound = median(near[len(near) // 2 :] if question.stick.high else near)
        elif measure == "toll":
            # Every board has a busiest link, even where no official figure says how busy.
            return question.usual or 2 / 3 * question.bar
        elif measure == "built" and others:
            sound = median(family[city].value for city in others)
        elif measure == "shortage" and (own := official_range(measure, question.players, subject)):
            sound = median(mark.value for mark in own.marks)
        else:
            return question.usual
        is_short = question != self._fault.question or self._sign * (question.bar - sound) > 0
        return sound if is_short else question.usual

    def _gauge(self, board: Map, question: Question) -> Gauge:
        return Gauge(self._bench, board, question, self._seed, self._adaptation)
