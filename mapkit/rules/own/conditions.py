"""Lowers a rule's "who", "where" and "if" to the engine's records."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from mapkit.game import Ruleset, effects
from mapkit.game.effects import (
    ALWAYS,
    NEVER,
    AllOf,
    AnyOf,
    Between,
    Condition,
    Count,
    Leads,
    Measure,
    Not,
    at_least,
    at_most,
    exactly,
)
from mapkit.game.plants import rank_of_label
from mapkit.rules.own.grammar import TALLY_KEYS
from mapkit.rules.own.places import cities_of, links_of
from mapkit.rules.own.sentence import Sentence
from mapkit.rules.own.vocabulary import Amount, Counted, If, Tally, Where

_MEASURES: dict[Counted, Measure] = {
    "houses": Measure.OWN_HOUSES,
    "regions": Measure.OWN_REGIONS,
    "plants": Measure.OWN_PLANTS,
    "capacity": Measure.CAPACITY,
    "tokens": Measure.OWN_TOKENS,
    "money": Measure.MONEY,
    "supplied": Measure.SUPPLIED,
    "houses-this-round": Measure.OWN_HOUSES_BUILT,
    "all-houses-this-round": Measure.HOUSES_BUILT,
    "houses-in-city": Measure.HOUSES_IN_CITY,
    "tokens-bought": Measure.TOKENS_MOVED,
    "tokens-burnt": Measure.TOKENS_MOVED,
    "plants-run": Measure.PLANTS_RUN,
    "printed-price": Measure.PRINTED_PRICE,
    "market-tokens": Measure.MARKET_TOKENS,
    "cities-in-play": Measure.CITIES_IN_PLAY,
    "players": Measure.PLAYERS,
    "step": Measure.STEP,
    "round": Measure.ROUND,
}


def lowered_where(where: Where, rules: Ruleset, *, of_links: bool = False) -> effects.Where:
    """For `of_links`, cities stand for the links into them, unless links are named."""
    board, fuels = rules.board, rules.fuel_table
    links = links_of(where, board) if of_links else None
    found = effects.Where(
        cities=cities_of(where, board) if links is None else None,
        links=links,
        plant_kinds=None if where.kinds is None else frozenset(map(fuels.kind, where.kinds)),
        plant_ranks=None if where.plants is None else frozenset(map(rank_of_label, where.plants)),
        fuels=None if where.fuels is None else frozenset(map(fuels.kind, where.fuels)),
        by_price=where.by_price,
        markets=None if where.markets is None else frozenset(where.markets),
        slots=None if where.slots is None else frozenset(slot - 1 for slot in where.slots),
    )
    # The engine skips the test for that one object.
    return effects.ANYWHERE if found == effects.ANYWHERE else found


def lowered_tally(tally: Tally, rules: Ruleset) -> Count:
    keys = TALLY_KEYS.get(tally.count, ())
    where = lowered_where(Where(**{key: getattr(tally, key) for key in keys}), rules)
    if tally.count == "houses":
        return Count(Measure.OWN_HOUSES, where.cities)
    return Count(_MEASURES[tally.count], where=where)


def lowered_who(rule: Sentence, rules: Ruleset) -> Condition:
    """What a player must meet, by "who" and "if". Who acts is the trigger's to say."""
    who = rule.for_whom
    if who in ("most", "fewest"):
        chosen: Condition = Leads(lowered_tally(rule.of or Tally(), rules), who == "fewest")
    elif who in ("first-in-order", "last-in-order"):
        chosen = exactly(Measure.PLACE_IN_ORDER, 1 if who == "first-in-order" else rules.players)
    else:
        chosen = ALWAYS
    return every([chosen, lowered_if(rule.if_ or If(), rules)])


def lowered_if(condition: If, rules: Ruleset) -> Condition:
    """`ALWAYS` or `NEVER` where the player count settles it."""
    return every(_tests(condition, rules))


def every(conditions: Iterable[Condition]) -> Condition:
    parts = [part for part in conditions if part is not ALWAYS]
    if any(part is NEVER for part in parts):
        return NEVER
    return AllOf(tuple(parts)) if len(parts) > 1 else parts[0] if parts else ALWAYS


def some(conditions: Iterable[Condition]) -> Condition:
    parts = [part for part in conditions if part is not NEVER]
    if any(part is ALWAYS for part in parts):
        return ALWAYS
    return AnyOf(tuple(parts)) if len(parts) > 1 else parts[0] if parts else NEVER


def negated(condition: Condition) -> Condition:
    return NEVER if condition is ALWAYS else ALWAYS if condition is NEVER else Not(condition)


def _tests(test: If, rules: Ruleset) -> Iterator[Condition]:
    for measure, first, end in (
        (Measure.STEP, test.from_step, test.before_step),
        (Measure.ROUND, test.from_round, test.before_round),
    ):
        if first is not None:
            yield at_least(measure, first)
        if end is not None:
            yield at_most(measure, end - 1)
    if test.players is not None and rules.players not in test.players:
        yield NEVER
    if test.house_in is not None:
        yield Between(Count(Measure.OWN_HOUSES, cities_of(test.house_in, rules.board)), 1)
    if test.no_house_in is not None:
        yield Between(Count(Measure.OWN_HOUSES, cities_of(test.no_house_in, rules.board)), 0, 0)
    if test.owns is not None:
        yield _within(Amount(count="plants", kinds=test.owns), rules)
    if test.owns_no is not None:
        yield _within(Amount(count="plants", kinds=test.owns_no, at_most=0), rules)
    if test.order is not None:
        yield exactly(Measure.PLACE_IN_ORDER, 1 if test.order == "first" else rules.players)
    if test.has is not None:
        yield _within(test.has, rules)
    if test.has_most is not None:
        yield Leads(lowered_tally(test.has_most, rules), False)
    if test.has_fewest is not None:
        yield Leads(lowered_tally(test.has_fewest, rules), True)
    yield from (lowered_if(part, rules) for part in test.all)
    if test.any:
        yield some(lowered_if(part, rules) for part in test.any)
    if test.not_ is not None:
        yield negated(lowered_if(test.not_, rules))


def _within(amount: Amount, rules: Ruleset) -> Condition:
    least = int(amount.at_most is None) if amount.at_least is None else amount.at_least
    between = Between(lowered_tally(amount, rules), least)
    return between if amount.at_most is None else replace(between, most=amount.at_most)
