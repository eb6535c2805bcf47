import pickle
from dataclasses import replace
from functools import partial

import pytest

from mapkit.checks import check_map
from mapkit.errors import EditError
from mapkit.formats.deckfile import deck_of
from mapkit.formats.mapfile import load_map, map_text, parse_map
from mapkit.model import Locks, PlantCard, edits
from mapkit.model.locks import with_lock
from mapkit.play import played_map
from mapkit.playtest.play_hash import play_text
from mapkit.playtest.verdicts.yardsticks import YARDSTICKS
from mapkit.rules import read_rules, with_edition
from mapkit.rules.edits import retitled
from mapkit.tuner import altered
from mapkit.tuner.levers import levers_for, plants, rules, tables
from mapkit.tuner.levers.lever import Draft
from tests.playtest.samples import (
    with_card,
    with_dear_city,
    with_one_way_out,
    with_rules,
    with_starved_fuel,
)
from tests.tuner.boards import ESSEN, fault_of


def settings(levers):
    return [setting for lever in levers for setting in lever.settings]


def draft_of(board, **options):
    return Draft(board, partial(played_map, **options))


@pytest.mark.parametrize("name", YARDSTICKS)
def test_every_warning_has_levers_that_change_play_and_can_be_saved(name):
    draft = draft_of(load_map("germany"))
    levers = list(levers_for(draft, fault_of(name)))
    assert levers
    for setting in (lever.settings[0] for lever in levers):
        changed = altered(draft.board, pickle.loads(pickle.dumps(setting.alterations)))
        assert play_text(changed) != play_text(draft.board) and str(setting.words)
        assert parse_map(map_text(changed)) == changed


def test_an_amount_shrinks_and_places_widen_in_a_rule_of_ones_own():
    words = "if: {house_in: {regions: [South]}}, then: {change: income, more: 20}"
    draft = draft_of(with_rules(load_map("germany"), f"own-rule: {{title: Aid, {words}}}"))
    (stated,) = rules.stated_rules(draft)

    def after(levers):
        return [read_rules(altered(draft.board, s.alterations))[0] for s in settings(levers)]

    assert [rule.then[0].more for rule in after(rules.amounts(stated))] == [15, 10, 7, 4, 2, 1]
    widened = [rule.if_.house_in.regions for rule in after(rules.places(draft, stated))]
    assert [*map(len, widened)] == [2, 3, 4, 5] and all("South" in each for each in widened)


def test_a_change_goes_where_the_map_states_the_thing():
    text = map_text(load_map("germany")) + (
        "variants:\n  hard:\n    connections: [[Kiel, Hamburg, 60]]\n"
        f"    fuel: {{oil: {{resupply: [1, 1, 1]}}}}\n    rules: [{{{ESSEN}}}]\n"
    )
    draft = draft_of(parse_map(text), variants=["hard"], edition="recharged")
    found = [
        *rules.amounts(rules.stated_rules(draft)[-1]),
        *tables.resupply(draft, "oil", 4, more=True),
        next(levers_for(draft, fault_of("choke-point"))),
    ]
    for setting in (lever.settings[-1] for lever in found):
        changed = draft.after(setting.alterations)
        assert play_text(changed.played) != play_text(draft.played)
        assert play_text(changed.board) == play_text(draft.board)
        assert str(setting.words).endswith('in the variant "hard"')
    # Recharged calls Torgelow Stralsund.
    for setting in settings(levers_for(draft, fault_of("dead-city", "Stralsund"))):
        assert play_text(draft.after(setting.alterations).played) != play_text(draft.played)


def test_a_new_link_crosses_no_other_and_leads_out():
    board = with_one_way_out(load_map("germany"), "South", 45)
    found = settings(levers_for(draft_of(board), fault_of("choke-point", "Mannheim–Stuttgart")))
    new = max((s.alterations for s in found if s.alterations[0].old is None), key=len)
    assert all(len({link.a, link.b} & set(board.members["South"])) == 1 for link in new)
    before, after = ({f.code for f in check_map(each)} for each in (board, altered(board, new)))
    assert new and after <= before


def test_a_dead_city_gets_one_cheap_link_before_it_gets_more():
    board = with_dear_city(load_map("germany"), "Kassel")
    lever = next(levers_for(draft_of(board), fault_of("dead-city", "Kassel")))
    assert [len(setting.alterations) for setting in lever.settings] == [1, 2, 3, 4, 5, 6]


def test_one_of_split_markets_gets_more_fuel():
    draft = draft_of(load_map("korea"))
    first = settings(tables.resupply(draft, "oil", 4, more=True))[0]
    assert first.alterations[0].kind == "rule" and "for oil in North" in str(first.words)


def test_a_plant_keeps_a_number_that_a_rule_names():
    plain = with_card(load_map("germany"), PlantCard(18, "ecological", 0, 5))
    named = with_rules(plain, "deck-setup: {top: [13, 18]}")
    for board, renumbered in ((plain, True), (named, False)):
        found = settings(plants.card_levers(draft_of(board), "18", weaker=True))
        assert any(setting.label for setting in found) == renumbered
    weaker = deck_of(altered(named, found[0].alterations))
    assert PlantCard(18, "ecological", 0, 4) in weaker.plants


@pytest.mark.parametrize(
    ("locks", "levers"),
    [
        (Locks(rules=("Fuel Discount",)), lambda d: rules.amounts(rules.stated_rules(d)[0])),
        (Locks(plants=("18",)), lambda d: plants.card_levers(d, "18", True)),
        (Locks(fuels=("oil",)), lambda d: tables.resupply(d, "oil", 4, True)),
        (Locks(figures=True), lambda d: tables.figure(d, "money", 4, True)),
    ],
)
def test_a_lock_forbids_the_change_and_leaves_play_alone(locks, levers):
    board = with_starved_fuel(with_rules(load_map("germany"), ESSEN), "oil")
    locked = parse_map(map_text(replace(board, locked=locks)))
    assert locked.locked == locks and play_text(with_edition(locked)) == play_text(board)
    assert "idle-lock" not in {finding.code for finding in check_map(locked)}
    for setting in settings(levers(draft_of(board))):
        assert altered(board, setting.alterations) != board
        with pytest.raises(EditError, match="A lock forbids"):
            altered(locked, setting.alterations)


def test_a_lock_follows_a_new_name():
    board = with_rules(load_map("germany"), "own-rule: {title: Aid, when: step-2, then: {gain: 5}}")
    board = with_lock(with_lock(board, "rules", "Aid"), "cities", "Kiel")
    board = edits.rename_city(board, "Kiel", "Port")
    assert board.locked.cities == ("Port",)
    board, _ = retitled(board, board.rules[0], "Gift")
    assert board.locked.rules == ("Gift",)
