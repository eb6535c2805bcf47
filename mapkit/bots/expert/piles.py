"""Guesses at the pile, from what every player knows: the set-up rules and the cards shown."""

from random import Random

from mapkit.game import STEP3_CARD, Plant, State, deal
from mapkit.game.plants import Card

# A trial deal removes other plants unseen than the real one did. So many more may fill the gaps.
_DEALS = 3


def guess_pile(state: State, rng: Random) -> list[Card]:
    """A pile that the players could not tell from the real one. The top card is first."""
    rules, area, seen = state.rules, state.network.area, set(state.seen)
    past_card = state.step == 3 or state.step3_due or state.step3_card_shown
    pile: list[Card] = [
        card
        for card in deal(rules, area, rng.getrandbits(32)).pile
        if (card not in seen if isinstance(card, Plant) else not past_card)
    ]
    size = state.pile_size - len(state.buried)
    for _ in range(_DEALS):
        if len(pile) >= size:
            break
        other = deal(rules, area, rng.getrandbits(32))
        spare = [p for p in (*other.pile, *other.market) if isinstance(p, Plant) and p not in seen]
        for plant in spare:
            if len(pile) < size and plant not in pile:
                above = pile.index(STEP3_CARD) if STEP3_CARD in pile else len(pile)
                pile.insert(rng.randint(0, above), plant)
    plants = [card for card in pile if isinstance(card, Plant)]
    for plant in rng.sample(plants, max(0, min(len(plants), len(pile) - size))):
        pile.remove(plant)
    pile += state.buried
    if past_card:
        rng.shuffle(pile)
    return pile
