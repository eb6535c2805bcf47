"""Shows that `standard` beats the same bot kept ignorant of a designer's own rule.

Four players on Germany, with one rule at a time. On each seed, one seat plays once knowing the rule
and once not. Its three rivals never know it. The engine applies the rule to all.
"""

import argparse
import secrets
import sys
from dataclasses import replace
from math import sqrt
from statistics import fmean, stdev

from mapkit.bots import Bot, make_bot
from mapkit.formats.mapfile import load_map, map_text, parse_map
from mapkit.game import Action, Decision, Pass, Ruleset, State, ranking
from mapkit.play import playable_rules, start_game
from mapkit.playtest import play_out

# Every game is played on an area with these.
CITIES = ("Kassel", "Essen", "Hannover")
RULES = {
    "Bonus: 25 for building in Kassel": "when: building, where: {cities: Kassel}, then: {gain: 25}",
    "Bonus: 40 for first linking Essen and Hannover": (
        "when: linking, who: first-to-do-it, where: {cities: [Essen, Hannover]}, then: {gain: 40}"
    ),
    "Toll: 15 for building in Kassel, Essen or Hannover": (
        "when: building, where: {cities: [Kassel, Essen, Hannover]}, then: {pay: 15}"
    ),
    "Output: ecological plants supply 2 more": (
        "where: {kinds: ecological}, then: {change: output, more: 2}"
    ),
    "Plant: 6 more income for owning a uranium plant": (
        "if: {owns: uranium}, then: {change: income, more: 6}"
    ),
    "Card: an auctioned card adds 1 to a plant's output": (
        "card: {kind: auction, on_plant: true}, then: {change: output, more: 1}"
    ),
}


class Ignorant:
    """A bot that is shown the game without the rule."""

    def __init__(self, bot: Bot, plain: Ruleset) -> None:
        self.bot, self.plain = bot, plain

    def choose(self, state: State) -> Action:
        if state.decision is Decision.BID_FOR_CARD:
            return Pass()
        in_force, state.rules = state.rules, self.plain
        action = self.bot.choose(state)
        state.rules = in_force
        # What it worked out without the rule must not reach the engine.
        for player in state.players:
            player.known_fleet = None
        return action


def wins(rules: Ruleset, plain: Ruleset, seed: int, knows: bool) -> float:
    areas = [area for area in plain.play_areas.areas if set(CITIES) <= set(area.cities)]
    bots = [make_bot("standard", f"{seed}/{seat}") for seat in range(4)]
    bots[knows:] = [Ignorant(bot, plain) for bot in bots[knows:]]
    game = play_out(start_game(rules, seed, areas[seed % len(areas)]), bots)
    winners = [standing.seat for standing in ranking(game.state) if standing.place == 1]
    return (0 in winners) / len(winners)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="else fresh")
    run, missed = parser.parse_args(), False
    board = replace(load_map("germany"), accept=())
    plain, seeds = playable_rules(board, 4), range(run.seed, run.seed + run.games)
    print(f"Seed {run.seed}, {run.games} games each way. Wins: knowing, ignorant, and the gain.")
    for title, rule in RULES.items():
        text = f"{map_text(board)}\nrules:\n  - own-rule: {{title: Trial, {rule}}}\n"
        rules = playable_rules(parse_map(text), 4)
        knowing, ignorant = (
            [wins(rules, plain, n, knows) for n in seeds] for knows in (True, False)
        )
        gains = [one - other for one, other in zip(knowing, ignorant, strict=True)]
        gain, margin = fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains))
        missed |= gain <= margin
        figures = f"{fmean(knowing):6.1%}{fmean(ignorant):7.1%}{gain:+8.1%} ± {margin:.1%}"
        print(f"{title:<54}{figures}  {'shown' if gain > margin else 'NOT SHOWN'}", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
