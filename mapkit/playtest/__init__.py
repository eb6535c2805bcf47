"""Many games by bots, and what they show."""

from mapkit.playtest.estimates import Estimate
from mapkit.playtest.games import play_out
from mapkit.playtest.outcomes import Outcome, SeatResult
from mapkit.playtest.reference import Range, official_range
from mapkit.playtest.results import Results
from mapkit.playtest.run import Playtest, measure_fault, play_games, playtest
from mapkit.playtest.summary import Summary
from mapkit.playtest.workers import Workers, open_workers

__all__ = [
    "Estimate",
    "Outcome",
    "Playtest",
    "Range",
    "Results",
    "SeatResult",
    "Summary",
    "Workers",
    "measure_fault",
    "official_range",
    "open_workers",
    "play_games",
    "play_out",
    "playtest",
]
