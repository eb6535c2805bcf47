"""The interface of a bot."""

from typing import Protocol

from mapkit.game import Action, State


class Bot(Protocol):
    def choose(self, state: State) -> Action:
        """A legal action for `state.player`. It may take over a seat at any decision."""
