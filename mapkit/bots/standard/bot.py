"""Hands each decision to the module for it, and keeps what has been worked out in this round."""

from typing import Final, final

from mapkit.bots.adaptation import UNADAPTED, Adaptation
from mapkit.bots.dice import Dice
from mapkit.bots.standard import auctions, fuel, sites
from mapkit.bots.standard.appraisal import Appraisal
from mapkit.bots.standard.building import BuildingTurn
from mapkit.bots.standard.outlook import Outlook
from mapkit.bots.standard.weights import TEMPERAMENTS, Weights
from mapkit.bots.survey import survey_of
from mapkit.game.actions import Action, Answer
from mapkit.game.state import Decision, State

_OFFER: Final = Decision.OFFER
_BID: Final = Decision.BID
_BUY: Final = Decision.BUY
_BUILD: Final = Decision.BUILD
_RUN: Final = Decision.RUN
_ALL_WEIGHTS: Final = list(TEMPERAMENTS.values())


@final
class StandardBot:
    """Values plants against fuel prices and the game's stage, and ends the game when it wins."""

    def __init__(
        self, seed: int | str, weights: Weights | None = None, adaptation: Adaptation = UNADAPTED
    ) -> None:
        """Without weights, the seed draws one of the temperaments."""
        self.dice: Final = Dice(seed)
        self.weights: Weights = weights or _ALL_WEIGHTS[self.dice.below(len(_ALL_WEIGHTS))]
        self._starts: Final = adaptation.starts
        self._plants: Final = dict(adaptation.plants)
        self._outlook: Outlook | None = None
        self._appraisal: Appraisal | None = None
        self._building: BuildingTurn | None = None

    def choose(self, state: State) -> Action:
        decision, outlook, player = state.decision, self._outlook, state.players[state.turn]
        if outlook is None or outlook.round != state.round or outlook.player is not player:
            same_game = outlook is not None and outlook.player is player
            survey = outlook.survey if outlook is not None and same_game else survey_of(state)
            outlook = self._outlook = Outlook(state, player, survey, self.weights)
            self._appraisal = self._building = None
        if decision is _BUILD:
            # A house can change what plants supply, where a rule says so.
            if self._building is None or state.rules.modifiers.output:
                self._building = BuildingTurn(state, outlook, self._starts)
            return self._building.build(state, self.dice)
        if decision is _BID or decision is _OFFER:
            appraisal = self._appraisal
            if (
                appraisal is None
                or appraisal.plants is not player.plants
                or appraisal.in_hand != player.money
            ):
                appraisal = self._appraisal = Appraisal(state, outlook, self._plants, self.dice)
            if decision is _BID:
                return auctions.bid(state, appraisal)
            return auctions.offer(state, appraisal)
        if decision is _BUY:
            return fuel.buy(state, outlook)
        if decision is _RUN:
            return fuel.run(state, outlook)
        if decision is Decision.DISCARD:
            # The appraisal from before the purchase knows which plant the new one was to replace.
            appraisal = self._appraisal or Appraisal(state, outlook, self._plants, self.dice)
            return auctions.discard(state, appraisal)
        if decision is Decision.BID_FOR_CARD and state.card_auction is not None:
            # The card may change what plants and houses are worth.
            self._appraisal = self._building = None
            return auctions.bid_for_card(state, outlook, state.card_auction)
        if state.question is not None:
            advised = state.question.advised
            return Answer(advised[self.dice.below(len(advised))])
        return sites.place(state, outlook.survey, self.dice)
