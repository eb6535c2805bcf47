"""The engine: a deterministic state machine that names no board and no special rule.

A special rule reaches it as records (`effects`). Whoever needs a price or another figure asks
the queries in `prices` and `yields`, and all that happens comes back as `events`.

mypyc compiles most of this package, and it also runs as it is. That explains some habits:

- Classes that a game makes by the hundred write out their `__init__`, because a dataclass's own is
  not compiled. They are marked `acyclic`, which spares the garbage collector from tracking them.
- Busy functions read members of enumerations from `Final` names: Python looks them up slowly.
- They write `row[n] = row[n] + 1`, and search by a loop, where mypyc would leave `+=` or `in` to
  Python.
"""

from mapkit.game.actions import (
    Action,
    Answer,
    Bid,
    Build,
    Buy,
    Decline,
    Discard,
    Done,
    Offer,
    Pass,
    Place,
    Run,
)
from mapkit.game.areas import PlayArea
from mapkit.game.events import Phase
from mapkit.game.fuel import NO_FUEL, Fuel
from mapkit.game.game import Deal, Game, deal, legal_actions
from mapkit.game.interventions import GiveMoney, MoveFuel, MovePlant, PlaceHouse, RemoveHouse
from mapkit.game.plants import STEP3_CARD, Plant
from mapkit.game.ranking import Standing, ranking
from mapkit.game.ruleset import Ruleset
from mapkit.game.state import NO_PERKS, Decision, Perks, Player, State

__all__ = [
    "NO_FUEL",
    "NO_PERKS",
    "STEP3_CARD",
    "Action",
    "Answer",
    "Bid",
    "Build",
    "Buy",
    "Deal",
    "Decision",
    "Decline",
    "Discard",
    "Done",
    "Fuel",
    "Game",
    "GiveMoney",
    "MoveFuel",
    "MovePlant",
    "Offer",
    "Pass",
    "Perks",
    "Phase",
    "Place",
    "PlaceHouse",
    "Plant",
    "PlayArea",
    "Player",
    "RemoveHouse",
    "Ruleset",
    "Run",
    "Standing",
    "State",
    "deal",
    "legal_actions",
    "ranking",
]
