"""Rules of one's own that can never apply, or that name what no game on the map has."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from mapkit.checks.findings import Finding
from mapkit.checks.phrases import about_rule, of_rule, some
from mapkit.checks.playability.counts import SETTINGS_UNSETTLED, own_uses, rulesets_of
from mapkit.checks.playability.outlook import Outlook, Thing, covers, outlook_on
from mapkit.checks.playability.rules import RULE_MISFIT, finding_of, removal
from mapkit.checks.registry import LINKS_UNSETTLED, REGIONS_UNSETTLED, check, code
from mapkit.game import Ruleset
from mapkit.game.area_needs import playable_areas, why_no_area
from mapkit.game.effects import Condition, counted_by
from mapkit.game.plants import rank_of_label
from mapkit.model import Map, RuleUse
from mapkit.rules import Problem, read_rules, ruleset
from mapkit.rules.fuel_words import fuel_words, kind_words
from mapkit.rules.own.conditions import lowered_if, lowered_tally, lowered_where, lowered_who
from mapkit.rules.own.moments import at_the_moment
from mapkit.rules.own.phrases import Phrases
from mapkit.rules.own.places import cities_of, links_of
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own.sentence import Path
from mapkit.rules.own.vocabulary import If, Outcome, Where
from mapkit.rules.rule import LATER_STEPS
from mapkit.text import Key, Message, all_of, msg, one_of, paragraph, quoted
from mapkit.text.phrases import suggestion

NEVER_APPLIES = code(
    "rule-never-applies",
    "warning",
    what="""
        A rule of your own, or a part of it, can never apply. Its conditions exclude each other, or
        it waits for a Step, a place, a plant or a price that no game on the map has.
    """,
    why="It is on the rule sheet, and changes nothing. What it should open stays closed.",
    mend="Correct what the finding names, or remove the rule.",
    example="""
        rules:
          - own-rule:
              title: Boom
              if: {from_step: 3, before_step: 2}
              then: {change: income, more: 5}
    """,
)
OWN_RULES_UNSETTLED = (
    SETTINGS_UNSETTLED | REGIONS_UNSETTLED | LINKS_UNSETTLED | {"rule-misfit", "unknown-member"}
)
_Fault = tuple[Path, Message]


@check(RULE_MISFIT, unless=OWN_RULES_UNSETTLED, sees="played")
def misfits(board: Map) -> Iterator[Finding]:
    rulesets = list(rulesets_of(board).values())
    for key, use in own_uses(board).items() if rulesets else ():
        rule = outlook_on(rulesets[0]).setting.own[key]
        for problem in _unknown_markets(rule, rulesets[0]):
            yield finding_of(use, problem)
    blamed: dict[str, list[Ruleset]] = {}
    for rules in rulesets:
        if rules.own_rules and not playable_areas(rules) and (culprit := _leaves_no_area(rules)):
            blamed.setdefault(culprit, []).append(rules)
    for key, group in blamed.items():
        counts = tuple(rules.players for rules in group)
        text = msg("It leaves no play area for {counts} players.", counts=one_of(counts))
        advice = _way_to_an_area(outlook_on(group[0]).setting.own[key], group == rulesets)
        problem = Problem("misfit", paragraph(text, why_no_area(group[0])), advice=advice)
        yield replace(finding_of(own_uses(board)[key], problem), players=counts)


@check(NEVER_APPLIES, unless=OWN_RULES_UNSETTLED, sees="played")
def idle_rules(board: Map) -> Iterator[Finding]:
    outlooks = [outlook_on(rules) for rules in rulesets_of(board).values() if rules.own_rules]
    for key, use in own_uses(board).items() if outlooks else ():
        rule = outlooks[0].setting.own[key]
        # A word that the deck lacks has a finding of its own.
        known = kind_words(board.fuel_table, outlooks[0].rules.deck)
        if any(word not in known for word, _, _ in fuel_words(rule)):
            continue
        faults = [*_absent(rule, outlooks)] or [*_never(rule, outlooks)] or _in_vain(rule, outlooks)
        for path, fault in faults:
            found = NEVER_APPLIES.finding(
                of_rule(use, fault), use.place(*path), fixes=[removal(use)], about=about_rule(use)
            )
            yield replace(found, parameter=path)


def _way_to_an_area(rule: OwnRule, at_any_count: bool) -> Message:
    if any(outcome.close or outcome.open for outcome in rule.then):
        less = msg('Name fewer places to close under "{key}".', key=Key("where"))
    else:
        less = msg("Ask for less.")
    by_count = msg(
        'Or leave those counts out with "{key}" under "{other}".',
        key=Key("players"),
        other=Key("if"),
    )
    return paragraph(less, None if at_any_count else by_count)


def _unknown_markets(rule: OwnRule, rules: Ruleset) -> Iterator[Problem]:
    names = [market.name for market in rules.markets if market.name]
    for path, where in rule.wheres():
        if name := next((name for name in where.markets or () if name not in names), None):
            hint = suggestion(name, names) or msg("It has {markets}.", markets=all_of(names))
            if not names:
                hint = msg(
                    'It has only one: the rule "{rule}" makes more.', rule=Key("split-market")
                )
            text = paragraph(msg('The map has no market named "{name}".', name=name), hint)
            yield Problem("misfit", text, (*path, "markets"))


def _leaves_no_area(rules: Ruleset) -> str | None:
    """The rule of one's own with which the last area goes, if there is one without them."""
    board, uses = rules.board, own_uses(rules.board)
    kept: list[RuleUse] = [use for use in board.rules if use not in uses.values()]
    for key in (None, *uses):
        kept += [uses[key]] if key else []
        fewer = ruleset(replace(board, rules=tuple(kept)), rules.players)
        fewer.area_finder = rules.area_finder
        if not playable_areas(fewer):
            return key
    return None


def _absent(rule: OwnRule, outlooks: Sequence[Outlook]) -> Iterator[_Fault]:
    """What it names, and no game has."""
    rules, last = outlooks[0].rules, outlooks[0].setting.last_step
    board, ranks = rules.board, {plant.face_rank for plant in rules.plants}
    steps: list[tuple[Path, int]] = []
    steps += [(("when",), int(rule.moment[-1]))] if rule.moment.startswith("step-") else []
    steps += [(("card", "from_step"), rule.card.from_step)] if rule.card else []
    for path, step in steps:
        if step > last:
            yield path, _no_such_step(board, step)
    named: list[tuple[Path, Sequence[str]]] = [
        ((*path, "plants"), where.plants or ()) for path, where in rule.wheres()
    ]
    for number, outcome in enumerate(rule.then):
        numbers = outcome.stack or outcome.hold_back or ()
        named.append((("then", number), [str(n) for n in numbers]))
    for path, labels in named:
        if lacking := [label for label in labels if rank_of_label(label) not in ranks]:
            yield path, msg("The deck has no plant {plants}.", plants=one_of(lacking, most=6))
    for path, where in rule.wheres():
        if dropped := [fuel for fuel in where.fuels or () if not board.fuel_table.key(fuel)]:
            names = all_of(map(board.fuel_table.name, dropped))
            yield (*path, "fuels"), msg("The map drops {fuel}.", fuel=names)


def _no_such_step(board: Map, step: int) -> Message:
    takers = (rule for rule in read_rules(board) if LATER_STEPS in rule.removes)
    return msg(
        'It waits for Step {step}, which "{rule}" takes away.',
        step=step,
        rule=Key(next(takers).name),
    )


def _never(rule: OwnRule, outlooks: Sequence[Outlook]) -> Iterator[_Fault]:
    """Its conditions, if they cannot hold, cut down to those that are to blame."""

    def holds(tests: Sequence[If], who: bool, when: bool, by_area: bool = True) -> bool:
        def conditions(rules: Ruleset) -> list[Condition]:
            return [
                lowered_if(If(all=tuple(tests)), rules),
                *[lowered_who(replace(rule, if_=None), rules)] * who,
                *[at_the_moment(rule, rules)] * when,
            ]

        return any(_can_hold(each, conditions(each.rules), by_area) for each in outlooks)

    tests, board = list(_split(rule.if_ or If())), outlooks[0].rules.board
    if holds(tests, True, True):
        return
    who = holds(tests, False, True)
    when = holds(tests, who, False)
    for test in list(tests):
        rest = list(tests)
        rest.remove(test)
        tests = tests if holds(rest, who, when) else rest
    words = all_of(Phrases(board).tests(If(all=tuple(tests))))
    steps = [test.from_step for test in tests if test.from_step]
    if len(tests) == 1 and steps and steps[0] > outlooks[0].setting.last_step:
        yield ("if_",), _no_such_step(board, steps[0])
        return
    if not tests:
        fault = msg("It can never apply, because no game on the map has its moment.")
    elif when:
        fault = msg('It can never apply, because "{words}" is never true at its moment.')
    elif who:
        fault = msg('It can never apply, because "{words}" is never true for that player.')
    else:
        fault = msg('It can never apply, because "{words}" is never true.')
    blanks = [*["if"] * bool(tests), *["when"] * when, *["who"] * who]
    hint = msg("Change {keys}.", keys=one_of(quoted(Key(key)) for key in blanks)) if tests else None
    if holds(tests, who, when, by_area=False):
        hint = msg("No play area has all the places that it needs.")
    elif any(test.players for test in tests) and len(tests) == 1:
        hint = msg("The map is for {counts} players.", counts=one_of(board.players))
    yield ("if_" if tests else "where",), paragraph(fault.with_values(words=words), hint)


def _split(test: If) -> Iterator[If]:
    """One condition for each that must hold."""
    for key in If.keys_in_file():
        if key == "all":
            yield from (single for part in test.all for single in _split(part))
        elif getattr(test, key) != getattr(If(), key):
            yield If(**{key: getattr(test, key)})


def _can_hold(outlook: Outlook, conditions: list[Condition], by_area: bool) -> bool:
    if not outlook.can(*conditions):
        return False
    names_places = any(count.cities for each in conditions for count in counted_by(each))
    return not (by_area and names_places) or _in_some_area(
        outlook.rules, lambda cities: replace(outlook, cities=cities).can(*conditions)
    )


def _in_some_area(rules: Ruleset, test: Callable[[frozenset[str]], bool]) -> bool:
    """A sample proves nothing, and a map with no area has a finding of its own."""
    areas = playable_areas(rules)
    if rules.play_areas.sampled or not areas:
        return test(frozenset(rules.board.city_named))
    return any(test(frozenset(area.cities)) for area in areas)


def _in_vain(rule: OwnRule, outlooks: Sequence[Outlook]) -> list[_Fault]:
    """Outcomes that find nothing to change at any player count."""
    faults: list[_Fault] = []
    able = [each for each in outlooks if each.can(lowered_who(rule, each.rules))]
    if rule.moment == "plant-drawn" and not any(_has_plant(rule.trigger_where, o) for o in able):
        faults.append((("where",), msg("No such plant is ever drawn.")))
    for number, outcome in enumerate(rule.then):
        if all(fault := _nothing_for(rule, outcome, each) for each in able) and able and fault:
            faults.append((("then", number), fault))
    return faults


def _has_plant(where: Where, outlook: Outlook, burning: bool = False) -> bool:
    lowered, plants = lowered_where(where, outlook.rules), outlook.setting.plants
    return any(covers(lowered, Thing(plant=p)) and (p.fuels or not burning) for p in plants)


def _nothing_for(rule: OwnRule, outcome: Outcome, outlook: Outlook) -> Message | None:
    rules, where, what = outlook.rules, rule.where_of(outcome), outcome.change
    board, thing = rules.board, outcome.close or outcome.open
    lacks = msg('Only a map with the rule "{rule}" has "{what}".', what=Key(what or ""))
    if what == "network-fee" and rules.networks < 2:
        return lacks.with_values(rule=Key("second-network"))
    if what == "export-price" and not any(change.exports for change in rules.plant_changes):
        return lacks.with_values(rule=Key("mines"))
    if rule.moment == "game-end" and not (outcome.gain or outcome.pay or outcome.pay_percent):
        return None if what == "own-tokens" else msg("It comes too late when the game ends.")
    if outcome.for_each and outlook.span(lowered_tally(outcome.for_each, rules))[1] == 0:
        return msg('There is never anything to count for "{key}".', key=Key("for_each"))
    if (what in ("lowest-bid", "output", "storage") or thing == "plants") and not _has_plant(
        where, outlook, burning=what == "storage"
    ):
        if what == "storage" and _has_plant(where, outlook):
            return msg("Those plants burn nothing, so they store nothing.")
        return msg("No such plant is ever in the game.")
    of_links = what == "link-price" or thing in ("links", "borders")
    links = links_of(where, board) if of_links else None
    cities = cities_of(where, board)
    if links is not None:
        if thing != "borders" and not _in_some_area(rules, lambda c: any(k <= c for k in links)):
            return msg("No play area has both ends of any of those links.")
    elif cities is not None and not cities:
        return msg('"{key}" names no city: its groups have none.', key=Key("where"))
    elif cities is not None and not _in_some_area(rules, lambda some: bool(some & cities)):
        return msg("No play area has {cities}.", cities=some(sorted(cities)))
    if where.slots is not None:
        named = [board.city_named[name] for name in cities or board.city_named]
        steps = [s for city in named for n, s in enumerate(city.slot_steps, 1) if n in where.slots]
        if not steps:
            return msg("None of those cities has a slot {slots}.", slots=one_of(where.slots))
        if outcome.open and max(steps) == 1:
            return msg("Those slots are open from the start anyway.")
    return None
