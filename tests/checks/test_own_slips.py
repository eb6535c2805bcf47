"""Rules of one's own and groups, as designers mistype them, and in comparisons and exports."""

from dataclasses import replace

import pytest

from mapkit.checks import accept, check_map, errors_in
from mapkit.checks.compare import compare
from mapkit.errors import MapkitError
from mapkit.formats.exporters import exported
from mapkit.formats.mapfile import parse_map
from mapkit.game import Place
from mapkit.limits import MAX_GROUPS, MAX_OWN_ENTRIES, MAX_OWN_RULES
from mapkit.model import Acceptance, City, Connection, RuleUse, edits
from mapkit.model.variants import with_variants
from mapkit.play import new_game
from mapkit.rules.edits import with_parameter
from tests.checks.samples import found, only
from tests.rules.own_maps import own_map, with_rules

CHEAPER = "then: {change: city-price, less: 5}"
RICHER = "then: {change: income, more: 5}"
ON_THE_RIVER = f"where: {{groups: River}}, {CHEAPER}"


def river(inside, rule=ON_THE_RIVER):
    return with_rules(rule, more=f"groups: {{River: {{{inside}}}}}", sound=False)


@pytest.mark.parametrize(
    ("wrong", "meant", "rule"),
    [
        ("city", "cities", f"where: {{@: Kiel}}, {CHEAPER}"),
        ("Keil", "Kiel", f"where: {{cities: [Essen, @]}}, {CHEAPER}"),
        ("Suoth", "South", f"if: {{not: {{any: [{{house_in: {{regions: @}}}}]}}}}, {RICHER}"),
        (
            "Hambrug",
            "Hamburg",
            "then: {close: links, where: {links: [Kiel, @]}, }, if: {before_step: 2}",
        ),
        ("iff", "if", f"@: {{from_step: 2}}, {RICHER}"),
        ("nott", "not", f"if: {{@: {{from_step: 2}}}}, {RICHER}"),
        ("or", "any", f"if: {{@: [{{from_step: 2}}, {{order: last}}]}}, {RICHER}"),
        ("bonus", "gain", "when: building, then: [{gain: 1}, {@: 5}]"),
    ],
)
def test_a_slip_at_any_depth_is_mended_by_its_fix(wrong, meant, rule):
    board = with_rules(rule.replace("@", wrong), sound=False)
    (finding,) = found(board)
    assert finding.message.startswith('"R1": ')
    assert finding.message.endswith(f'Did you mean "{meant}"?')
    assert finding.fixes[0].apply(board) == with_rules(rule.replace("@", meant))


@pytest.mark.parametrize(
    ("rule", "advice"),
    [
        (f"where: {{cities: Kiel, Passau}}, {CHEAPER}", "put square brackets round the list"),
        (f"where: {{cities: South}}, {CHEAPER}", 'Name it under "regions".'),
        (f"where: [Kiel, Passau], {CHEAPER}", "write {cities: [Kiel, Passau]}"),
        (f"cities: Kiel, {CHEAPER}", 'It belongs under "where".'),
        (f"zzz: 1, {CHEAPER}", "where, if, once"),
        ("when: building, gain: 5", 'It belongs under "then".'),
        (f"if: {{houses: 5}}, {RICHER}", "{has: {count: houses, at_least: 5}}"),
        ("then: {income: 5}", "{change: income, more: 5}"),
        ("then: {change: income, more: -5}", 'Give "less" as 5.'),
        ("then: {change: income, more: 5, if: {from_step: 2}}", "belongs to the rule itself"),
        ("where: {plants: coal}, then: {change: output, more: 1}", 'under "kinds"'),
        ("where: {links: [Kiel, Ulm]}, then: {close: links}", "has no link Kiel–Ulm"),
    ],
)
def test_the_message_says_what_to_do(rule, advice):
    (finding,) = found(with_rules(rule, sound=False))
    assert advice in finding.message


def test_a_title_in_place_of_own_rule_is_moved():
    board = own_map("rules: [R1: {when: building, then: {gain: 5}}]", sound=False)
    mended = only(board, "unknown-rule").fixes[0].apply(board)
    assert mended == with_rules("when: building, then: {gain: 5}")


@pytest.mark.parametrize(
    ("wrong", "code", "right"),
    [
        ("cities: [Keil, Essen]", "unknown-member", "cities: [Kiel, Essen]"),
        ("cities: [Atlantis, Essen]", "unknown-member", "cities: [Essen]"),
        ("city: [Essen]", "misspelled-key", "cities: [Essen]"),
        ("cities: [Kiel, Essen, Kiel]", "duplicate-member", "cities: [Kiel, Essen]"),
        (
            "cities: Essen, links: [Kiel, Hambrug]",
            "unknown-member",
            "cities: Essen, links: [Kiel, Hamburg]",
        ),
        (
            "cities: Essen, links: [[Kiel, Hamburg], [Hamburg, Kiel]]",
            "duplicate-member",
            "cities: Essen, links: [Kiel, Hamburg]",
        ),
    ],
)
def test_a_groups_fault_is_mended_by_its_fix(wrong, code, right):
    board = river(wrong)
    assert only(board, code).fixes[0].apply(board).groups == river(right).groups
    assert found(river(right)) == []


def test_groups_that_are_empty_unused_or_given_twice():
    assert "no cities and no links" in found(river(""))[0].message
    unused = river("cities: Kiel", RICHER)
    assert only(unused, "idle-group").fixes[0].apply(unused).groups == ()
    only(river("cities: Kiel", ON_THE_RIVER.replace("River", "Rivre")), "rule-misfit")
    twice = river("cities: Kiel}, River: {cities: Essen")
    joined = only(twice, "duplicate-group").fixes[0].apply(twice)
    assert joined.groups == river("cities: [Kiel, Essen]").groups


def test_titles_serve_in_acceptances_and_variants():
    nothing = "then: {change: income, more: 0}"
    board = with_rules(nothing, nothing, more="variants: {short: {drop_rules: R2}}")
    first, second = found(board)
    assert found(accept(board, first, "Meant.")) == [second]
    for about, left in (("R2", [first]), ("own-rule", [])):
        entry = Acceptance("doubtful-rule", reason="Meant.", about=about)
        assert found(replace(board, accept=(entry,))) == left
    assert [use.title for use in with_variants(board, ["short"]).rules] == ["R1"]


def test_a_link_that_a_variant_drops_leaves_its_groups_and_rules():
    links = "links: [[Kiel, Hamburg], [Kiel, Lübeck]]"
    variant = "variants: {cut: {drop_connections: [[Hamburg, Kiel]]}}"
    board = with_rules(
        f"where: {{groups: Pass, {links}}}, then: {{change: link-price, more: 1}}",
        more=f"groups: {{Pass: {{{links}}}}}\n{variant}",
    )
    cut = with_variants(board, ["cut"])
    assert found(board) == [] and errors_in(cut) == []
    assert cut.groups[0].links == (("Kiel", "Lübeck"),)


def test_limits_are_refused():
    grant = "when: building, then: {gain: 1}"
    full = with_rules(*[grant] * MAX_OWN_RULES)
    (error,) = errors_in(with_rules(*[grant] * (MAX_OWN_RULES + 1), sound=False))
    assert error.code == "too-many-rules" and "limit of 50" in error.message
    with pytest.raises(MapkitError, match=f"limit of {MAX_OWN_ENTRIES} rules"):
        parse_map("format: 1\nrules:\n" + "- own-rule\n" * (MAX_OWN_ENTRIES + 1))
    assert len(parse_map("format: 1\nrules:\n" + "- house-rule\n" * 300).rules) == 300
    with pytest.raises(MapkitError, match=f"limit of {MAX_GROUPS} groups"):
        parse_map("format: 1\ngroups:\n" + "".join(f" g{n}:\n" for n in range(MAX_GROUPS + 1)))
    assert len(full.rules) == MAX_OWN_RULES


def test_a_required_city_needs_no_region():
    board = with_rules("where: {cities: Jutland}, then: {require: cities}", sound=False)
    board = replace(
        board,
        cities=(*board.cities, City("Jutland", at=(100, 30))),
        connections=(*board.connections, Connection("Jutland", "Flensburg", 6)),
    )
    assert [str(f) for f in found(board) if f.severity != "info"] == []
    assert not compare(board, board).differences
    required = with_rules("where: {regions: North-West}, then: {require: regions}").rules[0]
    with_trust = replace(
        board, edition="recharged", rules=(with_parameter(required, "title", "R2"), *board.rules)
    )
    assert Place("Jutland") in new_game(with_trust, 2).legal_actions()
    scattered = (RuleUse("scattered-area"), RuleUse("path-cap"), *board.rules)
    assert errors_in(replace(board, rules=scattered)) == []


def differences(ours, theirs):
    return [difference.message for difference in compare(ours, theirs).differences]


def test_a_comparison_ignores_words_order_icons_and_defaults():
    rule = "when: building, where: {groups: River, cities: [@]}, then: {gain: 5}"
    theirs = river("cities: [Kiel, Essen]", rule.replace("@", "Halle, Berlin"))
    ours = river(
        "icon: wave, cities: [Essen, Kiel]",
        rule.replace("@", "Berlin, Halle") + ", who: actor, text: Hi",
    )
    assert differences(ours, theirs) == []
    assert compare(edits.rename_city(ours, "Kiel", "Kyl"), theirs).plays_the_same


def test_a_comparison_pairs_rules_by_title_and_its_fixes_remove_the_differences():
    rules = ["when: building, then: [{gain: 1}, {pay: 2}]", f"if: {{from_step: 2}}, {ON_THE_RIVER}"]
    theirs = with_rules(*rules, more="groups: {River: {cities: [Kiel, Essen]}}")
    ours = with_rules(
        *(rule.replace("2", "3") for rule in rules), more="groups: {River: {cities: [Kiel, Halle]}}"
    )
    assert differences(ours, theirs) == [
        'The group "River" differs from Map B: it also has Halle; it lacks Essen.',
        'The rule "R1" differs from Map B: then, 2, pay is 3, not 2.',
        'The rule "R2" differs from Map B: if, from_step is 3, not 2.',
    ]
    for difference in compare(ours, theirs).differences:
        ours = difference.fixes[0].apply(ours)
    assert check_map(ours, theirs) == []


def test_an_export_says_that_groups_and_rules_are_lost(tmp_path):
    _, (note,) = exported(river("cities: Kiel"), tmp_path / "map.csv")
    assert "the groups" in note and "the special rules" in note
