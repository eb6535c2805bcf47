"""What `standard` has learnt of one map. `practice` does the learning."""

from typing import Final, NamedTuple


class Adaptation(NamedTuple):
    """For one map and player count. It lists only what is sure. Worths are in Elektro, roughly."""

    # By city, how much better a start it is than it looks. Below 0 if it is worse.
    starts: tuple[tuple[str, float], ...] = ()
    # By a plant's label, how much more it is worth than its figures suggest.
    plants: tuple[tuple[str, float], ...] = ()
    # The games that it comes from.
    games: int = 0
    # What the next round of practice builds on: a name, and the count and sum of its results.
    start_results: tuple[tuple[str, float, float], ...] = ()
    plant_results: tuple[tuple[str, float, float], ...] = ()


UNADAPTED: Final = Adaptation()
