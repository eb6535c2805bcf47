"""Every fault that a playtest looks for: its measure, and how large it must be to be noticed."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from mapkit.checks import Code
from mapkit.checks import playtests as codes
from mapkit.playtest.games import Starts
from mapkit.playtest.summary import DEAD
from mapkit.text import Message, msg

Topic: TypeAlias = Literal["starts", "board", "plants", "fuel", "order", "length", "rules"]
# What a measure's subject is. A measure of the whole game has "map".
Part: TypeAlias = Literal["city", "region", "link", "fuel", "plant", "place", "map"]


class Yardstick(NamedTuple):
    name: str
    topic: Topic
    code: Code
    # A key of `MEASURES`.
    measure: str
    part: Part
    # Whether too much is the fault, or too little.
    high: bool
    # The figure at which a table would notice, from the usual one: a fair share of the wins, or
    # else that of the middling official board.
    noticeable: Callable[[float], float]
    # How far beyond the bar a fault must lie for a playtest to go on looking for it. For a share
    # that is too high it is added to the bar, and otherwise it is a fraction of the bar.
    margin: float
    # The fault in a few words, for a list of what was looked for.
    fault: Message
    # What was measured. It may use {subject}, {figure}, {fair} and {games}.
    sentence: Message
    # The games that give it.
    starts: Starts = "both"
    heat: str = ""
    # Whether it is compared with the same fuel or plant on official boards, and not their worst.
    by_subject: bool = False
    # Whether `noticeable` starts from the outer quartile of official boards, not the middle.
    from_quartile: bool = False
    # Among faults of a size, those that are often only another's symptom are told last.
    weight: float = 1.0

    @property
    def is_of_wins(self) -> bool:
        return self.measure in ("region_start", "city_start", "opening", "plant_wins", "leader")


_SYMPTOM = 0.2
_START = msg("A start in {subject} wins {figure} of {games}; a fair share is {fair}.")
_OPENING = msg(
    "Place {subject} in the opening order wins {figure} of {games}; a fair share is {fair}."
)
_REGION_COST = msg("The links to a house in {subject} cost {figure} in {games}.")
_PRICE = msg("A token of {subject} costs {figure} in {games}.")
_ROUNDS = msg("A game lasts {figure} rounds in {games}.")
_SPENDING = msg("A player spends {figure} on links in {games}.")
_WALLS = msg("A player begins {figure} of building turns walled in, in {games}.")

# fmt: off
_ALL = (
    Yardstick(
        "strong-region", "starts", codes.UNFAIR_REGION, "region_start", "region", True,
        lambda fair: fair + 0.15, 0.05,
        msg("a region that is too good a start"), _START, "drawn", "region_start",
    ),
    Yardstick(
        "strong-city", "starts", codes.UNFAIR_CITY, "city_start", "city", True,
        lambda fair: fair + 0.25, 0.1,
        msg("a city that is too good a start"), _START, "drawn", "city_start", weight=2,
    ),
    # A poor start is merely avoided, so it must be far more extreme than a good one.
    Yardstick(
        "hopeless-region", "starts", codes.UNFAIR_REGION, "region_start", "region", False,
        lambda fair: 0.3 * fair, 0.5,
        msg("a region that is a hopeless start"), _START, "drawn", "region_start", weight=0.5,
    ),
    Yardstick(
        "cheap-region", "board", codes.UNUSUAL_REGION_COST, "region_cost", "region", False,
        lambda others: 0.75 * others, 0.1,
        msg("a region whose links cost next to nothing"), _REGION_COST, heat="traffic",
    ),
    Yardstick(
        "dear-region", "board", codes.UNUSUAL_REGION_COST, "region_cost", "region", True,
        lambda others: others / 0.75, 0.1,
        msg("a region whose links nobody can afford"), _REGION_COST, heat="traffic",
    ),
    Yardstick(
        "dead-city", "board", codes.DEAD_CITY, "built", "city", False,
        lambda _: DEAD, 0.5,
        msg("a city that nobody builds"),
        msg("{subject} is built in {figure} of {games}."), "chosen", "built",
    ),
    Yardstick(
        "choke-point", "board", codes.CHOKE_POINT, "toll", "link", True,
        lambda _: 36, 0.1,
        msg("a dear link that cannot be avoided"),
        msg("Players pay {figure} a game for the one link {subject}, in {games}."),
        "chosen", "traffic",
    ),
    Yardstick(
        "dear-links", "board", codes.UNUSUAL_SPENDING, "link_money", "map", True,
        lambda usual: 1.4 * usual, 0.05,
        msg("links that are too dear"), _SPENDING, "chosen", "traffic", weight=_SYMPTOM,
    ),
    Yardstick(
        "cheap-links", "board", codes.UNUSUAL_SPENDING, "link_money", "map", False,
        lambda usual: 0.55 * usual, 0.05,
        msg("links that are too cheap"), _SPENDING, "chosen", "traffic", weight=_SYMPTOM,
    ),
    Yardstick(
        "tight", "board", codes.UNUSUAL_WALLS, "walled_in", "map", True,
        lambda usual: usual + 0.12, 0.03,
        msg("too little room"), _WALLS, "chosen", "city_walled_in", weight=_SYMPTOM,
    ),
    Yardstick(
        "winning-plant", "plants", codes.BARGAIN_PLANT, "plant_wins", "plant", True,
        lambda fair: fair + 0.2, 0.06,
        msg("a plant that wins the game"),
        msg("Whoever buys plant {subject} wins {figure} of {games}; a fair share is {fair}."),
    ),
    # Bots that have learnt a bargain may bid until it no longer wins.
    Yardstick(
        "underpriced-plant", "plants", codes.BARGAIN_PLANT, "plant_premium", "plant", True,
        lambda _: 22, 0.15,
        msg("a plant worth far more than its number"),
        msg("Plant {subject} sells for {figure} more than its number in {games}."), weight=0.5,
    ),
    Yardstick(
        "unwanted-plant", "plants", codes.UNWANTED_PLANT, "plant_bought", "plant", False,
        lambda _: 0.1, 0.5,
        msg("a card of your own that nobody buys"),
        msg("Plant {subject} is bought in {figure} of the {games} in which it is on sale."),
        by_subject=True,
    ),
    Yardstick(
        "scarce-fuel", "fuel", codes.STARVED_FUEL, "shortage", "fuel", True,
        lambda _: 0.2, 0.04,
        msg("a fuel that keeps selling out"),
        msg("The market sells out of {subject} in {figure} of the rounds of {games}."), weight=2,
    ),
    Yardstick(
        "dear-fuel", "fuel", codes.STARVED_FUEL, "price", "fuel", True,
        lambda usual: max(1.2 * usual, usual + 1), 0.04,
        msg("a fuel that is too dear"), _PRICE, by_subject=True, from_quartile=True,
    ),
    Yardstick(
        "cheap-fuel", "fuel", codes.CHEAP_FUEL, "price", "fuel", False,
        lambda usual: min(0.4 * usual, usual - 1.5), 0.1,
        msg("a fuel that costs next to nothing"), _PRICE, by_subject=True, weight=0.5,
    ),
    Yardstick(
        "strong-place", "order", codes.UNFAIR_OPENING, "opening", "place", True,
        lambda fair: fair + 0.15, 0.06,
        msg("a lucky place in the opening order"), _OPENING, "chosen", weight=0.5,
    ),
    Yardstick(
        "weak-place", "order", codes.UNFAIR_OPENING, "opening", "place", False,
        lambda fair: fair - min(0.15, 0.6 * fair), 0.4,
        msg("a hopeless place in the opening order"), _OPENING, "chosen", weight=_SYMPTOM,
    ),
    Yardstick(
        "runaway-leader", "order", codes.RUNAWAY_LEADER, "leader", "map", True,
        lambda fair: fair + 0.35, 0.05,
        msg("a leader who cannot be caught"),
        msg("Whoever leads halfway wins {figure} of {games}; a fair share is {fair}."),
        weight=_SYMPTOM,
    ),
    Yardstick(
        "long", "length", codes.UNUSUAL_LENGTH, "rounds", "map", True,
        lambda usual: 1.2 * usual, 0.02,
        msg("games that are too long"), _ROUNDS, weight=0.5,
    ),
    Yardstick(
        "short", "length", codes.UNUSUAL_LENGTH, "rounds", "map", False,
        lambda usual: 0.8 * usual, 0.02,
        msg("games that are too short"), _ROUNDS, weight=0.5,
    ),
    Yardstick(
        "stalls", "length", codes.GAMES_STALL, "stalls", "map", True,
        lambda _: 0.02, 0.04,
        msg("games that never end"),
        msg("Nobody has ended the game by the round limit in {figure} of {games}."), weight=10,
    ),
)
# fmt: on
YARDSTICKS = {stick.name: stick for stick in _ALL}
