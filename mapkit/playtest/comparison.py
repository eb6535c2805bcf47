"""Before and after: two maps on the same seeds."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mapkit.model import FuelTable
from mapkit.playtest.estimates import LEAST_GAMES, RISK, CrossSums, Estimate, Sums, anytime_risk
from mapkit.playtest.measures import FIGURES, MEASURES, Key, Readings, title_of
from mapkit.playtest.outcomes import Outcome

_COMPARED = (
    *FIGURES,
    "region_start",
    "region_cost",
    "opening",
    "price",
    "shortage",
    "built",
    "city_start",
)


class Change(NamedTuple):
    measure: str
    subject: str
    before: float
    after: float
    # Its interval allows for every figure that is compared.
    difference: Estimate
    # The fuels of the map as it is now, for their names.
    fuels: FuelTable

    @property
    def is_real(self) -> bool:
        """Whether it is more than noise."""
        moved = abs(self.difference.value) > 1e-9
        return moved and self.difference.n >= LEAST_GAMES and self.difference.excludes(0)

    @property
    def title(self) -> str:
        return title_of(self.measure, self.subject, self.fuels)

    @property
    def amount(self) -> str:
        """Give "+0.4 (0.2 to 0.6)"."""
        measure, (value, low, high, _) = MEASURES[self.measure], self.difference
        number = measure.number(value)
        sign = "+" if value > 0 and float(number) else ""
        return f"{sign}{number}{' points' * (measure.unit == 'share')} ({measure.span(low, high)})"

    def __str__(self) -> str:
        text = MEASURES[self.measure].text
        return (
            f"{self.title}: {text(self.before)} to {text(self.after)}, a change of {self.amount} "
            f"in {self.difference.n:,} games."
        )


class PairTally:
    def __init__(self, fuels: FuelTable, measures: Sequence[str] = _COMPARED) -> None:
        self._fuels = fuels
        self._measures = {name: place for place, name in enumerate(measures)}
        self._before: defaultdict[Key, Sums] = defaultdict(Sums)
        self._after: defaultdict[Key, Sums] = defaultdict(Sums)
        self._cross: defaultdict[Key, CrossSums] = defaultdict(CrossSums)

    def add(self, before: tuple[Outcome, Readings], after: tuple[Outcome, Readings]) -> None:
        old, new = self._compared(*before), self._compared(*after)
        for readings, sums in ((old, self._before), (new, self._after)):
            for key, reading in readings.items():
                sums[key].add(*reading)
        for key in old.keys() & new.keys():
            self._cross[key].add(old[key], new[key])

    def changes(
        self, risk: float = RISK, anytime: bool = False, by_measure: bool = False
    ) -> list[Change]:
        """Of every figure that both maps have. `anytime` is as for `summarise`.

        The figures share the risk equally, or else `by_measure`, so that a family of many cities
        does not drown a single figure.
        """
        keys = [key for key in self._after if key in self._before]
        keys.sort(key=lambda key: (self._measures[key[0]], key[1]))
        sizes = Counter(name for name, _ in keys)
        found = []
        for key in keys:
            before, after = self._before[key], self._after[key]
            own = risk / (len(sizes) * sizes[key[0]] if by_measure else len(keys))
            own = anytime_risk(own, after.games) if anytime else own
            difference = self._cross[key].difference(before, after, own)
            if MEASURES[key[0]].unit == "share" and difference.n > 1:
                low, high = max(difference.low, -1), min(difference.high, 1)
                difference = difference._replace(low=low, high=high)
            found.append(Change(*key, before.ratio, after.ratio, difference, self._fuels))
        return found

    def _compared(self, game: Outcome, readings: Readings) -> Readings:
        found = {key: reading for key, reading in readings.items() if key[0] in self._measures}
        if "built" in self._measures and not game.drawn and not game.stalled:
            found |= {("built", city): (city in game.built, 1) for city in game.area.cities}
        return found
