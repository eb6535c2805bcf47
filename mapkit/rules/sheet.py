"""A map's rule sheet: how it differs from the base game, in plain sentences."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import NamedTuple

from mapkit.formats.deckfile import deck_of
from mapkit.game import Ruleset
from mapkit.game.deck_setup import UsualRecipe
from mapkit.game.fuel import Market, market_of
from mapkit.model import FUELS, PLAYER_COUNTS, Map
from mapkit.model.settings import BASE_FIGURES, BASE_FUEL, BASE_SLOTS, STEPS, figures_with
from mapkit.rules.catalogue import CATALOGUE
from mapkit.rules.catalogue.house_rule import HouseRule
from mapkit.rules.deck_rule import possible_plants
from mapkit.rules.display import sentence_of
from mapkit.rules.loader import rules_in_play, rulesets, with_edition
from mapkit.rules.phrases import figures_in_words
from mapkit.wording import counted, listed

_FIGURES = {
    "zones": "Regions in play",
    "cities": "Cities in play",
    "plants_removed": "Plants removed unseen",
    "plant_limit": "Plants that a player may own",
    "step2_cities": "Cities that start Step 2",
    "end_cities": "Cities that end the game",
    "money": "Starting money",
}
_BASE_MARKET = tuple(map(str, range(3, 11)))


class Section(NamedTuple):
    title: str
    sentences: tuple[str, ...]
    # Rows of cells, the heading first.
    table: tuple[tuple[str, ...], ...] = ()


def rule_sheet(board: Map) -> list[Section]:
    """Raises `MapkitError` if the map names an unknown deck."""
    board = with_edition(board)
    counts = tuple(n for n in PLAYER_COUNTS if n in board.players) or PLAYER_COUNTS
    tables, deck = rulesets(board, counts), deck_of(board)
    # The catalogue's order is that of the table: cards leave the deck before it is dealt.
    rules = sorted(rules_in_play(board, deck), key=lambda rule: list(CATALOGUE).index(rule.name))
    special = [rule for rule in rules if not isinstance(rule, HouseRule)]
    house_rules = [rule for rule in rules if isinstance(rule, HouseRule)]
    sections = [
        Section("Set-up", (*_setup(board, tables), *_deck(tables))),
        Section("Cities", tuple(_slots(board))),
        *(Section(rule.title, (sentence_of(rule, board),)) for rule in special),
        *_markets(tables),
        Section("House rules", tuple(sentence_of(rule, board) for rule in house_rules)),
        Section("Variants", tuple(f"{v.name}: {v.about}".strip(": ") for v in board.variants)),
    ]
    return [section for section in sections if section.sentences]


def _setup(board: Map, tables: Mapping[int, Ruleset]) -> Iterator[str]:
    counts = tuple(tables)
    yield "Whatever this sheet does not mention is as in the base game."
    if board.edition == "recharged":
        yield "Every rule that the Recharged edition changes is on this sheet."
    if counts != PLAYER_COUNTS:
        yield f"The map is for {listed(counts, 'or')} players."
    figures = figures_with(board.figures, deck_of(board).figures)
    for key, title in _FIGURES.items():
        table, usual = (dict(getattr(f, key) or ()) for f in (figures, BASE_FIGURES))
        shown = {n: _figure(rules, key) for n, rules in tables.items()}
        shown = {n: value for n, value in shown.items() if value is not None}
        if any(table.get(n) != usual.get(n) for n in shown):
            whose = "" if len(shown) == len(counts) else f", with {listed(shown, 'or')} players"
            yield f"{title}{whose}: {figures_in_words(shown)}."
    if by_cities := {n: r.cities_in_play for n, r in tables.items() if r.cities_in_play}:
        joined = "connected " if tables[counts[0]].joined == "whole" else ""
        yield f"The cities in play are any {joined}set, whatever their regions."
        if too_many := [n for n, size in by_cities.items() if size > len(board.city_named)]:
            yield (
                f"This map has only {counted(len(board.city_named), 'city')}, so with "
                f"{listed(too_many, 'or')} players play on all of them."
            )
    if figures.income and figures.income != BASE_FIGURES.income:
        amounts = ", ".join(map(str, figures.income))
        yield f"Income for 0, 1, 2… cities: {amounts}. More cities earn no more."


def _figure(rules: Ruleset, key: str) -> int | None:
    """A figure as it is played. None if a rule or another figure takes its place."""
    if key == "zones":
        return rules.zones_in_play if rules.cities_in_play is None else None
    if key == "plants_removed" and (rules.low_plants or not isinstance(rules.recipe, UsualRecipe)):
        return None
    figure: int | None = getattr(rules, "cities_in_play" if key == "cities" else key)
    return figure


def _deck(tables: Mapping[int, Ruleset]) -> Iterator[str]:
    rules = next(iter(tables.values()))
    deck, base = rules.deck, deck_of(Map())
    if deck != base:
        title = f'the deck "{deck.name}"' if deck.name else "the map's own deck"
        yield f"Play with {title}, of {counted(len(deck.plants), 'plant')}. {deck.notes}".strip()
    if isinstance(rules.recipe, UsualRecipe) and not rules.low_plants:
        markets = {_opening_market(each) for each in tables.values()}
        if len(markets) == 1 and markets != {_BASE_MARKET}:
            yield f"Lay out plants {listed(markets.pop())} as the market."
        in_game = {plant.number for plant in possible_plants(rules)}
        top = tuple(number for number in rules.recipe.usual_top if number in in_game)
        if top and top != base.top:
            yield f"Put {listed(top)} on top of the pile, in place of {listed(base.top)}."
        elif not deck.top and not rules.recipe.top:
            yield "No plant is put on top of the pile."
    if deck.twins:
        yield (
            "Where the set-up calls for a number that is there twice, keep one card at random. "
            "Plants that leave the game at set-up go with their twins. In play, discard the first "
            "card drawn of a number whose twin is still in the pile, and draw again."
        )


def _opening_market(rules: Ruleset) -> tuple[str, ...]:
    market, _ = rules.recipe.deal(rules.dealing(rules.plants, Random(0)))
    return tuple(plant.label for plant in market)


def _slots(board: Map) -> Iterator[str]:
    groups: dict[tuple[tuple[int, int], ...], list[str]] = {}
    for city in board.city_named.values():
        if (city.slot_prices, city.slot_steps) != (BASE_SLOTS, STEPS):
            slots = tuple(zip(city.slot_prices, city.slot_steps, strict=False))
            groups.setdefault(slots, []).append(city.name)
    for slots, cities in groups.items():
        each = listed(f"{price} from Step {step}" for price, step in slots)
        verb = "has" if len(cities) == 1 else "have"
        yield f"{listed(cities)} {verb} {counted(len(slots), 'slot')}{': ' if each else ''}{each}."


def _markets(tables: Mapping[int, Ruleset]) -> Iterator[Section]:
    first = next(iter(tables.values()))
    usual = market_of("", BASE_FUEL, first.players)
    for index, market in enumerate(first.markets):
        sold = [fuel for fuel, track in enumerate(market.tracks) if track]
        sentences = [f"At the start: {listed(_start(market, fuel) for fuel in sold) or 'nothing'}."]
        if len(first.markets) == 1 and (lacks := [f for n, f in enumerate(FUELS) if n not in sold]):
            sentences.append(f"No {listed(lacks, 'or')} is ever on sale.")
        for fuel in sold:
            track, name = market.tracks[fuel], FUELS[fuel]
            if track != usual.tracks[fuel]:
                places = ", ".join(f"{track.count(p)} at {p}" for p in dict.fromkeys(track))
                sentences.append(f"Places for {name}: {places}.")
            if index == 0 and first.tokens[fuel] != len(usual.tracks[fuel]):
                sentences.append(f"The game has {counted(first.tokens[fuel], f'{name} token')}.")
        rows = [("", *(f"{count} players" for count in tables))]
        for fuel in sold:
            steps = (rules.markets[index].resupply for rules in tables.values())
            rows.append((FUELS[fuel], *("/".join(str(row[fuel]) for row in s) for s in steps)))
        title = f"{market.name} market" if market.name else "Fuel market"
        yield Section(title, (*sentences, "Resupply in Steps 1/2/3:"), tuple(rows))


def _start(market: Market, fuel: int) -> str:
    track, start = market.tracks[fuel], min(market.start[fuel], len(market.tracks[fuel]))
    if start <= 0:
        return f"no {FUELS[fuel]}"
    return f"{start} {FUELS[fuel]} from price {track[-start]}"
