"""Before the first round: cities that a rule has the players choose.

The rule asks by setting `State.city_choice` and `State.waiting`, and is told each answer.
"""

from mapkit.errors import IllegalActionError
from mapkit.game import events
from mapkit.game.actions import Action, Place
from mapkit.game.dealer import Dealer
from mapkit.game.state import Decision, State
from mapkit.text import Message, msg


def place_refusal(state: State, city: int) -> Message | None:
    choice = state.city_choice
    return msg("There is no city to choose.") if choice is None else choice.bars[city]


def places(state: State) -> list[int]:
    return [city for city in range(len(state.houses)) if place_refusal(state, city) is None]


def begin(state: State) -> None:
    state.decision = Decision.PLACE
    if not places(state):
        state.waiting = ()


def legal_actions(state: State) -> list[Action]:
    return [Place(state.network.names[city]) for city in places(state)]


def apply(dealer: Dealer, action: Place) -> None:
    state = dealer.state
    city = state.network.index.get(action.city)
    if city is None:
        raise IllegalActionError(msg("{city} is not in the play area.", city=action.city))
    if reason := place_refusal(state, city):
        raise IllegalActionError(reason)
    dealer.signal(events.CityChosen(state.turn, city))
    state.waiting = state.waiting[1:] if places(state) else ()
