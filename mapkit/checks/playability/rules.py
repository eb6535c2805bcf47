"""Special rules: their names, their parameters, and how they get on with the map and each other."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import on_line
from mapkit.checks.playability.negatives import negatives
from mapkit.checks.registry import check, code
from mapkit.checks.stray_keys import Stray
from mapkit.formats.shapes import ShapeError
from mapkit.model import Map, RuleUse, Table
from mapkit.model.nodes import Scalar, is_user_key, plain_key
from mapkit.model.records import parts
from mapkit.model.references import Kind, follow_renames, key_names
from mapkit.rules import CATALOGUE, Problem, Rule, read_rule
from mapkit.spelling import Speller
from mapkit.wording import closest, did_you_mean, listed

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
_CODES = {"invalid": BAD_PARAMETER, "misfit": RULE_MISFIT, "doubtful": DOUBTFUL_RULE}


@check(UNKNOWN_RULE, CONFLICTING_RULES, *_CODES.values(), sees="played")
def special_rules(board: Map) -> Iterator[Finding]:
    earlier: list[tuple[RuleUse, Rule]] = []
    for use in board.rules:
        try:
            rule = read_rule(use)
        except ShapeError as error:
            yield BAD_PARAMETER.finding(
                f"{use.name}: {error.cause}", error.node.place or use.place()
            )
            continue
        if rule is None:
            yield _unknown(use)
            continue
        faults = [*_stray_parameters(use, rule), *_missing_places(board, use, rule)]
        for path, value in negatives(rule):
            message = f'"{[key for key in path if isinstance(key, str)][-1]}" cannot be {value}.'
            place = use.place(*path)
            faults.append(BAD_PARAMETER.finding(f"{use.name}: {message}", place, about=use.name))
        yield from faults or (finding_of(use, problem) for problem in rule.problems(board))
        for other_use, other in earlier:
            if reason := rule.conflict(other) or other.conflict(rule):
                yield CONFLICTING_RULES.finding(
                    f'"{rule.name}" conflicts with "{other.name}"{on_line(other_use)}: {reason}.',
                    use.place(),
                    fixes=[_removal(use), _removal(other_use)],
                )
                break
        earlier.append((use, rule))


def finding_of(
    use: RuleUse, problem: Problem, players: int | None = None, where: str = ""
) -> Finding:
    fault = str(problem.message)
    if where:
        fault = f"{fault.removesuffix('.')}, in {where}."
    return _CODES[problem.kind].finding(
        f"{use.name}: {fault} {problem.advice or ''}".rstrip(),
        use.place(*problem.path),
        cities=problem.cities,
        regions=problem.regions,
        players=[players] if players else [],
        about=use.name,
    )


def _unknown(use: RuleUse) -> Finding:
    meant = closest(use.name, CATALOGUE)
    fixes = [_removal(use)]
    if meant:
        rename = partial(_replaced, old=use, new=replace(use, name=meant))
        fixes.insert(0, Fix(f'Change it to "{meant}"', False, rename))
    hint = did_you_mean(use.name, CATALOGUE) or " `mapkit rules` lists them all."
    message = f'There is no rule named "{use.name}".{hint}'
    return UNKNOWN_RULE.finding(message, use.place(), fixes=fixes)


def _stray_parameters(use: RuleUse, rule: Rule) -> Iterator[Finding]:
    for key, _ in use.extra:
        if not is_user_key(key.text):
            yield BAD_PARAMETER.finding(
                f'{use.name}: "{key.text}" stands beside the rule. Indent it further to make it '
                'a parameter, or start it with "- " to make it another rule.',
                key.place,
            )
    for owner in parts(rule):
        for stray in (Stray(owner, pair) for pair in owner.extra if not is_user_key(pair[0].text)):
            fixes = []
            if stray.is_repeat:
                fault = "is given twice."
            elif isinstance(owner, Table):
                fault = "is not a row that this table can have."
            elif meant := _meant(stray):
                fault = f'is not a parameter. Did you mean "{meant}"?'
                if owner is rule:
                    rename = partial(_replaced, old=use, new=_with_key(use, stray.key, meant))
                    fixes.append(Fix(f'Change it to "{meant}"', False, rename))
            else:
                fault = f"is not a parameter. It takes {listed(stray.known_keys) or 'none'}."
            message = f'{use.name}: "{stray.key}" {fault}'
            yield BAD_PARAMETER.finding(message, stray.pair[0].place, fixes=fixes)


def _meant(stray: Stray) -> str | None:
    key = plain_key(stray.key)
    alike = (known for known in stray.known_keys if key[:3] in [w[:3] for w in known.split("_")])
    return closest(key, stray.known_keys) or next(alike, None)


def _missing_places(board: Map, use: RuleUse, rule: Rule) -> Iterator[Finding]:
    kinds: tuple[tuple[Kind, str, Mapping[str, object]], ...] = (
        ("cities", "city", board.city_named),
        ("regions", "region", board.region_named),
    )
    for kind, noun, declared in kinds:
        for key in (key for key in rule.keys_in_file() if key_names(key, kind)):
            for index, name in enumerate(getattr(rule, key)):
                if name in declared:
                    continue
                meant = Speller(declared).meant(name)
                hint = f' Did you mean "{meant}"?' if meant else ""
                yield RULE_MISFIT.finding(
                    f'{use.name}: The map has no {noun} named "{name}".{hint}',
                    use.place(key, index),
                    cities=[name] if kind == "cities" else [],
                    regions=[name] if kind == "regions" else [],
                    fixes=[_name_fix(kind, name, meant)],
                )


def _name_fix(kind: Kind, name: str, meant: str | None) -> Fix:
    def apply(board: Map) -> Map:
        mended, changes = follow_renames(board, kind, {name: meant}), board.recharged
        if changes and mended.recharged:
            changes = replace(changes, rules=mended.recharged.rules)
        return replace(board, rules=mended.rules, recharged=changes)

    return Fix(
        f'Change it to "{meant}"' if meant else f'Take "{name}" out of the rules', False, apply
    )


def _with_key(use: RuleUse, old: str, new: str) -> RuleUse:
    pairs = ((Scalar(new) if key.text == old else key, v) for key, v in use.parameters.pairs)
    return replace(use, parameters=replace(use.parameters, pairs=tuple(pairs)))


def _removal(use: RuleUse) -> Fix:
    return Fix(f'Remove "{use.name}"{on_line(use)}', False, partial(_replaced, old=use, new=None))


def _replaced(board: Map, old: RuleUse, new: RuleUse | None) -> Map:
    def swapped(rules: tuple[RuleUse, ...]) -> tuple[RuleUse, ...]:
        index = rules.index(old)
        return (*rules[:index], *(() if new is None else (new,)), *rules[index + 1 :])

    if old in board.rules:
        return replace(board, rules=swapped(board.rules))
    if (changes := board.recharged) and old in changes.rules:
        return replace(board, recharged=replace(changes, rules=swapped(changes.rules)))
    return board
