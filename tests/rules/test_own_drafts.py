"""The edits that the editor's form makes keep a rule's words together."""

from dataclasses import replace
from random import Random
from typing import get_args

from mapkit.formats.mapfile import load_map
from mapkit.model import Group
from mapkit.rules.own import drafts, grammar
from mapkit.rules.own.clauses import JOINTS, TESTS, clauses_of, replaced, with_clauses
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own.vocabulary import Card, Changed, Moment, Opened, Outcome, Tally, Where
from mapkit.rules.ready_made import READY_MADE
from tests.rules.random_rules import Composer

BOARD = replace(load_map("korea"), groups=(Group("River", cities=("Seoul",)),))
# What a rule that is still being built may lack.
GAPS = ("names nothing", "must name", "must list", 'It needs "then"', "changes nothing")


def clashes(rule):
    faults = (str(problem.message) for problem in rule.problems(BOARD))
    return [fault for fault in faults if not any(gap in fault for gap in GAPS)]


def sound_rules(count):
    composer = Composer(BOARD, Random(1), careless=False)
    rules = (composer.rule("R") for _ in range(count))
    return [rule for rule in rules if not any(rule.problems(BOARD))]


def test_a_sound_rule_fits_as_it_is():
    rules = [*sound_rules(200), *(ready.rule for ready in READY_MADE)]
    assert len(rules) > 100
    # Houses are what is counted anyway, and the form leaves that unsaid.
    rules = [replace(rule, of=None) if rule.of == Tally() else rule for rule in rules]
    assert [rule for rule in rules if drafts.fitted(rule) != rule] == []


def test_conditions_come_back_from_their_list_in_the_same_order():
    def plain(clauses):
        return [(clause.key, clause.value, plain(clause.parts)) for clause in clauses]

    tests = [rule.if_ for rule in sound_rules(200) if rule.if_]
    assert any(test.parts for test in tests)
    for test in tests:
        for clauses in (clauses_of(test), clauses_of(test)[::-1]):
            assert plain(clauses_of(with_clauses(test, clauses))) == plain(clauses)


def test_a_fuel_and_its_plants_take_each_others_place():
    output, price = Outcome("output", more=1), Outcome("fuel-price", more=1)
    rule = OwnRule(where=Where(kinds=("coal", "ecological")), then=(output,))
    rule = drafts.chosen(rule, ("then", 0), price, BOARD.fuel_table)
    assert rule.where == Where(fuels=("coal",))
    assert drafts.chosen(rule, ("then", 0), output, BOARD.fuel_table).where.kinds == ("coal",)


def some_choice(rule, rng):
    """One of those that the form offers."""
    place = rng.randrange(len(rule.then) + (len(rule.then) < 3))
    old = rule.then[place] if place < len(rule.then) else Outcome()
    path, clauses = ("then", place), clauses_of(rule.if_)
    is_early = any(map(grammar.is_of_set_up, rule.then))
    test = "players" if is_early else rng.choice((*TESTS, *JOINTS[1:]))
    conditions = replaced(clauses, [rng.randint(0, len(clauses))], [drafts.with_key(None, test)])
    choices = [
        (("when",), rng.choice(get_args(Moment))),
        (("card",), rng.choice([None, Card(copies=1), Card("auction", on_plant=True)])),
        (("if_",), with_clauses(rule.if_, conditions[:4])),
        (("then",), rule.then[1:]),
        *[(path, drafts.with_verb(rule, old, rng.choice(grammar.VERBS), BOARD))] * 2,
    ]
    names = {"cities": ("Seoul",), "kinds": ("coal",), "fuels": ("oil",), "slots": (2,)}
    if keys := [key for key in drafts.where_keys(rule) if key in names]:
        key = rng.choice(keys)
        choices.append((("where",), replace(rule.where or Where(), **{key: names[key]})))
    if old.change or old.open:
        thing = rng.choice(get_args(Changed if old.change else Opened))
        choices += [(path, drafts.with_object(rule, old, thing))] * 2
    if old.change:
        operation = rng.choice(grammar.operations_for(old.change))
        choices.append((path, drafts.with_operation(old, operation)))
    if "for_each" in grammar.options_for(old):
        counts = drafts.counts_for(rule, (*path, "for_each"))
        choices += [((*path, "for_each"), Tally(count=rng.choice(counts)))] if counts else []
    return rng.choice(choices)


def test_no_run_of_choices_leaves_words_that_clash():
    rng = Random(2)
    for rule in (OwnRule(), *sound_rules(40)):
        for _ in range(25):
            path, value = some_choice(rule, rng)
            new = drafts.chosen(rule, path, value, BOARD.fuel_table)
            assert (clashes(new), drafts.fitted(new)) == ([], new), (rule, path, value)
            if path[0] == "then" and len(path) == 2:
                assert replace(value, lasts="game") in [replace(o, lasts="game") for o in new.then]
            rule = new
