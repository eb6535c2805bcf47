"""Rules of one's own that contradict another rule, or that feed on themselves."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from mapkit.checks.findings import Finding
from mapkit.checks.phrases import about_rule, of_rule, rule_name, some
from mapkit.checks.playability.counts import own_uses, rulesets_of
from mapkit.checks.playability.idle_rules import OWN_RULES_UNSETTLED
from mapkit.checks.playability.openings import token_price
from mapkit.checks.playability.outlook import Outlook, Thing, covers, outlook_on
from mapkit.checks.playability.payouts import happens_once
from mapkit.checks.playability.rules import CONFLICTING_RULES, DOUBTFUL_RULE, removal
from mapkit.checks.registry import Code, check, code
from mapkit.game import Ruleset
from mapkit.game.deck_setup import LayeredRecipe, UsualRecipe
from mapkit.game.effects import (
    Ban,
    Modifier,
    Not,
    Operation,
    Quantity,
    Where,
    marked,
)
from mapkit.game.plants import rank_of_label
from mapkit.limits import MAX_NUMBER
from mapkit.model import Map, RuleUse
from mapkit.rules import rules_in_play
from mapkit.rules.catalogue.resupply_stop import ResupplyStop
from mapkit.rules.own.conditions import lowered_where, lowered_who
from mapkit.rules.own.lowering import started_key
from mapkit.rules.own.places import cities_of
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own.vocabulary import Closed, Outcome
from mapkit.text import Key, Message, msg, paragraph

OVERRULED_RULE = code(
    "overruled-rule",
    "warning",
    what="""
        A rule of your own can contradict another rule: both set one figure, or one closes or holds
        back what the other opens or needs.
    """,
    why="""
        A game follows the later of two figures, and a closure before an opening. Players who read
        the rule sheet cannot know that.
    """,
    mend="Give the two rules conditions that exclude each other, or join them with `any`.",
    example="""
        rules:
          - own-rule: {title: Slump, if: {from_step: 3}, then: {change: link-price, to: 9}}
          - own-rule: {title: Aid, who: last-in-order, then: {change: link-price, to: 2}}
    """,
)
ENDLESS_RULE = code(
    "endless-rule",
    "error",
    what="""
        A rule of your own sets itself off without end: each plant that is drawn makes it draw
        another, each purchase of fuel allows another, or it pays again and again for the money
        that it has paid.
    """,
    why="One draw would run through the pile, a phase never end, or money would pass every limit.",
    mend="Add `once: each-round`, narrow it with `where`, or count something other than money.",
    example="""
        rules:
          - own-rule: {title: Churn, when: plant-drawn, then: {bury: highest}}
    """,
)


class _Clash(NamedTuple):
    kind: Code
    # The key of the rule of one's own at which it is reported, and that of any other rule.
    rule: str
    other: str
    # With {other}.
    text: Message


@check(
    CONFLICTING_RULES,
    OVERRULED_RULE,
    ENDLESS_RULE,
    DOUBTFUL_RULE,
    unless=OWN_RULES_UNSETTLED,
    sees="played",
)
def contradictions(board: Map) -> Iterator[Finding]:
    found: dict[tuple[str, frozenset[str]], tuple[_Clash, list[int]]] = {}
    for rules in rulesets_of(board).values():
        for find in _FINDERS if rules.own_rules else ():
            for clash in find(outlook_on(rules)):
                key = (clash.kind.name, frozenset((clash.rule, clash.other)))
                found.setdefault(key, (clash, []))[1].append(rules.players)
    uses = own_uses(board)
    for clash, counts in found.values():
        use, other = uses[clash.rule], uses.get(clash.other, RuleUse(clash.other))
        name = msg("the rule itself") if other is use else rule_name(other)
        yield clash.kind.finding(
            of_rule(use, clash.text.with_values(other=name)),
            use.place(),
            players=dict.fromkeys(counts),
            fixes=[removal(use)],
            about=about_rule(use),
        )


def _overlap(rules: Ruleset, quantity: Quantity | None, one: Where, other: Where) -> bool:
    things = _things(rules, quantity, one, other)
    return any(covers(one, thing) and covers(other, thing) for thing in things)


def _things(rules: Ruleset, quantity: Quantity | None, *wheres: Where) -> Iterator[Thing]:
    """Whatever these may be about."""
    board = rules.board
    if quantity is Quantity.LINK_PRICE:
        yield from (Thing(city, ends) for ends in board.links for city in ends)
    elif any(where.cities is not None or where.slots is not None for where in wheres):
        for name, city in board.city_named.items():
            yield from (Thing(name, slot=slot) for slot in range(len(city.slot_prices)))
    else:
        yield from (Thing(plant=plant) for plant in outlook_on(rules).setting.plants)
        yield from (Thing(fuel=f, market=m.name) for f in rules.fuels for m in rules.markets)


def _figures(outlook: Outlook) -> Iterator[_Clash]:
    rules = outlook.rules
    for quantity in Quantity:
        modifiers: list[Modifier] = getattr(rules.modifiers, quantity.value)
        fixed = [m for m in modifiers if m.operation in (Operation.SET, Operation.AT_MOST)]
        for first, last in combinations(fixed, 2):
            own, other = (last, first) if last.rule in rules.own_rules else (first, last)
            if own.rule not in rules.own_rules or first.operation is not Operation.SET:
                continue
            is_counted = bool(first.for_each or last.for_each)
            if last.operation is Operation.AT_MOST:
                is_void = first.amount > last.amount and not is_counted
                is_void = is_void and (
                    last.when is None or not outlook.can(first.when, Not(last.when))
                )
                kind, text = OVERRULED_RULE, _ABOVE_THE_CAP
            else:
                is_void = (first.amount, first.for_each) != (last.amount, last.for_each)
                is_alike = (first.when, first.where) == (last.when, last.where)
                kind = CONFLICTING_RULES if is_alike else OVERRULED_RULE
                text = _BOTH_SET if is_counted else _BOTH_SET_TO
            if (
                is_void
                and outlook.can(first.when, last.when)
                and _overlap(rules, quantity, first.where, last.where)
            ):
                yield _Clash(
                    kind,
                    own.rule,
                    other.rule,
                    text.with_values(first=first.amount, last=last.amount),
                )


_BOTH_SET = msg("It and {other} set the same figure differently at once.")
_BOTH_SET_TO = msg("It and {other} set the same figure at once, to {first} and to {last}.")
_ABOVE_THE_CAP = msg("It and {other} set a figure to {first}, and to at most {last}.")


def _closures(outlook: Outlook) -> Iterator[_Clash]:
    rules, own = outlook.rules, outlook.setting.own
    for rule in own.values():
        for number, outcome in enumerate(rule.then):
            if outcome.open:
                yield from _shut_again(outlook, rule, number, outcome.open)
            elif outcome.require and outlook.can(lowered_who(rule, rules)):
                cities = cities_of(rule.where_of(outcome), rules.board) or frozenset()
                for ban in rules.bans.connect:
                    is_all = cities and all(covers(ban.where, Thing(city)) for city in cities)
                    if is_all and ban.rule in own and outlook.must(ban.when):
                        text = msg("It requires places that {other} closes for the whole game.")
                        yield _Clash(OVERRULED_RULE, rule.key, ban.rule, text)


def _shut_again(outlook: Outlook, rule: OwnRule, number: int, thing: Closed) -> Iterator[_Clash]:
    rules, outcome = outlook.rules, rule.then[number]
    opens = lowered_who(rule, rules)
    if rule.starts_later(outcome):
        opens = marked(started_key(rule, number))
    if not outlook.can(opens):
        return
    where = lowered_where(rule.where_of(outcome), rules, of_links=thing == "links")
    quantity = Quantity.LINK_PRICE if thing == "links" else None
    for closure in _closures_of(rules, thing):
        if closure.rule == rule.key or not _overlap(rules, quantity, where, closure.where):
            continue
        other = outlook.setting.own.get(closure.rule)
        if closure.when is None or not outlook.can(opens, Not(closure.when)):
            text = msg("Whenever it opens {thing}, {other} keeps some of them closed.")
            # A small exception to a wide opening is no contradiction.
            things = [t for t in _things(rules, quantity, where, closure.where) if covers(where, t)]
            if 2 * sum(covers(closure.where, t) for t in things) >= len(things):
                yield _Clash(
                    OVERRULED_RULE, rule.key, closure.rule, text.with_values(thing=Key(thing))
                )
        elif (
            other and any(o.open == thing for o in other.then) and outlook.can(opens, closure.when)
        ):
            text = msg(
                "It and {other} open the same {thing}, which stay closed until both apply.",
                thing=Key(thing),
            )
            yield _Clash(OVERRULED_RULE, rule.key, closure.rule, text)


def _closures_of(rules: Ruleset, thing: Closed) -> Sequence[Ban | Modifier]:
    if thing in ("links", "slots"):
        modifiers = rules.modifiers.link_price if thing == "links" else rules.modifiers.slot_step
        return [modifier for modifier in modifiers if modifier.operation is Operation.CLOSE]
    bans = rules.bans
    return {"cities": bans.connect, "starts": bans.first_house, "plants": bans.bid}.get(
        thing, bans.buy_token
    )


def _in_force(outlook: Outlook) -> list[tuple[OwnRule, Outcome]]:
    able = [r for r in outlook.setting.own.values() if outlook.can(lowered_who(r, outlook.rules))]
    return [(rule, outcome) for rule in able for outcome in rule.then]


def _set_ups(outlook: Outlook) -> Iterator[_Clash]:
    """These are settled as the rules are installed, and leave no effect to compare."""
    outcomes = [(r, o) for r, o in _in_force(outlook) if o.bands or o.change == "end-cities"]
    for (one, first), (other, last) in combinations(outcomes, 2):
        if first.bands and last.bands and set(first.bands) != set(last.bands):
            text = msg("It and {other} shuffle the pile in different bands.")
            yield _Clash(CONFLICTING_RULES, other.key, one.key, text)
        elif None not in (first.to, last.to) and first.to != last.to:
            text = _BOTH_SET_TO.with_values(first=first.to, last=last.to)
            yield _Clash(CONFLICTING_RULES, other.key, one.key, text)
    if isinstance(outlook.rules.recipe, LayeredRecipe):
        for rule in (rule for rule, outcome in outcomes if outcome.bands):
            text = msg("Its bands change the order in which {other} puts the pile.")
            yield _Clash(OVERRULED_RULE, rule.key, "ordered-deck", text)


def _plants(outlook: Outlook) -> Iterator[_Clash]:
    outcomes = _in_force(outlook)
    takers = [
        (r, set(o.stack or o.hold_back or ()), o) for r, o in outcomes if o.stack or o.hold_back
    ]
    for (one, first, a), (other, last, b) in combinations(takers, 2):
        if (both := first & last) and (a.hold_back is None) != (b.hold_back is None):
            text = msg(
                "It and {other} disagree: one holds back plant {plants}, and one stacks it.",
                plants=some(sorted(both)),
            )
            yield _Clash(CONFLICTING_RULES, other.key, one.key, text)
    for rule, numbers, outcome in takers:
        for key, needed in _needed(outlook, is_for_good=outcome.stack is None):
            if both := numbers & needed:
                text = msg(
                    "It keeps plant {plants} out of the deal, and {other} has another use for it.",
                    plants=some(sorted(both)),
                )
                yield _Clash(OVERRULED_RULE, rule.key, key, text)


def _needed(outlook: Outlook, is_for_good: bool) -> Iterator[tuple[str, set[int]]]:
    """The plants that each rule names."""
    rules, recipe = outlook.rules, outlook.rules.recipe
    if isinstance(recipe, UsualRecipe):
        placed = (*recipe.top, *recipe.near_top, *recipe.market, *recipe.held_back)
        removed = (
            *recipe.remove,
            *(p.number for p in rules.plants if p.is_among(recipe.remove_kinds)),
        )
        yield "deck-setup", {*placed, *(recipe.keep if is_for_good else removed)}
    elif isinstance(recipe, LayeredRecipe) and not is_for_good:
        yield "ordered-deck", set(recipe.remove)
    for rule in rules_in_play(rules.board, rules.deck) if is_for_good else ():
        if isinstance(rule, ResupplyStop):
            yield rule.key, {rule.plant}
        elif isinstance(rule, OwnRule):
            ranks = (rank_of_label(label) for _, w in rule.wheres() for label in w.plants or ())
            yield rule.key, {rank // 2 for rank in ranks if rank % 2 == 0}


def _loops(outlook: Outlook) -> Iterator[_Clash]:
    rules, plants = outlook.rules, outlook.setting.plants
    draws = dict.fromkeys(plants, 0)
    for rule, outcome in _in_force(outlook):
        if outcome.for_each and outcome.for_each.count == "money":
            yield from _interest(rule, outcome, rules)
        is_repeated = rule.moment == "plant-drawn" and not rule.once and not happens_once(rule)
        if not is_repeated or not (outcome.bury or outcome.discard):
            continue
        where = lowered_where(rule.trigger_where, rules)
        for plant in plants:
            draws[plant] += covers(where, Thing(plant=plant))
        advice = msg('Add "{key}: each-round", or name fewer plants.', key=Key("once"))
        if all(draws.values()):
            text = msg("Each plant that is drawn makes it draw another, without end.")
            yield _Clash(ENDLESS_RULE, rule.key, rule.key, paragraph(text, advice))
            return
        if 2 * sum(draws.values()) > len(plants):
            text = msg("Most plants that are drawn make it draw another, which can empty the pile.")
            yield _Clash(DOUBTFUL_RULE, rule.key, rule.key, paragraph(text, advice))
        elif outcome.bury and covers(where, Thing(plant=plants[-1])):
            text = msg(
                "Plant {plant} buries itself, and comes back without end once the pile is empty.",
                plant=plants[-1],
            )
            yield _Clash(DOUBTFUL_RULE, rule.key, rule.key, paragraph(text, advice))


def _purchases(outlook: Outlook) -> Iterator[_Clash]:
    """Where fuel is bought in turns, Phase 3 ends only when room, tokens or money run out."""
    rules = outlook.rules
    if not rules.modifiers.tokens_a_turn:
        return
    each_time = [
        (rule, outcome)
        for rule, outcome in _in_force(outlook)
        if rule.moment == "buying-fuel" and not rule.once and not happens_once(rule)
    ]
    takers = [rule for rule, o in each_time if o.change == "own-tokens" and o.less]
    refills = any(o.change == "market-tokens" and o.more for _, o in each_time)
    if takers and (refills or rules.supply_sale):
        is_free = any(not token_price(outlook, fuel) for fuel in range(len(rules.fuels)))
        if is_free or any(outcome.gain for _, outcome in each_time):
            text = msg(
                "It makes room for fuel after each purchase, and neither tokens nor money need run "
                'out, so Phase 3 may never end. Add "{key}: each-round".',
                key=Key("once"),
            )
            yield _Clash(ENDLESS_RULE, takers[0].key, takers[0].key, text)


def _interest(rule: OwnRule, outcome: Outcome, rules: Ruleset) -> Iterator[_Clash]:
    is_earned = outcome.change in ("income", "export-price")
    rate = outcome.gain or (is_earned and (outcome.more or outcome.to or outcome.percent)) or 0
    if rate and (is_earned or not happens_once(rule) or rate * rules.money > MAX_NUMBER):
        text = msg(
            "It pays for each Elektro, and so multiplies a player's money past every limit. Count "
            "something else, or let it happen only once."
        )
        yield _Clash(ENDLESS_RULE, rule.key, rule.key, text)


_FINDERS = (_figures, _closures, _set_ups, _plants, _loops, _purchases)
