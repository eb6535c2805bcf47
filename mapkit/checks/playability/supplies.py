"""Whether there are plants enough, and fuel for them."""

from collections.abc import Iterator
from random import Random

from mapkit.checks.findings import Finding
from mapkit.checks.playability.counts import (
    SETTINGS_UNSETTLED,
    merged_by_count,
    player_counts,
    rulesets_of,
)
from mapkit.checks.playability.openings import Openings
from mapkit.checks.playability.outlook import ROUND, outlook_on
from mapkit.checks.registry import check, code
from mapkit.game import Plant, Ruleset
from mapkit.model import Map
from mapkit.model.nodes import Place
from mapkit.rules.deck_rule import possible_plants
from mapkit.rules.loader import rule_class
from mapkit.rules.rule import FUEL_MARKET
from mapkit.text import Key, Message, all_of, msg, paragraph, plural

TOO_FEW_PLANTS = code(
    "too-few-plants",
    "error",
    what="After set-up there are not enough plants to fill the market and sell one to each player.",
    why="The first round cannot be played.",
    mend="Add plants to the deck, remove fewer with `plants_removed`, or bring back a fuel.",
    example="""
        figures:
          plants_removed: 33
    """,
)
THIN_DECK = code(
    "thin-deck",
    "warning",
    what="After set-up there are too few plants for every player to reach the plant limit.",
    why="The market will run dry early, and players may never supply enough cities.",
    mend="Add plants to the deck, remove fewer with `plants_removed`, or bring back a fuel.",
    example="""
        figures:
          plants_removed: {4: 26}
    """,
)
FUEL_NOT_SOLD = code(
    "fuel-not-sold",
    "error",
    what="Some plant burns a fuel that no market ever has.",
    why="Those plants can never run.",
    mend="Give the fuel a track, tokens and a resupply, or remove the plants with `deck-setup`.",
    example="""
        fuel:
          uranium: {start: 0, resupply: [0, 0, 0]}
    """,
)
UNAFFORDABLE_START = code(
    "unaffordable-start",
    "error",
    what="The starting money does not buy the cheapest plant.",
    why="Every player must buy a plant in the first round.",
    mend="Raise `money`, or give the deck cheaper plants.",
    example="""
        figures:
          money: 2
    """,
)


@check(
    TOO_FEW_PLANTS,
    THIN_DECK,
    FUEL_NOT_SOLD,
    UNAFFORDABLE_START,
    unless=SETTINGS_UNSETTLED,
    sees="played",
)
def supplies(board: Map) -> Iterator[Finding]:
    counts = player_counts(board)
    findings = (f for rules in rulesets_of(board).values() for f in _for_count(board, rules))
    return merged_by_count(findings, counts)


def _for_count(board: Map, rules: Ruleset) -> Iterator[Finding]:
    players = [rules.players]
    market, pile = rules.recipe.deal(rules.dealing(rules.plants, Random(0)))
    plants = len({card.label for card in (*market, *pile) if isinstance(card, Plant)})
    place = board.place("deck") if board.deck else board.place("figures", "plants_removed")
    fuels, loss = rules.fuel_table, None
    if gone := len(rules.deck.plants) - len(rules.plants):
        dropped = [fuel for fuel in fuels.declared if fuel.track.drop]
        place = dropped[-1].track.place("drop") if dropped else place
        loss = plural(
            "{count:,} plant has no fuel to burn, and leaves the game.",
            "{count:,} plants have no fuel to burn, and leave the game.",
            gone,
        )
    if plants < rules.plant_market.opening + rules.players:
        message = msg(
            "Set-up leaves too few plants to fill the market and sell one to each player."
        )
        yield TOO_FEW_PLANTS.finding(paragraph(message, loss), place, players=players)
        return
    if plants < rules.plant_market.opening + rules.players * rules.plant_limit:
        message = msg("Set-up leaves too few plants for everyone to reach the plant limit.")
        yield THIN_DECK.finding(paragraph(message, loss), place, players=players)
    cheapest = min(market, default=None)
    if cheapest and rules.low_plants and rules.money < cheapest.number:
        # That was the luck of one deal.
        cheapest = possible_plants(rules)[0]
    if cheapest and rules.money < cheapest.number and not _is_helped(rules):
        message = msg(
            "Players start with {money}, and the cheapest plant is {plant}.",
            money=rules.money,
            plant=str(cheapest),
        )
        yield UNAFFORDABLE_START.finding(message, board.place("figures", "money"), players=players)
    yield from _unsold(board, rules)


def _is_helped(rules: Ruleset) -> bool:
    """Whether a rule of one's own may pay for a first plant, or cheapen it."""
    if not rules.own_rules:
        return False
    return bool(Openings(outlook_on(rules).knowing({ROUND: (1, 1)}), rounds=1).plants)


def _unsold(board: Map, rules: Ruleset) -> Iterator[Finding]:
    sold = [
        rules.tokens[fuel] > 0
        and any(
            market.tracks[fuel] and (market.start[fuel] or any(r[fuel] for r in market.resupply))
            for market in rules.markets
        )
        for fuel in range(len(rules.fuels))
    ]
    if all(sold):
        return
    plants = outlook_on(rules).setting.plants
    for fuel, name in enumerate(rules.fuels):
        # A plant with several fuels is told of under its first.
        starved = (
            p for p in plants if p.fuels[:1] == (fuel,) and not any(sold[f] for f in p.fuels)
        )
        idle = list(dict.fromkeys(plant.label for plant in starved))
        if idle and not sold[fuel]:
            place, no_market = _market_of(board, name)
            yield FUEL_NOT_SOLD.finding(
                plural(
                    "{no_market} ever has {fuel}, which {count:,} plant would burn: {plants}.",
                    "{no_market} ever has {fuel}, which {count:,} plants would burn: {plants}.",
                    len(idle),
                    no_market=no_market,
                    fuel=rules.fuel_table.name(name),
                    plants=all_of(idle, most=8),
                ),
                place,
                players=[rules.players],
            )


def _market_of(board: Map, fuel: str) -> tuple[Place | None, Message]:
    for use in board.rules:
        if (kind := rule_class(use.name)) and FUEL_MARKET in kind.replaces:
            return use.place(), msg('No market of "{rule}"', rule=Key(use.name))
    return board.place("fuel", fuel), msg("No market")
