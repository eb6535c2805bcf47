"""A bot that plays at random, against which the others are measured."""

from random import Random

from mapkit.game import Action, State, legal_actions


class RandomBot:
    """Takes any legal action."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, state: State) -> Action:
        # The kind first: among a hundred bids, a pass would hardly ever come up.
        kinds: dict[type, list[Action]] = {}
        for action in legal_actions(state):
            kinds.setdefault(type(action), []).append(action)
        return self.rng.choice(self.rng.choice(list(kinds.values())))
