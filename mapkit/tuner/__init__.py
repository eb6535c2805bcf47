"""Proposes a few changes that balance a map, and tests them on games it has not seen."""

from mapkit.tuner.alterations import Alteration, LinkCost, altered
from mapkit.tuner.changes import Change
from mapkit.tuner.mending import remedies_for
from mapkit.tuner.pipeline import tune
from mapkit.tuner.remedy import Remedy
from mapkit.tuner.remedy_trial import find_remedy
from mapkit.tuner.report import Row, Tuning
from mapkit.tuner.targets import Targets
from mapkit.tuner.trials import CancelledError

__all__ = [
    "Alteration",
    "CancelledError",
    "Change",
    "LinkCost",
    "Remedy",
    "Row",
    "Targets",
    "Tuning",
    "altered",
    "find_remedy",
    "remedies_for",
    "tune",
]
