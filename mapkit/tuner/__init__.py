"""Proposes a few cost changes that balance a map, and tests them on games it has not seen."""

from mapkit.tuner.changes import Change, Step, with_steps
from mapkit.tuner.pipeline import tune
from mapkit.tuner.remedy import Remedy
from mapkit.tuner.remedy_trial import find_remedy
from mapkit.tuner.report import Row, Tuning
from mapkit.tuner.targets import Targets
from mapkit.tuner.trials import CancelledError

__all__ = [
    "CancelledError",
    "Change",
    "Remedy",
    "Row",
    "Step",
    "Targets",
    "Tuning",
    "find_remedy",
    "tune",
    "with_steps",
]
