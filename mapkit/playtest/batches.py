"""The unit of work that goes to a process or a cluster."""

import gc
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from mapkit.errors import MapkitError
from mapkit.formats.mapfile import parse_map
from mapkit.playtest.fingerprint import fingerprint
from mapkit.playtest.games import Observer, Series
from mapkit.playtest.outcomes import Outcome
from mapkit.rules import ruleset

# The games of a batch: a fraction of a second's work.
BATCH = 25
_OBJECTS_A_GAME = 20_000


class Batch(NamedTuple):
    # The part of the map that bears on play.
    text: str
    series: Series
    numbers: range
    # Of the Mapkit that asks for the games.
    fingerprint: str


def outcomes_of(batch: Batch) -> Iterator[Outcome]:
    if batch.fingerprint != fingerprint():
        raise MapkitError(
            f"A worker has Mapkit {fingerprint()} and this is {batch.fingerprint}, so their games "
            "could differ. Install the same Mapkit for both, and start both again."
        )
    observer = _observer(batch.text, len(batch.series.bots))
    return (_play(observer, batch.series, number) for number in batch.numbers)


def play_batch(batch: Batch) -> list[Outcome]:
    return list(outcomes_of(batch))


def _play(observer: Observer, series: Series, number: int) -> Outcome:
    """A game makes many tuples and no cycles, so collecting in the midst of one is wasted time."""
    before = gc.get_threshold()
    # A cluster's worker may have threads, each of which would take another's threshold for its own.
    if before[0] >= _OBJECTS_A_GAME:
        return observer.play(series, number)
    gc.set_threshold(_OBJECTS_A_GAME, *before[1:])
    try:
        return observer.play(series, number)
    finally:
        gc.set_threshold(*before)


# Room for two maps at every player count.
@lru_cache(maxsize=12)
def _observer(text: str, players: int) -> Observer:
    return Observer(ruleset(parse_map(text), players))
