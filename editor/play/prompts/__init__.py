"""What the table asks at each decision."""

from editor.play.prompts.auction import BidPrompt, DiscardPrompt, OfferPrompt
from editor.play.prompts.building import BuildPrompt, PlacePrompt
from editor.play.prompts.bureaucracy import RunPrompt
from editor.play.prompts.cards import CardBidPrompt, CardPlantPrompt
from editor.play.prompts.fuel import FuelPrompt, TokenPrompt
from editor.play.prompts.prompt import Prompt
from editor.play.prompts.questions import (
    AnswerPrompt,
    CityAnswerPrompt,
    RobotBidPrompt,
    SteerPrompt,
)
from editor.play.prompts.referee import RefereePrompt
from editor.play.prompts.spectator import Ending, Watching
from editor.play.session import Session
from mapkit.game import Decision
from mapkit.game.interventions import BID
from mapkit.game.prices import tokens_a_turn

__all__ = ["Ending", "Prompt", "RefereePrompt", "prompt_for"]

_PROMPTS: dict[Decision, type[Prompt]] = {
    Decision.PLACE: PlacePrompt,
    Decision.OFFER: OfferPrompt,
    Decision.BID: BidPrompt,
    Decision.BID_FOR_CARD: CardBidPrompt,
    Decision.DISCARD: DiscardPrompt,
    Decision.BUY: FuelPrompt,
    Decision.BUILD: BuildPrompt,
    Decision.RUN: RunPrompt,
}


def prompt_for(session: Session) -> Prompt:
    state = session.state
    if state.over:
        return Ending(session)
    if session.refereeing:
        return RefereePrompt(session)
    if not session.asks_a_person:
        return Watching(session)
    if session.say:
        return RobotBidPrompt(session) if session.say.how == BID else SteerPrompt(session)
    if state.question and state.card_auction:
        return CardPlantPrompt(session)
    if state.question:
        return CityAnswerPrompt(session) if state.question.of_cities else AnswerPrompt(session)
    if state.decision is Decision.BUY and tokens_a_turn(state, state.player) == 1:
        return TokenPrompt(session)
    return _PROMPTS[state.decision](session)
