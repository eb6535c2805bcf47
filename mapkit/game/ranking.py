"""Who has won."""

from typing import NamedTuple

from mapkit.game.state import State
from mapkit.game.yields import most_supplied


class Standing(NamedTuple):
    seat: int
    # From 1. Players who are level in everything share a place.
    place: int
    powered: int
    money: int
    cities: int


def ranking(state: State) -> list[Standing]:
    """The winner first: by cities that can be supplied, then money, then cities."""
    scores = [(most_supplied(state, p), p.money, len(p.cities)) for p in state.players]
    ranked = sorted(scores, reverse=True)
    standings = [
        Standing(seat, 1 + ranked.index((powered, money, cities)), powered, money, cities)
        for seat, (powered, money, cities) in enumerate(scores)
    ]
    return sorted(standings, key=lambda standing: standing.place)
