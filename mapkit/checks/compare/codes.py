"""The kinds of difference between two maps."""

from mapkit.checks.findings import Severity
from mapkit.checks.registry import Code, code

_PLAYS_DIFFERENTLY = "The map does not play as the other does."
_OR_ACCEPT = "If the change is meant, accept the finding."


def _difference(
    name: str, what: str, why: str, mend: str, change: str, severity: Severity = "error"
) -> Code:
    return code(
        name,
        severity,
        what=f"With `--against`: {what}",
        why=why,
        mend=f"{mend} {_OR_ACCEPT}",
        example=f"# Against germany\n{change}",
        acceptable=True,
    )


MISSING_LINK = _difference(
    "missing-link",
    "the other map links two cities, and this one does not.",
    "Building between them costs more. Links that cost 0 are the easiest to overlook.",
    "Add the link.",
    "# - [Essen, Duisburg, 0]",
)
EXTRA_LINK = _difference(
    "extra-link",
    "this map links two cities, and the other does not.",
    "It opens a way that the other map lacks. Often one end is the wrong city.",
    "Remove the link, or correct its ends.",
    "- [Halle, Hamburg, 11]",
)
WRONG_COST = _difference(
    "wrong-cost",
    "a link, or entering a city, has another cost.",
    "Every path over the link has another price.",
    "Correct the cost.",
    "- [Essen, Duisburg, 5]",
)
MISSING_CITY = _difference(
    "missing-city",
    "a city of the other map is not here. The finding covers its links too.",
    "Its region is smaller, and the ways through it are gone.",
    "Add the city and its links.",
    "# Mannheim: {region: South}",
)
EXTRA_CITY = _difference(
    "extra-city",
    "a city is not on the other map, by its name or by its links.",
    "Its region is larger. It may be a second spelling of another city.",
    "Remove the city, or merge it with the one that it stands for.",
    "Bonn: {region: South}",
)
WRONG_REGION = _difference(
    "wrong-region",
    "cities are grouped differently. Regions are matched by their cities, not by name or colour.",
    "The cities come into play with other regions.",
    "Move the cities.",
    "Kiel: {region: South}",
)
WRONG_SLOTS = _difference(
    "wrong-slots",
    "a city's slots have other prices, or open in other Steps.",
    "Houses there cost more or less, or can be built sooner or later.",
    "Correct `slots` and `opens`.",
    "Kiel: {region: North-West, slots: [10, 15]}",
)
DIFFERENT_TABLE = _difference(
    "different-table",
    "the player counts, the edition, a figure, a fuel track or the deck differ. What is left out "
    "counts as the base game's.",
    _PLAYS_DIFFERENTLY,
    "Correct the values.",
    "fuel: {coal: {start: 21}}",
)
DIFFERENT_RULE = _difference(
    "different-rule",
    "a special rule is on one map only, or has other parameters. A rule of your own may have "
    "another title or text.",
    _PLAYS_DIFFERENTLY,
    "Add, remove or correct the rule.",
    "rules: [no-obsolescence]",
)
DIFFERENT_GROUP = _difference(
    "different-group",
    "a named group is on one map only, or has other cities or links.",
    "Its rules apply in other places.",
    "Add, remove or correct the group.",
    "groups: {Rhine: {cities: [Köln, Mannheim]}}",
)
DIFFERENT_MAP = _difference(
    "different-map",
    "the two maps have too few cities in common to be compared.",
    "Nearly every city and link would be listed as a difference.",
    "Name the board that this map is a copy of.",
    "cities: {Aden: , Brill: , Corby: }",
)
DIFFERENT_VARIANT = _difference(
    "different-variant",
    "a named variant is on one map only, or it or the Recharged edition changes other things.",
    "It matters only to a game that switches the variant on.",
    "Add, remove or correct the variant.",
    "variants: {rich: {figures: {money: 80}}}",
    "info",
)
OTHER_SPELLING = _difference(
    "other-spelling",
    "a city has another name, or a fuel another name or look. Case, accents, spaces and "
    "punctuation in a city's name are not reported.",
    "It does not change play, but may be a typing error.",
    "Rename the city or the fuel.",
    "Fluida: {region: Saxony and Franconia}",
    "info",
)
NOT_COMPARED = _difference(
    "not-compared",
    "one map has tables, rules or slots of its own, and the other is an imported file with none.",
    "Most formats cannot hold them, so their absence is no mistake. But a game would lack them.",
    "Convert the file to Mapkit's YAML, and add them there.",
    "# A list of links, where Germany is given `fuel: {coal: {start: 21}}`",
    "info",
)

ALL = tuple(value for value in tuple(globals().values()) if isinstance(value, Code))
