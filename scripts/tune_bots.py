"""Tunes the standard bot's weights by self-play, and writes them into its table.

An evolution strategy: every seat of every game plays with its own random variation of the table,
and the table drifts towards the variations that finish ahead. It goes on from the table as it is.
"""

import argparse
import math
import re
from collections.abc import Sequence
from dataclasses import astuple, fields
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

import mapkit
from mapkit.bots.merit import merits
from mapkit.bots.standard import StandardBot, Weights
from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import board_names
from mapkit.game import Ruleset
from mapkit.play import playable_counts, playable_rules, start_game

SOURCE = Path(mapkit.__file__).with_name("bots") / "standard" / "weights.py"
# Each weight's name and spread, read from the source because a compiled class keeps no `Annotated`.
DECLARATION = re.compile(r"(?m)^    (\w+): Annotated\[float, (.+?)\]")
DECLARED = dict(DECLARATION.findall(SOURCE.read_text(encoding="utf-8")))
NAMES = [field.name for field in fields(Weights)]
SPREADS = np.array([DECLARED[name] for name in NAMES], dtype=float)
# How often each player count is played.
PLAYERS = {2: 1, 3: 3, 4: 8, 5: 3, 6: 1}
# The share of each weight's spread that a variation has.
BOLDNESS = 0.8
BATCH = 100
# Games in a row on one board, which keeps its tables in the processor's cache.
RUN = 10
# Weights that the bot divides by, or that mean nothing below this.
LEAST = {"markup": 0.5, "alarm": 0.05, "eagerness": 0.1, "closing_rate": 1.0, "race_doubt": 0.002}
LEAST |= dict.fromkeys(["fuel_burnt", "under_reserve", "over_reserve", "push_purse"], 0.0)
LEAST |= dict.fromkeys(["race_sharpness", "race_win", "race_city"], 0.0)
FLOORS = np.array([LEAST.get(name, -math.inf) for name in NAMES])


def rewards(rules: Ruleset, tables: Sequence[Weights], seed: int) -> np.ndarray:
    """For each seat, its merit less the table's mean."""
    bots = [StandardBot(seed + seat, table) for seat, table in enumerate(tables)]
    game = start_game(rules, seed)
    state = game.state
    while not game.over:
        game.apply(bots[state.turn].choose(state))
    found = np.array(merits(state))
    return found - fmean(found)


def tune(games: int, rate: float, seed: int) -> np.ndarray:
    """The mean of the tables of the second half of the run."""
    chance, noise = Random(seed), np.random.default_rng(seed)
    boards = [load_map(name) for name in board_names()]
    tables = [(playable_rules(b, n), PLAYERS[n]) for b in boards for n in playable_counts(b)]
    rulesets, shares = zip(*tables, strict=True)
    mean, history = np.array(astuple(Weights()), dtype=float), []
    batches = max(1, games // BATCH)
    for batch in range(batches):
        slope = np.zeros_like(mean)
        for rules in chance.choices(rulesets, shares, k=BATCH // RUN):
            for _ in range(RUN):
                moves = noise.standard_normal((rules.players, len(mean)))
                rows = np.maximum(FLOORS, mean + BOLDNESS * SPREADS * moves).tolist()
                got = rewards(rules, [Weights(*row) for row in rows], chance.getrandbits(48))
                slope += got @ moves / rules.players
        mean = np.maximum(FLOORS, mean + rate * (1 - batch / batches / 2) * SPREADS * slope / BATCH)
        history.append(mean)
        print(f"\r{(batch + 1) * BATCH:,} of {games:,} games", end="", flush=True)
    print()
    return np.mean(history[len(history) // 2 :], axis=0)


def write(values: np.ndarray) -> None:
    text = SOURCE.read_text(encoding="utf-8")
    for name, spread, value in zip(NAMES, SPREADS, values.tolist(), strict=True):
        rounded = round(value, 1 - math.floor(math.log10(spread or 1)))
        text = re.sub(rf"(?m)^(    {name}: .* = ).*$", rf"\g<1>{rounded}", text)
    SOURCE.write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--rate", type=float, default=3.0, help="how fast the table drifts")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    write(tune(options.games, options.rate, options.seed))


if __name__ == "__main__":
    main()
