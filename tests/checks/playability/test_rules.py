"""Special rules check themselves against the map and each other."""

import pytest

from mapkit.checks import errors_in
from mapkit.formats.mapfile import map_text, parse_map
from tests.checks.samples import found, germany, marked, only, top
from tests.game.tables import with_text

TRACK = "{track: {3: 12}, start: 2, resupply: [1, 2, 3]}"
ALL_FUELS = f"{{coal: {TRACK}, oil: {TRACK}, garbage: {TRACK}, uranium: {TRACK}}}"
STARTS = (
    "[Kiel, Bremen, Berlin, Rostock, Essen, Kassel, Köln, Trier, Halle, Fulda, Passau, München]"
)


def with_rules(*rules):
    return germany(top("rules:" + "".join(f"\n  - {rule}" for rule in rules)))


def split(south):
    return f"split-market: {{markets: {{North: {ALL_FUELS}, South: {south}}}}}"


@pytest.mark.parametrize(
    ("rule", "code", "place", "words"),
    [
        ("no-obsolesence", "unknown-rule", "no-obsolesence", 'Did you mean "no-obsolescence"?'),
        ("teleport", "unknown-rule", "teleport", "`mapkit rules` lists"),
        ("fuel-discount: {city: Kiel}", "bad-parameter", "city", 'Did you mean "cities"?'),
        ("second-network: {cities: [Kiel]}", "bad-parameter", "cities", '"starting_cities"?'),
        ("extra-discard: {count: 2}", "bad-parameter", "count", "It takes none"),
        ("market-size: {current: many}", "bad-parameter", "many", "whole number"),
        ("market-size: {current: -1}", "bad-parameter", "-1", "cannot be -1"),
        ("market-size: {future: 0}", "bad-parameter", "0", "no-future-market"),
        ("plant-permit: {fuels: [uranum]}", "bad-parameter", "uranum", "uranium"),
        ("plant-permit", "bad-parameter", "plant-permit", '"cities" or "regions"'),
        ("second-network", "bad-parameter", "second-network", "at least one city"),
        ("merged-regions: {regions: [South]}", "bad-parameter", "[South]", "at least two"),
        ("deck-setup: {remove: [13], top: [13]}", "bad-parameter", "[13]", "more than once"),
        ("ordered-deck: {step3_to: 20}", "bad-parameter", "20", "ordered_to"),
        ("no-future-market: {size: {7: 3}}", "bad-parameter", "7", "not a row"),
        ("split-market", "bad-parameter", "split-market", "at least two markets"),
        (
            split("{coal: {resupply: [1, 1, 1]}}"),
            "bad-parameter",
            "{resupply: [1, 1, 1]}",
            '"track"',
        ),
        (split("{oil: {track: {1: 2}}}"), "bad-parameter", "{track: {1: 2}}", '"resupply" row'),
        ("fuel-discount: {cities: [Kiell]}", "rule-misfit", "Kiell", 'Did you mean "Kiel"?'),
        ("plant-permit: {regions: [Mars]}", "rule-misfit", "Mars", 'no region named "Mars"'),
        (
            "merged-regions: {regions: [South, North-West]}",
            "rule-misfit",
            "[South, North-West]",
            "No link",
        ),
        ("deck-setup: {top: [41]}", "rule-misfit", "[41]", "has no plant 41"),
        ("ordered-deck: {deck: new, remove: [17]}", "rule-misfit", "[17]", "has no plant 17"),
        ("fuel-discount: {cities: Kiel, amount: 0}", "doubtful-rule", "0", "does nothing"),
        ("no-future-market: {first_round: {5: 4}}", "doubtful-rule", "{5: 4}", "With 5 players"),
        ("trust: {end_at: 0}", "bad-parameter", "0", "at least 1"),
        ("fuel-tax: {from_step: 1}", "bad-parameter", "1", "2 or 3"),
        ("rationed-fuel: {tokens: 0}", "bad-parameter", "0", "at least 1"),
        ("plant-ban: {fuels: []}", "bad-parameter", "[]", "at least one"),
        ("step2-by-card: {buried: 0}", "bad-parameter", "0", "at least 1"),
        ("no-start", "bad-parameter", "no-start", '"cities" or "regions"'),
        ("blocked-cities", "bad-parameter", "blocked-cities", "at least one price"),
        (
            "regional-plants: {regions: South, plants: [{number: 3, fuel: oil, powers: 1}]}",
            "bad-parameter",
            "{number: 3, fuel: oil, powers: 1}",
            'needs "burns"',
        ),
        ("hungry-plants: {more: 2}", "rule-misfit", "2", "Plant 6 could never"),
        ("market-stages", "rule-misfit", "market-stages", "slots never open"),
        ("blocked-cities: {at_price: {10: 1}}", "rule-misfit", "{10: 1}", "fewer than the 21"),
        ("resupply-stop: {plant: 41}", "rule-misfit", "41", "has no plant 41"),
        ("fuel-reserve: {price: 5}", "doubtful-rule", "5", "undercuts the track"),
        ("price-ceiling: {step1: 0}", "doubtful-rule", "0", "No fuel can be bought"),
        ("power-cut: {loss: 0}", "doubtful-rule", "0", "does nothing"),
        ("entry-costs", "doubtful-rule", "entry-costs", "No city costs anything"),
        ("random-market: {low_to: 7}", "doubtful-rule", "7", "do not fill the market"),
        ("second-network: {overseas: true}", "doubtful-rule", "true", "path leads everywhere"),
        ("house-rule", "doubtful-rule", "house-rule", 'no "text"'),
    ],
)
def test_one_mistake_gives_one_finding_at_its_place(rule, code, place, words):
    board = with_rules(rule)
    finding = only(board, code)
    assert marked(board, finding) == place
    assert words in finding.message


def test_a_parameter_that_is_not_indented():
    assert "Indent it" in errors_in(with_rules("market-size:\n    current: 3"))[0].message


def test_markets_must_fit_the_supply():
    board = with_rules(split("{uranium: {track: {9: 12}, start: 11, resupply: [1, 1, 1]}}"))
    assert "13 uranium, and the game has only 12" in only(board, "rule-misfit").message


def test_a_fuel_that_neither_market_sells_names_the_rule():
    side = f"{{coal: {TRACK}, oil: {TRACK}, garbage: {TRACK}}}"
    board = with_rules(f"split-market: {{markets: {{A: {side}, B: {side}}}}}")
    assert '"split-market" ever has uranium' in only(board, "fuel-not-sold").message


def test_every_play_area_needs_starting_slots_and_the_failing_ones_are_named():
    errors = errors_in(with_rules("second-network: {starting_cities: [Kiel, Berlin, Essen]}"))
    assert {error.code for error in errors} == {"rule-misfit"}
    assert {n for error in errors for n in error.players} == {2, 3, 4, 5, 6}
    two = next(error for error in errors if error.players == (2,))
    assert "in 8 of the 13 play areas (" in two.message
    starts = {"North-West", "North-East", "Rhine-Ruhr"}
    named = [set(area.split(", ")) for area in two.message.split("(")[1].split("; ")[:-1]]
    assert len(named) == 3 and all(len(area) == 3 and len(area & starts) < 2 for area in named)


def test_second_starts_that_can_shut_a_player_out():
    findings = found(with_rules(f"second-network: {{starting_cities: {STARTS}}}"))
    assert [(f.code, f.players) for f in findings] == [("doubtful-rule", (6,))]
    assert findings[0].message.endswith("starting cities, or open more of their slots in Step 1.")


def test_merging_must_leave_enough_zones():
    board = with_rules("merged-regions: {regions: [North-West, North-East, Rhine-Ruhr]}")
    assert [(error.code, error.players) for error in errors_in(board)] == [("rule-misfit", (5, 6))]


def test_a_place_that_is_never_in_play():
    island = "\ncities:\n  A: {region: Isle}\n  B: {region: Isle}\n"
    board = germany(
        top("rules: [fuel-discount: {cities: [A]}]"),
        ("\nregions:\n", "\nregions:\n  Isle: {}\n"),
        ("\ncities:\n", island),
        ("\nconnections:\n", "\nconnections:\n  - [A, B, 3]\n"),
    )
    assert (
        "A can never be in play" in next(f for f in found(board) if f.code == "rule-misfit").message
    )


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("no-future-market", "extra-current-plant"),
        ("extra-discard", "no-future-market"),
        ("no-future-market", "protected-plants"),
        ("market-size", "no-future-market"),
        ("deck-setup", "ordered-deck"),
        ("deck-setup: {deck: base}", "ordered-deck"),
        ("deck-setup: {deck: new}", "deck-setup: {deck: new}"),
        ("market-size", "market-size"),
        ("random-market", "ordered-deck"),
        ("plant-ban", "no-future-market"),
        ("mines: {fuel: garbage}", "hungry-plants"),
        ("merged-regions: {regions: [South, Rhine-Main]}",) * 2,
    ],
)
def test_a_conflict_names_both_rules_and_either_can_go(first, second):
    board = with_rules(first, second)
    (error,) = errors_in(board)
    assert error.code == "conflicting-rules"
    assert all(f'"{rule.split(":")[0]}"' in error.message for rule in (first, second))
    assert [errors_in(fix.apply(board)) for fix in error.fixes] == [[], []]


@pytest.mark.parametrize(
    "rule",
    [
        *("step2-by-card", "price-ceiling", "plant-ban", "fuel-tax", "ordered-deck"),
        *("deck-setup: {step2_top: 18}", "market-size: {shrinks: true}"),
    ],
)
def test_a_rule_cannot_wait_for_a_step_that_never_comes(rule):
    errors = errors_in(with_text("manhattan", f"rules: [market-stages, {rule}]"))
    assert [error.code for error in errors] == ["conflicting-rules"]
    assert '"market-stages"' in errors[0].message and rule.split(":")[0] in errors[0].message


@pytest.mark.parametrize("recipe", ["deck-setup", "ordered-deck"])
@pytest.mark.parametrize(
    "rule",
    [
        "resupply-stop: {plant: 39}",
        "regional-plants: {regions: South, plants: [{number: 39, fuel: ecological, powers: 5}]}",
    ],
)
def test_a_rule_cannot_name_a_card_that_is_out_of_the_game(recipe, rule):
    (error,) = errors_in(with_rules(f"{recipe}: {{remove: [39]}}", rule))
    assert f'{rule.split(":")[0]}: "{recipe}" takes plant 39 out of the game' in error.message


@pytest.mark.parametrize("key", ["top", "near_top", "market", "keep", "step2_top"])
def test_a_set_up_cannot_place_a_card_of_a_kind_that_it_removes(key):
    (error,) = errors_in(with_rules(f"deck-setup: {{remove_fuels: [uranium], {key}: [11]}}"))
    assert '"remove_fuels" takes plant 11 out of the game' in error.message


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (["ordered-deck", "no-future-market"], 'Without "no-obsolescence"'),
        (["ordered-deck", "no-obsolescence"], 'Without "no-future-market"'),
        (["fuel-reserve", "price-ceiling"], '"price-ceiling" bars a price of 8 in Step 1 and 2'),
    ],
)
def test_a_risky_pair_is_a_warning(rules, words):
    assert words in only(with_rules(*rules), "doubtful-rule").message


def test_a_scattered_area_needs_a_way_across():
    errors = errors_in(with_rules("scattered-area"))
    assert {n for error in errors for n in error.players} == {2, 3, 4}
    assert all('"path-cap" or "second-network"' in error.message for error in errors)
    assert errors_in(with_rules("scattered-area", "path-cap")) == []


def test_an_entry_cost_needs_its_rule():
    board = germany(("Kiel: {", "Kiel: {entry: 4, "))
    assert marked(board, only(board, "odd-figure")) == "4"


def test_a_cap_that_undercuts_a_foreign_link():
    findings = found(with_text("south-africa", "rules: [path-cap]"))
    assert [len(f.cities) for f in findings if f.code == "doubtful-rule"] == [6]


def test_rules_that_get_on():
    rules = ["Extra Discard", "extra-current-plant", "market-size", "discard-on-decline"]
    rules += ["deck-setup", "deck-setup: {deck: new, top: 9}", split(ALL_FUELS)]
    rules += ["plant-permit: {regions: South, x-note: mine}", "house-rule: {text: Be kind.}"]
    assert found(with_rules(*rules)) == []


@pytest.mark.parametrize(
    "rule", ["no-obsolesence", "fuel-discount: {city: Kiel}", "fuel-discount: {cities: [Kiell]}"]
)
def test_the_first_fix_mends_a_slip(rule):
    board = with_rules(rule)
    fixed = parse_map(map_text(found(board)[0].fixes[0].apply(board)))
    assert found(fixed) == [] and len(fixed.rules) == 1
