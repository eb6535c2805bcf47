"""Races options against each other, in games that `standard` bots play out on guessed piles."""

from collections.abc import Sequence
from math import fsum, sqrt
from random import Random

from mapkit.bots.expert.options import Option
from mapkit.bots.merit import merits
from mapkit.bots.standard import StandardBot
from mapkit.bots.standard.weights import STEADY
from mapkit.game import STEP3_CARD, Game, Plant, State, deal
from mapkit.game.plants import Card

# A guessed pile comes from a fresh deal, which removes other plants unseen than the real deal did,
# so it may be short. Up to this many further deals supply the missing plants.
_DEALS = 3


def guess_pile(state: State, rng: Random) -> list[Card]:
    """A pile that the players could not tell from the real one. The top card is first."""
    rules, area, seen = state.rules, state.network.area, set(state.seen)
    drawn = state.cards_drawn
    past_card = state.step == 3 or state.step3_due or state.step3_card_shown
    pile: list[Card] = [
        card
        for card in deal(rules, area, rng.getrandbits(32)).pile
        if (not past_card if isinstance(card, str) else card not in seen and card not in drawn)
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
    return [*state.revealed, *[card for card in pile if card not in state.revealed]]


# Each guess at the pile plays every option once. Poor options are dropped after every `_HEAT`
# guesses, and no decision gets more than `_MOST_GUESSES`.
_HEAT, _MOST_GUESSES = 6, 150
# An option is dropped when it is so many standard errors behind the best.
_BEHIND = 1.5
# The merit that `standard`'s choice is given in advance. It counts for less as games add up.
_HEAD_START = 0.6
# A game that is played out for longer is judged as it stands.
_LONGEST = 1000
# What it costs to set a game up and to judge it, counted in actions.
_OVERHEAD = 15
# An action costs twice as much time in a play area with so many cities.
_SLOW_AREA = 150


def best_option(state: State, options: Sequence[Option], budget: int, rng: Random) -> Option:
    """The option that scores best. All meet the same piles and rivals, so luck mostly cancels."""
    scores: dict[int, list[float]] = {index: [] for index in range(len(options))}
    left = budget / (1 + len(state.houses) / _SLOW_AREA)

    def total(index: int) -> float:
        return fsum(scores[index]) + (0 if index else _HEAD_START)

    for guess in range(1, _MOST_GUESSES + 1):
        if len(scores) == 1 or left <= 0:
            break
        pile, seed = guess_pile(state, rng), rng.getrandbits(32)
        for index, row in scores.items():
            merit, actions = _play_out(state, options[index], pile, seed)
            row.append(merit)
            left -= actions + _OVERHEAD
        if guess % _HEAT == 0:
            best = max(scores, key=total)
            scores = {
                index: row
                for index, row in scores.items()
                if index == best or not _beaten(row, scores[best], total(best) - total(index))
            }
    return options[max(scores, key=total)]


def _beaten(row: list[float], best: list[float], gap: float) -> bool:
    differences = [theirs - ours for ours, theirs in zip(row, best, strict=True)]
    mean = fsum(differences) / len(differences)
    return gap >= _BEHIND * sqrt(fsum([(each - mean) ** 2 for each in differences]))


def _play_out(state: State, option: Option, pile: Sequence[Card], seed: int) -> tuple[float, int]:
    """The deciding player's merit after taking this option, and how many actions that took."""
    game, me = Game.supposing(state, pile, seed), state.turn
    bots = [StandardBot(seed + p.seat, STEADY if p.seat == me else None) for p in state.players]
    now, actions = game.state, game.actions
    while not game.over:
        if now.turn != me:
            game.apply(bots[now.turn].choose(now))
        elif now.round == state.round and (action := option(now)):
            game.apply(action)
        else:
            break
    while not game.over and len(actions) < _LONGEST:
        game.apply(bots[now.turn].choose(now))
    return merits(now)[me], len(actions)
