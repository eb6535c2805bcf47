"""New maps: from the atlas, from a designer's own places or outline, or invented from a seed."""

from mapkit.generator.pipeline import NewMap, generate
from mapkit.generator.request import COST_LEVELS, Request
from mapkit.generator.sites import Site

__all__ = ["COST_LEVELS", "NewMap", "Request", "Site", "generate"]
