"""The auction of a rule's card. It interrupts the phase in which the card is drawn.

Players speak in player order. The first bid is at least the card's lowest, and a pass is final.
"""

from dataclasses import replace

from mapkit.errors import IllegalActionError
from mapkit.game import events
from mapkit.game.actions import Action, Answer, Bid, Pass
from mapkit.game.dealer import Dealer
from mapkit.game.events import Phase
from mapkit.game.phases import questions
from mapkit.game.plants import Plant, RuleCard
from mapkit.game.state import CardAuction, Decision, Player, Question, State
from mapkit.text import msg


def cards_of(state: State, player: Player) -> list[tuple[RuleCard, Plant | None]]:
    """The cards that a player owns, each with the plant that it lies on, if any."""
    held = [c for c in state.cards_drawn if state.memory.get(c.owner_key, 0) >> player.seat & 1]
    ranked = {plant.rank: plant for plant in player.plants}
    return [(card, ranked.get(state.memory.get(card.plant_key, -1))) for card in held]


def prompt(dealer: Dealer) -> bool:
    """Go on to the next decision about a card, or give False if there is none."""
    state = dealer.state
    while state.card_auction is not None or _begin(state):
        auction = state.card_auction
        assert auction is not None
        state.question = None
        if auction.rivals:
            state.turn, state.decision = auction.rivals[0], Decision.BID_FOR_CARD
            if _can_bid(state.player, auction):
                return True
            state.card_auction = replace(auction, rivals=auction.rivals[1:])
            continue
        plants = _hosts(state.players[auction.leader]) if auction.leader is not None else []
        if auction.leader is not None and auction.card.on_plant and len(plants) > 1:
            state.turn, state.decision = auction.leader, Decision.ANSWER
            state.question = _which_plant(auction.card, auction.leader, plants)
            return True
        _finish(dealer, auction, plants[0] if plants else None)
    return False


def legal_actions(state: State, auction: CardAuction) -> list[Action]:
    actions: list[Action] = [Pass()]
    return actions + [Bid(bid) for bid in range(auction.bid + 1, state.player.money + 1)]


def apply(dealer: Dealer, action: Bid | Pass) -> None:
    state, player = dealer.state, dealer.state.player
    auction = state.card_auction
    assert auction is not None
    if isinstance(action, Pass):
        state.card_auction = replace(auction, rivals=auction.rivals[1:])
        dealer.remark(msg("{player} passes."), player.seat)
        return
    if action.amount <= auction.bid:
        raise IllegalActionError(msg("A bid must be at least {bid}.", bid=auction.bid + 1))
    if action.amount > player.money:
        raise IllegalActionError(
            msg("A bid of {bid} is more than {cash}.", bid=action.amount, cash=player.cash())
        )
    rivals = auction.rivals[1:] + (() if auction.leader is None else (auction.leader,))
    state.card_auction = replace(auction, bid=action.amount, leader=player.seat, rivals=rivals)
    dealer.remark(msg("{player} bids {bid}.", bid=action.amount), player.seat)


def apply_answer(dealer: Dealer, answer: Answer) -> None:
    state = dealer.state
    auction, question = state.card_auction, state.question
    assert auction is not None and question is not None
    if (reason := questions.refusal(question, answer.choice)) is not None:
        raise IllegalActionError(reason)
    state.question = None
    _finish(dealer, auction, next(p for p in _hosts(state.player) if p.label == answer.choice))


def _begin(state: State) -> bool:
    """A plant's auction, a discard or a question is finished first."""
    if not state.cards_due or state.phase is Phase.SETUP or state.over:
        return False
    if state.auction is not None or state.newest is not None or state.question is not None:
        return False
    card, state.cards_due = state.cards_due[0], state.cards_due[1:]
    lowest = card.lowest_bid or 0
    state.card_auction = CardAuction(
        card, lowest - 1, None, state.order, state.decision, state.turn
    )
    return True


def _hosts(player: Player) -> list[Plant]:
    return [plant for plant in player.plants if plant.counts_for_limit]


def _can_bid(player: Player, auction: CardAuction) -> bool:
    return player.money > auction.bid and (not auction.card.on_plant or bool(_hosts(player)))


def _which_plant(card: RuleCard, seat: int, plants: list[Plant]) -> Question:
    ask = msg('Which plant gets the card "{title}"?', title=card.title)
    choices = {plant.label: msg("Plant {plant}", plant=plant) for plant in plants}
    # The highest is likely to be kept the longest.
    return Question(card.rule, seat, ask, choices, (plants[-1].label,), False, {})


def _finish(dealer: Dealer, auction: CardAuction, plant: Plant | None) -> None:
    state, card, seat = dealer.state, auction.card, auction.leader
    state.card_auction, state.decision, state.turn = None, auction.decision, auction.turn
    # Only a referee can have taken the leader's money or plants.
    if seat is None or state.players[seat].money < auction.bid or (card.on_plant and not plant):
        dealer.remark(msg('Nobody buys the card "{title}". It leaves the game.', title=card.title))
        return
    state.players[seat].money -= auction.bid
    state.memory[card.owner_key] = 1 << seat
    bought = events.CardBought(seat, card, auction.bid)
    dealer.record(bought)
    if card.on_plant and plant is not None:
        state.memory[card.plant_key] = plant.rank
        dealer.remark(msg("{player} puts it on plant {plant}.", plant=plant), seat)
    dealer.signal(bought)
