"""Choices that a rule leaves to a player, in a game whose `Deal` has them asked.

As a phase is about to end, a rule may set `State.question`. It is told the answer, and may then
ask again. It must change nothing by asking: after a referee's move, the question is put anew.
"""

from typing import Final

from mapkit.errors import IllegalActionError
from mapkit.game import events
from mapkit.game.actions import Action, Answer
from mapkit.game.dealer import Dealer
from mapkit.game.state import Decision, Question, State
from mapkit.text import Message, msg, one_of

_QUESTIONS_DUE: Final = events.QuestionsDue()


def prompt(dealer: Dealer) -> bool:
    """Go on to the next question, or give False if no rule has one."""
    state = dealer.state
    state.question = None
    if state.asks:
        dealer.fire(_QUESTIONS_DUE)
    question = _question(state)
    if question is not None:
        state.turn, state.decision = question.seat, Decision.ANSWER
    return question is not None


def refusal(question: Question, choice: str) -> Message | None:
    if choice in question.choices:
        return None
    if question.of_cities:
        return question.bars.get(choice) or msg("{city} is not in the play area.", city=choice)
    return msg("The answer must be {choices}.", choices=one_of(list(question.choices)))


def legal_actions(question: Question) -> list[Action]:
    return [Answer(choice) for choice in question.choices]


def apply(dealer: Dealer, answer: Answer) -> None:
    question = dealer.state.question
    assert question is not None
    if (reason := refusal(question, answer.choice)) is not None:
        raise IllegalActionError(reason)
    dealer.state.question = None
    dealer.signal(events.Answered(question.seat, question.rule, answer.choice))


def _question(state: State) -> Question | None:
    # A function, or the type checker would hold that the hooks cannot have set it.
    return state.question
