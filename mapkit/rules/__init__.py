"""Special rules: reading, checking and showing them. `catalogue` has the rules themselves."""

from mapkit.rules.catalogue import CATALOGUE
from mapkit.rules.display import (
    city_marks,
    entry_costs,
    extra_cards,
    fixtures,
    played_rules,
    sentence_of,
    status_lines,
    times_in_play,
)
from mapkit.rules.loader import (
    read_rule,
    read_rules,
    rule_use,
    rules_in_play,
    ruleset,
    rulesets,
    with_edition,
    zones_of,
)
from mapkit.rules.rule import Fixture, Problem, Rule

__all__ = [
    "CATALOGUE",
    "Fixture",
    "Problem",
    "Rule",
    "city_marks",
    "entry_costs",
    "extra_cards",
    "fixtures",
    "played_rules",
    "read_rule",
    "read_rules",
    "rule_use",
    "rules_in_play",
    "ruleset",
    "rulesets",
    "sentence_of",
    "status_lines",
    "times_in_play",
    "with_edition",
    "zones_of",
]
