"""Special rules: their names, their parameters, and how they get on with the map and each other."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from itertools import islice

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import about_rule, of_rule, on_line, rule_name
from mapkit.checks.playability.figures import negatives
from mapkit.checks.playability.stray_parameters import stray_parameters, with_key
from mapkit.checks.registry import check, code
from mapkit.errors import MapkitError
from mapkit.formats.deckfile import deck_of
from mapkit.formats.schema import SchemaError
from mapkit.limits import MAX_OWN_RULES
from mapkit.model import Map, RuleUse
from mapkit.model.nodes import Scalar, child
from mapkit.model.references import Kind, follow_renames, key_names
from mapkit.rules import CATALOGUE, Problem, Rule, read_rule
from mapkit.rules.fuel_edits import called_by_key
from mapkit.rules.fuel_words import fuel_words, kind_words
from mapkit.rules.loader import rule_class
from mapkit.rules.own.places import MOST_UNKNOWN
from mapkit.rules.own.problems import limit_passed
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.parameters import no_such_fuel
from mapkit.spelling import Speller
from mapkit.text import Key, Message, msg, paragraph, quoted
from mapkit.text.phrases import closest, was_meant

UNKNOWN_RULE = code(
    "unknown-rule",
    "error",
    what="A rule's name is not in the catalogue.",
    why="A game would be played without it.",
    mend="Correct the name: `mapkit rules` lists them. For a rule in words, use `house-rule`.",
    example="""
        rules:
          - second-netwrok: {starting_cities: [Aden]}
    """,
)
BAD_PARAMETER = code(
    "bad-parameter",
    "error",
    what="A rule's parameter is unknown, missing, of the wrong type or impossible.",
    why="The rule cannot be played as written.",
    mend="`mapkit rules` lists each rule's parameters, with an example.",
    example="""
        rules:
          - fuel-discount: {fuel: garbage, city: Aden}
    """,
)
CONFLICTING_RULES = code(
    "conflicting-rules",
    "error",
    what="Two rules set the same part of the game, or one needs what the other takes away.",
    why="No game can follow both.",
    mend="Remove one of them.",
    example="""
        rules:
          - no-future-market
          - extra-current-plant
    """,
)
RULE_MISFIT = code(
    "rule-misfit",
    "error",
    what="""
        A rule does not fit this map. It names a city, region or plant that is not there, or it
        leaves a game without the zones, starting slots or tokens that it needs.
    """,
    why="Some game on the map could not be set up, or the rule could never apply.",
    mend="Change the rule's parameters, or the part of the map that the finding names.",
    example="""
        rules:
          - merged-regions: {regions: [North, Atlantis]}
    """,
)
DOUBTFUL_RULE = code(
    "doubtful-rule",
    "warning",
    what="A rule has no effect in some games, or can leave a player with nothing to do.",
    why="The game can be played, but probably not as you meant.",
    mend="Change the rule's parameters, or accept the finding if you mean it.",
    example="""
        rules:
          - fuel-discount: {cities: [Aden], amount: 0}
    """,
)
TOO_MANY_RULES = code(
    "too-many-rules",
    "error",
    what=f"The map has more than {MAX_OWN_RULES} rules of its own.",
    why="A game follows no more than that.",
    mend="Remove some, or join those that have the same moment: `then` takes a list.",
    example=f"""
        rules:
          - own-rule: {{title: Grant 1, when: building, then: {{gain: 3}}}}
          # and so on, to Grant {MAX_OWN_RULES + 1}
    """,
)
_CODES = {"invalid": BAD_PARAMETER, "misfit": RULE_MISFIT, "doubtful": DOUBTFUL_RULE}
_OPPOSITES = {"more": "less", "less": "more", "gain": "pay", "pay": "gain"}


@check(TOO_MANY_RULES, sees="played")
def too_many_rules(board: Map) -> Iterator[Finding]:
    own = [use for use in board.rules if rule_class(use.name) is OwnRule]
    if len(own) > MAX_OWN_RULES:
        text = msg(
            "The map has {count} rules of its own, which passes the limit of {limit}.",
            count=len(own),
            limit=MAX_OWN_RULES,
        )
        yield TOO_MANY_RULES.finding(text, own[MAX_OWN_RULES].place())


@check(UNKNOWN_RULE, CONFLICTING_RULES, *_CODES.values(), sees="played")
def special_rules(board: Map) -> Iterator[Finding]:
    earlier: list[tuple[RuleUse, Rule]] = []
    for use in board.rules:
        try:
            rule = read_rule(use, board.fuel_table)
        except SchemaError as error:
            yield BAD_PARAMETER.finding(of_rule(use, error.text), error.node.place or use.place())
            continue
        if rule is None:
            yield _unknown(use)
            continue
        if isinstance(rule, OwnRule) and (passed := limit_passed(rule)):
            yield finding_of(use, passed)
            continue
        faults = [
            *_stray_parameters(use, rule),
            *_missing_places(board, use, rule),
            *islice(_missing_fuels(board, use, rule), MOST_UNKNOWN),
        ]
        for path, value in negatives(rule):
            key = [key for key in path if isinstance(key, str)][-1]
            fault = msg('"{key}" cannot be {value}.', key=Key(key), value=value)
            if isinstance(rule, OwnRule) and key in _OPPOSITES:
                opposite = Key(_OPPOSITES[key])
                fault = paragraph(
                    fault, msg('Give "{key}" as {value}.', key=opposite, value=-value)
                )
            faults.append(finding_of(use, Problem("invalid", fault, path)))
        yield from faults or (finding_of(use, problem) for problem in rule.problems(board))
        for other_use, other in earlier:
            if reason := rule.conflict(other) or other.conflict(rule):
                yield CONFLICTING_RULES.finding(
                    msg(
                        "{rule} conflicts with {other}: {reason}.",
                        rule=rule_name(use) if use.title else quoted(Key(rule.name)),
                        other=on_line(rule_name(other_use), other_use),
                        reason=reason,
                    ),
                    use.place(),
                    fixes=[removal(use), removal(other_use)],
                )
                break
        earlier.append((use, rule))


def finding_of(
    use: RuleUse, problem: Problem, players: int | None = None, where: Message | None = None
) -> Finding:
    fault = problem.message.with_values(areas=where) if where else problem.message
    found = _CODES[problem.kind].finding(
        of_rule(use, paragraph(fault, problem.advice)),
        use.place(*problem.path),
        cities=problem.cities,
        regions=problem.regions,
        players=[players] if players else [],
        fixes=[_name_fix(*problem.slip)] if problem.slip else [],
        about=about_rule(use),
    )
    return replace(found, parameter=problem.path)


def _unknown(use: RuleUse) -> Finding:
    meant = closest(use.name, CATALOGUE)
    fixes = [removal(use)]
    if not meant and child(use.parameters, "then") is not None:
        # The designer has put the title where the name goes.
        title = () if use.title else ((Scalar("title"), Scalar(use.name)),)
        parameters = replace(use.parameters, pairs=(*title, *use.parameters.pairs))
        own = replace(use, name=OwnRule.name, parameters=parameters)
        message = msg(
            'There is no rule named "{name}". A rule of your own starts with "{own}", and has its '
            'name under "{key}".',
            name=use.name,
            own=Key(OwnRule.name),
            key=Key("title"),
        )
        fix = Fix(msg("Make it a rule of your own"), False, partial(_replaced, old=use, new=own))
        return UNKNOWN_RULE.finding(message, use.place(), fixes=[fix, *fixes])
    if meant:
        rename = partial(_replaced, old=use, new=replace(use, name=meant))
        fixes.insert(0, Fix(msg('Change it to "{name}"', name=meant), False, rename))
    hint = was_meant(meant) or msg("`mapkit rules` lists them all.")
    message = paragraph(msg('There is no rule named "{name}".', name=use.name), hint)
    return UNKNOWN_RULE.finding(message, use.place(), fixes=fixes)


def _stray_parameters(use: RuleUse, rule: Rule) -> Iterator[Finding]:
    for key, fault, meant in islice(stray_parameters(use, rule), MOST_UNKNOWN):
        fixes = []
        if meant:
            rename = partial(_replaced, old=use, new=with_key(use, key, meant))
            fixes.append(Fix(msg('Change it to "{name}"', name=Key(meant)), False, rename))
        yield BAD_PARAMETER.finding(of_rule(use, fault), key.place, fixes=fixes)


def _missing_places(board: Map, use: RuleUse, rule: Rule) -> Iterator[Finding]:
    kinds: tuple[tuple[Kind, Message, Mapping[str, object]], ...] = (
        ("cities", msg('The map has no city named "{name}".'), board.city_named),
        ("regions", msg('The map has no region named "{name}".'), board.region_named),
    )
    for kind, lacking, declared in kinds:
        for key in (key for key in rule.keys_in_file() if key_names(key, kind)):
            for index, name in enumerate(getattr(rule, key)):
                if name in declared:
                    continue
                meant = Speller(declared).meant(name)
                yield RULE_MISFIT.finding(
                    of_rule(use, paragraph(lacking.with_values(name=name), was_meant(meant))),
                    use.place(key, index),
                    cities=[name] if kind == "cities" else [],
                    regions=[name] if kind == "regions" else [],
                    fixes=[_name_fix(kind, name, meant)],
                )


def _missing_fuels(board: Map, use: RuleUse, rule: Rule) -> Iterator[Finding]:
    """A label that only this deck lacks is no error, since a game may be played with another."""
    fuels = board.fuel_table
    try:
        kinds = kind_words(fuels, deck_of(board))
    except MapkitError:
        kinds = kind_words(fuels, None)
    for word, path, names_plants in fuel_words(rule):
        others = kinds if names_plants else ()
        if fuels.find(word):
            if path == ("fuel",) and rule.lacks_fuel(fuels):
                fault = of_rule(
                    use,
                    msg("The map drops {fuel}, so the rule does nothing.", fuel=fuels.name(word)),
                )
                yield DOUBTFUL_RULE.finding(fault, use.place(*path), fixes=[removal(use)])
        elif word not in others:
            meant = closest(word, (*fuels.words, *others))
            # A rule's own cards name what they burn, which is never a label.
            if meant or not names_plants or "plants" in path:
                fault = of_rule(use, no_such_fuel(word, fuels, others))
                respell = partial(called_by_key, name=word, key=meant or "")
                fixes = [Fix(msg('Change it to "{name}"', name=meant), False, respell)]
                found = BAD_PARAMETER.finding(
                    fault, use.place(*path), fixes=fixes if meant else [], about=about_rule(use)
                )
                yield replace(found, parameter=path)


def _name_fix(kind: Kind, name: str, meant: str | None) -> Fix:
    def apply(board: Map) -> Map:
        mended, changes = follow_renames(board, kind, {name: meant}), board.recharged
        if changes and mended.recharged:
            changes = replace(changes, rules=mended.recharged.rules)
        return replace(board, rules=mended.rules, recharged=changes)

    return Fix(
        msg('Change it to "{name}"', name=meant)
        if meant
        else msg('Take "{name}" out of the rules', name=name),
        False,
        apply,
    )


def removal(use: RuleUse) -> Fix:
    title = msg("Remove {rule}", rule=on_line(rule_name(use), use))
    return Fix(title, False, partial(_replaced, old=use, new=None))


def _replaced(board: Map, old: RuleUse, new: RuleUse | None) -> Map:
    def swapped(rules: tuple[RuleUse, ...]) -> tuple[RuleUse, ...]:
        index = rules.index(old)
        return (*rules[:index], *(() if new is None else (new,)), *rules[index + 1 :])

    if old in board.rules:
        return replace(board, rules=swapped(board.rules))
    if (changes := board.recharged) and old in changes.rules:
        return replace(board, recharged=replace(changes, rules=swapped(changes.rules)))
    return board
