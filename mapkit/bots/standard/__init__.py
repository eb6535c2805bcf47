"""The default bot: rules of thumb, with their weights in one table.

It knows no special rule by name. It asks `prices` and `yields` what things cost and earn.
"""

from mapkit.bots.standard.bot import StandardBot
from mapkit.bots.standard.weights import TEMPERAMENTS, Weights

__all__ = ["TEMPERAMENTS", "StandardBot", "Weights"]
