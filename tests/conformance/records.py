"""Reads the games recorded on boardgamers/powergrid, and sets our engine up as they began."""

import json
import os
import unicodedata
from dataclasses import replace
from functools import cache
from pathlib import Path

import networkx as nx

from mapkit.formats.mapfile import load_map
from mapkit.game import STEP3_CARD, Deal, Game
from mapkit.game.fuel import Market
from mapkit.model import Recharged
from mapkit.rules import ruleset, with_edition
from tests.conformance.departures import UNMARKED
from tests.shared import SHARED

FOLDER = Path(os.environ.get("MAPKIT_REFERENCE_GAMES") or SHARED / "reference-games" / "games")
# The records' spellings that differ from ours by more than accents, case and punctuation.
SPELLINGS = json.loads(Path(__file__).with_name("spellings.json").read_text(encoding="utf-8"))


@cache
def board_of(name, edition):
    """The peer plays Recharged without the Trust."""
    board = load_map(name)
    changes = board.recharged or Recharged()
    changes = replace(changes, without=(*changes.without, "trust"))
    return with_edition(replace(board, recharged=changes), edition)


def folded(name):
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


class Record:
    def __init__(self, path):
        self.first, *rest = map(json.loads, path.read_text(encoding="utf-8").splitlines())
        self.lines = list(enumerate(rest, start=2))
        self.marks = self.first["departures"] + UNMARKED.get(path.name, [])
        self.board = board_of(self.first["board"], self.first["edition"])
        self._cities = {folded(city): city for city in self.board.city_named}

    def city(self, name):
        return SPELLINGS.get(self.first["board"], {}).get(name) or self._cities[folded(name)]

    def rules(self):
        """The shipped map's rules, with the tables of the first line."""
        first = self.first
        rules = ruleset(self.board, first["players"])
        sides = ["_north", ""] if "market_north" in first else [""]
        rules.markets = [
            Market(
                market.name,
                tuple(map(tuple, four(first[f"tracks{side}"], []))),
                four(first[f"market{side}"]),
                tuple(map(four, first[f"resupply{side}"])),
            )
            for market, side in zip(rules.markets, sides, strict=True)
        ]
        rules.money, rules.income = first["money"], tuple(first["income"])
        rules.step2_cities, rules.end_cities = first["step2_cities"], first["end_cities"]
        rules.plant_limit = first["max_plants"]
        return rules

    def game(self, rules):
        first = self.first
        cities = set(map(self.city, first["cities"]))
        area = next((a for a in rules.play_areas.areas if set(a.cities) == cities), None)
        if area is None:
            # The peer tests regions and not cities, so it may leave a city stranded.
            assert rules.joined == "whole", "not a play area"
            assert not nx.is_connected(rules.board.graph.subgraph(cities)), "not a play area"
            area = rules.area_finder.area_of_cities(cities)
        cards = {plant.number: plant for plant in rules.plants_in(area)} | {"step3": STEP3_CARD}
        dealt = Deal(
            area,
            tuple(first["order"]),
            tuple(cards[number] for number in first["current"] + first["future"]),
            tuple(cards[number] for number in first["pile"]),
            tuple(map(self.city, first.get("blocked", ()))),
        )
        piles = [line["pile"] for _, line in self.lines if line["t"] == "shuffle"]
        return Game.start(rules, dealt, shuffles=[[cards[n] for n in pile] for pile in piles])


def four(values, nothing=0):
    return (*values, *[nothing] * (4 - len(values)))
