"""Rules of one's own to start from: common ideas of fan maps, and the promo cards.

The promos' figures come from their published rules. The words are Mapkit's.
"""

import re
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from mapkit.formats.deckfile import deck_of
from mapkit.formats.mapfile import parse_map
from mapkit.limits import MAX_OWN_RULES
from mapkit.model import Deck, Map, PlantCard, RuleUse
from mapkit.model.requirements import require_room
from mapkit.rules.edits import unplaced
from mapkit.rules.loader import read_rule, rule_class, rule_use
from mapkit.rules.own.rule import OwnRule
from mapkit.text import Message, msg


class ReadyMade(NamedTuple):
    title: Message
    summary: Message
    # Everyday words by which it is found, beside those of its title and its summary.
    words: str
    # The rule's parameters as YAML. An empty list is for the designer to fill.
    parameters: str
    # A plant that it adds to the deck. It burns any of the map's fuels.
    plant: PlantCard | None = None

    @property
    def rule(self) -> OwnRule:
        (use,) = parse_map(f"rules:\n- {OwnRule.name}: {{{self.parameters}}}").rules
        rule = read_rule(use)
        assert isinstance(rule, OwnRule)
        return replace(unplaced(rule), title=str(self.title))


READY_MADE = (
    ReadyMade(
        msg("Linking bonus"),
        msg("The first player with houses in two chosen cities gains money."),
        "reward prize race connect route ticket join",
        "when: linking, who: first-to-do-it, where: {cities: []}, then: {gain: 20}",
    ),
    ReadyMade(
        msg("Building bonus"),
        msg("Whoever builds in chosen cities gains money."),
        "reward subsidy grant capital",
        "when: building, where: {cities: []}, then: {gain: 5}",
    ),
    ReadyMade(
        msg("Income bonus"),
        msg("Each house in chosen cities adds to its owner's income."),
        "reward earn money tourism industry",
        "then: {change: income, more: 2, for_each: {count: houses, cities: []}}",
    ),
    ReadyMade(
        msg("Cheaper cities"),
        msg("Chosen cities cost less for the owner of a kind of plant."),
        "discount subsidy river hydro house price",
        "where: {cities: []}, if: {owns: ecological}, then: {change: city-price, less: 5}",
    ),
    ReadyMade(
        msg("Toll"),
        msg("Chosen links cost more."),
        "bridge ferry tunnel pass border customs fee dearer connection",
        "where: {links: []}, then: {change: link-price, more: 5}",
    ),
    ReadyMade(
        msg("Dearer cities"),
        msg("Building in chosen cities costs more."),
        "toll fee tax expensive capital house price",
        "where: {cities: []}, then: {change: city-price, more: 5}",
    ),
    ReadyMade(
        msg("Late region"),
        msg("A region opens in Step 2."),
        "closed locked unlock blocked later area",
        "when: step-2, where: {regions: []}, then: {open: cities}",
    ),
    ReadyMade(
        msg("Late link"),
        msg("A link opens in Step 3."),
        "closed locked unlock blocked later bridge tunnel connection",
        "when: step-3, where: {links: []}, then: {open: links}",
    ),
    ReadyMade(
        msg("Early slot"),
        msg("The second slot of chosen cities opens at once."),
        "metropolis big city space house",
        "where: {cities: [], slots: 2}, then: {open: slots}",
    ),
    ReadyMade(
        msg("Required region"),
        msg("A region is in play in every game."),
        "must always area zone set-up",
        "where: {regions: []}, then: {require: regions}",
    ),
    ReadyMade(
        msg("Ferry"),
        msg("A link can be built over, but does not make its regions neighbours."),
        "island sea helicopter border adjacent area",
        "where: {links: []}, then: {close: borders}",
    ),
    ReadyMade(
        msg("Green power"),
        msg("From Step 3, ecological plants supply one more city."),
        "bonus output wind solar hydro capacity stronger",
        "where: {kinds: ecological}, if: {from_step: 3}, then: {change: output, more: 1}",
    ),
    ReadyMade(
        msg("Local fuel"),
        msg("A fuel costs less with a house in chosen cities."),
        "discount cheaper mine port resource price",
        "where: {fuels: coal}, if: {house_in: {cities: []}}, then: {change: fuel-price, less: 1}",
    ),
    ReadyMade(
        msg("Pollution tax"),
        msg("Each token of coal or oil that is burnt costs money."),
        "carbon emissions fee penalty fine",
        "when: running-plants, where: {fuels: [coal, oil]}, then: {pay: 1, for_each: tokens-burnt}",
    ),
    ReadyMade(
        msg("Help for the last"),
        msg("Whoever is last in the player order gains money each round."),
        "bonus catch up subsidy grant loser behind",
        "when: phase-5, who: last-in-order, then: {gain: 5}",
    ),
    ReadyMade(
        msg("Leader's levy"),
        msg("Whoever has the most houses pays each round."),
        "tax penalty catch up first fee",
        "when: phase-5, who: most, then: {pay: 5}",
    ),
    ReadyMade(
        msg("Open pile"),
        msg("The next plant to be drawn is visible."),
        "reveal show face up deck preview oracle",
        "then: {reveal: 1}",
    ),
    ReadyMade(
        msg("Sorted pile"),
        msg("Low, middle and high plants are shuffled apart and stacked in that order."),
        "bands deck shuffle luck",
        "when: set-up, then: {bands: [20, 35]}",
    ),
    ReadyMade(
        msg("Flux Generator"),
        msg("Promo: a plant just above 33 that burns any 3 tokens for 6 cities."),
        "card fuel",
        "when: plant-drawn, where: {plants: 33+}, then: {discard: lowest}",
        PlantCard(33, "hybrid", 3, 6, plus=True),
    ),
    ReadyMade(
        msg("Transformer Station"),
        msg("Promo: a card that is auctioned, and makes one plant supply one more city."),
        "bonus output upgrade",
        "card: {kind: auction, on_plant: true}, then: {change: output, more: 1}",
    ),
    ReadyMade(
        msg("Warehouse"),
        msg("Promo: a card that is auctioned, and stores any 3 tokens."),
        "storage fuel depot",
        "card: auction, then: {change: spare-storage, more: 3}",
    ),
    ReadyMade(
        msg("Shortage"),
        msg("Promo: an event card that takes the cheapest fuel off the market."),
        "strike crisis scarce resource",
        "when: card-drawn, then: ["
        "{change: market-tokens, less: 3,"
        " where: {by_price: cheapest, fuels: [coal, oil, garbage]}},"
        "{change: market-tokens, less: 1, where: {by_price: cheapest, fuels: uranium}}]",
    ),
    ReadyMade(
        msg("Taxes"),
        msg("Promo: an event card that makes everybody pay a fifth of their money."),
        "tax cash percent",
        "card: {from_step: 2}, when: phase-5, then: {pay_percent: 20}",
    ),
    ReadyMade(
        msg("Supply Contract"),
        msg("Promo: a card that is auctioned, and moves its owner back in the player order."),
        "turn order liefervertrag",
        "card: auction, then: {change: place-in-order, more: 1}",
    ),
)


def find(text: str) -> list[ReadyMade]:
    """Those in which each word typed starts some word. Matches in the title come first."""
    # "opens" should find "open", and "bonuses" "bonus".
    typed = [re.sub(r"(?<=...)(es|s|ed|ing)$", "", word) for word in _words(text)]

    def matches(words: str) -> bool:
        return all(any(word.startswith(start) for word in _words(words)) for start in typed)

    found = [each for each in READY_MADE if matches(f"{each.title} {each.summary} {each.words}")]
    return sorted(found, key=lambda each: not matches(str(each.title)))


def add_ready_made(board: Map, ready: ReadyMade) -> Map:
    board = add_own_rule(board, ready.rule)
    return board if ready.plant is None else _with_plant(board, ready.plant)


def add_own_rule(board: Map, rule: OwnRule) -> Map:
    """Append a rule. If its title is taken, a number is added to it."""
    own = [use for use in board.rules if rule_class(use.name) is OwnRule]
    require_room(len(own) + 1, MAX_OWN_RULES, "rules of its own")
    return replace(board, rules=(*board.rules, titled_use(rule, own)))


def titled_use(rule: OwnRule, others: list[RuleUse]) -> RuleUse:
    """The rule as an entry of the file, with a title that none of the others has."""
    taken, title = {use.title for use in others}, str(rule.label)
    titles = (f"{title} {number}" if number > 1 else title for number in count(1))
    return rule_use(replace(rule, title=next(each for each in titles if each not in taken)))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _with_plant(board: Map, plant: PlantCard) -> Map:
    if any(card.label == plant.label for card in deck_of(board).plants):
        return board
    deck = board.deck if isinstance(board.deck, Deck) else Deck(based_on=board.deck or "base")
    card = replace(plant, fuel=board.fuel_table.keys)
    return replace(board, deck=replace(deck, plants=(*deck.plants, card)))
