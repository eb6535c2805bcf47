"""The strongest bot: it plays each of its options out many times before it chooses."""

from random import Random

from mapkit.bots.expert.options import Option, options
from mapkit.bots.expert.search import best_option
from mapkit.bots.standard import StandardBot
from mapkit.bots.standard.weights import STEADY
from mapkit.game import Action, Player, State

# Actions simulated for one decision. A count and not a time, so that a seed repeats.
BUDGET = 30_000


class ExpertBot:
    """Starts from what `standard` would do, and departs from it where simulation says so."""

    def __init__(self, rng: Random, budget: int = BUDGET) -> None:
        self.rng, self.budget = rng, budget
        # The option in hand, which may cover a whole auction or turn of building.
        self._option: Option | None = None
        self._chosen_for: tuple[Player, int] | None = None

    def choose(self, state: State) -> Action:
        if self._option and self._chosen_for:
            player, round = self._chosen_for
            if player is state.player and round == state.round and (action := self._option(state)):
                return action
        found = options(state, self.rng)
        self._option = best_option(state, found, self.budget, self.rng)
        self._chosen_for = (state.player, state.round)
        return self._option(state) or StandardBot(self.rng.getrandbits(32), STEADY).choose(state)
