"""Self-play in which `standard` learns a map's best starts and what its plants are worth.

In a practice game some seats start in a city drawn by lot, and every seat thinks a little more or
less of each plant, also by lot. So a difference in their results is the city's or the plant's
doing, and not that of whoever tends to get it.
"""

from collections.abc import Callable, Iterable, Sequence
from math import fsum, sqrt
from random import Random
from typing import Final, NamedTuple

from mapkit.bots.adaptation import UNADAPTED, Adaptation
from mapkit.bots.merit import merits
from mapkit.bots.standard import StandardBot
from mapkit.bots.standard.sites import remoteness
from mapkit.bots.standard.weights import TUNED
from mapkit.bots.survey import survey_of
from mapkit.game import Game, State, events

ROUNDS: Final = 6
GAMES_A_ROUND: Final = 400

# The share of seats that try a start drawn by lot, and a worth that outweighs all else.
_EXPLORERS: Final = 0.5
_IRRESISTIBLE: Final = 1000.0
# How much more or less a seat thinks of a plant.
_TRIAL: Final = 8.0
# The standard deviation of a seat's merit.
_LUCK: Final = 0.33
# A result is believed only as far as it lies beyond so many standard errors.
_START_DOUBT: Final = 2.0
_PLANT_DOUBT: Final = 2.0
# The worth of a start that gains a whole merit, and of a plant whose keener bidders do.
_START_WORTH: Final = 350.0
_PLANT_WORTH: Final = 400.0


class Lesson(NamedTuple):
    """What one practice game showed, in merit."""

    # Each start, and how much better its seat did than the city's looks promised.
    starts: tuple[tuple[str, float], ...]
    # Each plant that was sold, and how much better a seat did for being keen on it.
    plants: tuple[tuple[str, float], ...]
    players: int


def practise(game: Game, adaptation: Adaptation, seed: int) -> Lesson:
    """Play a game that has just started to its end."""
    state, rng = game.state, Random(f"{seed}/practice")
    seats = range(len(state.players))
    labels = dict.fromkeys([plant.label for plant in state.rules.plants_in(state.network.area)])
    # Half of the seats are keen on each plant, and the others are cool.
    ways = [[1 if (seat + turn) % len(seats) % 2 else -1 for seat in seats] for turn in seats]
    ways += [rng.sample(way, len(way)) for way in ways * 3]
    ways += [[-sign for sign in way] for way in ways]
    keenness = {label: rng.choice(ways) for label in labels}
    known, bots = dict(adaptation.plants), []
    for seat in seats:
        starts = adaptation.starts
        if rng.random() < _EXPLORERS:
            starts += ((rng.choice(state.network.names), _IRRESISTIBLE),)
        plants = [(p, known.get(p, 0.0) + _TRIAL * signs[seat]) for p, signs in keenness.items()]
        bots.append(StandardBot(f"{seed}/{seat}", None, Adaptation(starts, tuple(plants))))
    while not game.over:
        game.apply(bots[state.turn].choose(state))

    results = _centred(merits(state))
    sold = [event.plant.label for event in game.log if isinstance(event, events.PlantBought)]
    gains = [
        (label, fsum([results[seat] * keenness[label][seat] for seat in seats]) / len(seats))
        for label in sold
        if label in keenness
    ]
    return Lesson(_start_results(state, results), tuple(gains), len(seats))


def learn(adaptation: Adaptation, lessons: Sequence[Lesson]) -> Adaptation:
    """The adaptation after a round of games that were played with this one."""
    if not lessons:
        return adaptation
    starts = _added(adaptation.start_results, [r for lesson in lessons for r in lesson.starts])
    plants = _added(adaptation.plant_results, [r for lesson in lessons for r in lesson.plants])
    start_worths = [
        (city, round(_START_WORTH * gain, 1))
        for city, count, total in starts
        if (gain := _believed(count, total, _START_DOUBT * _LUCK))
    ]
    # A plant's results say which way its worth should move from where it stands, so they are
    # spent once it has moved.
    worths, unspent = dict(adaptation.plants), []
    for label, count, total in plants:
        if gain := _believed(count, total, _PLANT_DOUBT * _LUCK / sqrt(lessons[0].players - 1)):
            step = max(-2 * _TRIAL, min(_PLANT_WORTH * gain, 2 * _TRIAL))
            worths[label] = round(worths.get(label, 0.0) + step, 1)
        else:
            unspent.append((label, count, total))
    games = adaptation.games + len(lessons)
    return Adaptation(
        tuple(start_worths), tuple(sorted(worths.items())), games, starts, tuple(unspent)
    )


def adapt(
    start: Callable[[int], Game], seed: int = 0, rounds: int = ROUNDS, games: int = GAMES_A_ROUND
) -> Adaptation:
    """All the rounds in this process. `start` gives a new game for a seed."""
    adaptation = UNADAPTED
    for round in range(rounds):
        seeds = [practice_seed(seed, round * games + game) for game in range(games)]
        adaptation = learn(adaptation, [practise(start(n), adaptation, n) for n in seeds])
    return adaptation


def practice_seed(seed: int, number: int) -> int:
    """The seed of a practice game, counted through all rounds. No measured game has it."""
    return Random(f"{seed}/practice/{number}").getrandbits(62) | 1 << 62


def _start_results(state: State, results: list[float]) -> tuple[tuple[str, float], ...]:
    survey, names = survey_of(state), state.network.names
    started = [player for player in state.players if player.cities]
    looks = _centred([remoteness(survey, TUNED, player.cities[0]) for player in started])
    return tuple(
        (names[player.cities[0]], results[player.seat] + burden / _START_WORTH)
        for player, burden in zip(started, looks, strict=True)
    )


def _centred(values: list[float]) -> list[float]:
    total = fsum(values)
    return [value - total / len(values) for value in values]


def _added(
    sums: Iterable[tuple[str, float, float]], results: Iterable[tuple[str, float]]
) -> tuple[tuple[str, float, float], ...]:
    """Sorted and summed exactly, so that the order of the results changes nothing."""
    counts = {name: count for name, count, _ in sums}
    values = {name: [total] for name, _, total in sums}
    for name, value in results:
        counts[name] = counts.get(name, 0.0) + 1.0
        values.setdefault(name, []).append(value)
    return tuple((name, counts[name], fsum(values[name])) for name in sorted(counts))


def _believed(count: float, total: float, doubt: float) -> float:
    """The mean, shrunk towards 0: wholly within its margin, and hardly at all far beyond it."""
    mean, margin = total / count, doubt / sqrt(count)
    return mean - margin * margin / mean if abs(mean) > margin else 0.0
