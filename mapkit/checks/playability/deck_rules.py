"""Rules, and parts of rules, that do nothing with the deck in use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from mapkit.checks.acceptance import not_accepted
from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import about_rule, of_rule
from mapkit.checks.playability.counts import SETTINGS_UNSETTLED
from mapkit.checks.registry import check, code
from mapkit.checks.runner import errors_in
from mapkit.formats.deckfile import deck_of
from mapkit.game.plants import plants_of
from mapkit.model import Deck, FuelTable, Map, RuleUse
from mapkit.model.deck import DeckFamily
from mapkit.rules import Rule, read_rules, rules_in_play, with_edition
from mapkit.rules.catalogue.deck_setup import DeckSetup
from mapkit.rules.catalogue.fuel_discount import FuelDiscount
from mapkit.rules.catalogue.fuel_reserve import FuelReserve
from mapkit.rules.catalogue.fuel_surplus import FuelSurplus
from mapkit.rules.catalogue.fuel_tax import FuelTax
from mapkit.rules.catalogue.ordered_deck import OrderedDeck
from mapkit.rules.catalogue.resupply_stop import ResupplyStop
from mapkit.rules.deck_rule import ForDeck
from mapkit.rules.fuel_words import fuel_words, kind_words
from mapkit.text import Key, Message, all_of, msg, one_of

RULE_NOT_FOR_DECK = code(
    "rule-not-for-deck",
    "warning",
    what="""
        A rule is left out because it is for another family of decks, or the deck has none of the
        plants that it is about.
    """,
    why="The game is played without that rule, which is easily overlooked.",
    mend="Give your deck a `family`, write the rule for this deck, or remove the rule.",
    example="""
        rules:
          - deck-setup: {deck: new, remove: [11]}
    """,
)


@check(
    RULE_NOT_FOR_DECK, unless=SETTINGS_UNSETTLED | {"rule-misfit", "too-few-plants"}, sees="played"
)
def rules_not_for_deck(board: Map) -> Iterator[Finding]:
    deck = deck_of(board)
    playing = rules_in_play(board, deck)
    extra = (card for rule in playing for _, card in rule.extra_cards())
    every_card = replace(deck, plants=(*deck.plants, *extra))
    # One finding for a rule that is written once for each family.
    left_out: dict[tuple[str, str], list[tuple[RuleUse, ForDeck]]] = {}
    for use, rule in zip(board.rules, read_rules(board), strict=True):
        if rule in playing:
            for key, fault in _idle_parts(rule, every_card, board.fuel_table):
                yield RULE_NOT_FOR_DECK.finding(
                    of_rule(use, fault), use.place(key), about=about_rule(use)
                )
        elif rule.lacks_fuel(board.fuel_table):
            continue
        elif isinstance(rule, ForDeck) and not (deck.family and _stand_in(rule, playing)):
            left_out.setdefault((rule.name, _fuel_of(rule)), []).append((use, rule))
    for (use, rule), *others in left_out.values():
        families = list(dict.fromkeys(r.deck for r in (rule, *(r for _, r in others)) if r.deck))
        fixes = [
            Fix(
                msg("Count the deck as a {family} deck", family=family),
                False,
                partial(_with_family, family=family),
            )
            for family in families
            if not deck.family and isinstance(board.deck, Deck)
        ]
        fault = _why_left_out(families, deck, _stand_in(rule, playing))
        yield RULE_NOT_FOR_DECK.finding(
            of_rule(use, fault), use.place(), fixes=fixes, about=use.name
        )


def deck_warnings(board: Map) -> list[str]:
    """For a deck that is chosen for one sheet or print, and so was never checked with the map."""
    return [] if errors_in(board) else [finding.message for finding in deck_findings(board)]


def deck_findings(board: Map) -> list[Finding]:
    """Those that the map does not accept. It must have no errors."""
    return not_accepted(board.accept, rules_not_for_deck(with_edition(board)))


def _stand_in(rule: ForDeck, playing: Sequence[Rule]) -> bool:
    """Whether a rule that is played does this one's job."""
    return any(rule.is_kin(other) and _fuel_of(other) == _fuel_of(rule) for other in playing)


def _fuel_of(rule: Rule) -> str:
    return rule.fuel if isinstance(rule, ResupplyStop) else ""


def _why_left_out(families: Sequence[DeckFamily], deck: Deck, has_stand_in: bool) -> Message:
    if not families:
        return msg(
            "Another rule of its kind is for {family} decks, so this one is left out. Give it "
            'that "{key}" too.',
            family=deck.family,
            key=Key("deck"),
        )
    others_only = msg("only the rule for other decks is played")
    loss = others_only if has_stand_in else msg("it is left out")
    if deck.family:
        why = msg("It is for {families} decks, and the deck in use is a {family} deck, so {loss}.")
    else:
        why = msg('It is for {families} decks, and the deck in use has no "{key}", so {loss}.')
    return why.with_values(
        families=all_of(families), family=deck.family, key=Key("family"), loss=loss
    )


def _idle_parts(rule: Rule, deck: Deck, fuels: FuelTable) -> Iterator[tuple[str, Message]]:
    """The parameter, and what is wrong. Rules about kinds of plant report that themselves."""
    plants = plants_of(deck, fuels)
    kinds = {kind for plant in plants for kind in plant.kinds}
    burnt = {fuels.keys[fuel] for plant in plants for fuel in plant.fuels}
    known = kind_words(fuels, deck)
    for word, path, _ in fuel_words(rule):
        if word not in known:
            yield str(path[0]), msg('No plant of the deck is labelled "{name}".', name=word)
    if isinstance(rule, FuelDiscount | FuelReserve | FuelSurplus | ResupplyStop):
        if rule.fuel not in burnt:
            yield (
                "fuel",
                msg(
                    "No plant of the deck burns {fuel}, so the rule does nothing.",
                    fuel=fuels.name(rule.fuel),
                ),
            )
    elif isinstance(rule, FuelTax):
        if idle := [fuel for fuel in rule.fuels if fuels.key(fuel) and fuel not in burnt]:
            yield (
                "fuels",
                msg(
                    "No plant of the deck burns {fuels}, so none is taxed.",
                    fuels=one_of(map(fuels.name, idle)),
                ),
            )
    elif isinstance(rule, DeckSetup):
        if lacking := [kind for kind in rule.remove_fuels if kind in known and kind not in kinds]:
            yield (
                "remove_fuels",
                msg(
                    "The deck has no {fuels} plant to take out.",
                    fuels=one_of(map(fuels.name, lacking)),
                ),
            )
    elif isinstance(rule, OrderedDeck) and all(c.number > rule.ordered_to for c in deck.plants):
        yield (
            "ordered_to",
            msg("The deck has no plant up to {plant}, so none is in order.", plant=rule.ordered_to),
        )


def _with_family(board: Map, family: DeckFamily) -> Map:
    if not isinstance(board.deck, Deck):
        return board
    return replace(board, deck=replace(board.deck, family=family))
