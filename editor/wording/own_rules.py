"""What the window calls the blanks of a rule of one's own, and the choices in them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

# The window opens sooner without the rules.
if TYPE_CHECKING:
    from mapkit.rules.own.vocabulary import Changed, Closed, Counted, Moment, Once, Who

BLANKS = {
    "title": "Name",
    "when": "When",
    "once": "How often",
    "who": "For whom",
    "of": "What is counted",
    "where": "Where",
    "if_": "If",
    "then": "What happens",
    "card": "Card",
    "text": "Own words",
}
MOMENTS: dict[Moment, str] = {
    "always": "all the time",
    "building": "a player builds a house",
    "linking": "a player first links places",
    "buying-plant": "a player buys a plant",
    "buying-fuel": "a player buys fuel",
    "running-plants": "a player runs plants",
    "set-up": "the game is set up",
    "step-2": "Step 2 starts",
    "step-3": "Step 3 starts",
    "phase-2": "Phase 2 starts (auction)",
    "phase-3": "Phase 3 starts (buying fuel)",
    "phase-4": "Phase 4 starts (building)",
    "phase-5": "Phase 5 starts (income)",
    "plant-drawn": "a plant is drawn",
    "card-drawn": "its card is drawn",
    "game-end": "the game ends",
}
CARD_BOUGHT, CARD_OWNED = "its card is bought", "as long as its card is owned"
HOW_OFTEN: dict[Once | None, str] = {
    None: "every time",
    "each-round": "once a round for each player",
    "each-player": "once for each player",
    "a-game": "once in a game",
}
WHO: dict[Who, str] = {
    "actor": "that player",
    "first-to-do-it": "the first player to do it",
    "others": "all the other players",
    "everybody": "everybody",
    "first-in-order": "the first in the player order",
    "last-in-order": "the last in the player order",
    "most": "whoever has the most",
    "fewest": "whoever has the fewest",
}
PAYEES = {who: WHO[who] for who in WHO if who.endswith("-in-order")}
CARD_OWNER = "the card's owner"
CARDS: dict[Literal["event", "auction"] | None, str] = {
    None: "no card",
    "event": "an event card",
    "auction": "a card that is auctioned",
}
CARD_STEPS = {1: "at any time", 2: "from Step 2", 3: "from Step 3"}
CARD_LIES = {False: "Its buyer keeps it", True: "Its buyer puts it on one plant"}
CONDITIONS = {
    "house_in": "the player has a house in",
    "no_house_in": "the player has no house in",
    "owns": "the player owns a plant",
    "owns_no": "the player owns no plant",
    "order": "the player's place is",
    "has_most": "the player has the most",
    "has_fewest": "the player has the fewest",
    "has": "the number of",
    "from_step": "from Step",
    "before_step": "before Step",
    "from_round": "from round",
    "before_round": "before round",
    "players": "the player count is",
    "any": "at least one of these holds:",
    "all": "all of these hold:",
    "not_": "this is not so:",
}
ORDER = {"first": "first in the order", "last": "last in the order"}
VERBS = {
    "change": "change a price or figure",
    "gain": "gain money",
    "pay": "pay money",
    "pay_percent": "pay a share of the money",
    "close": "close or forbid",
    "open": "open (closed until then)",
    "stack": "put plants on top of the pile",
    "discard": "discard the market's lowest plant",
    "bury": "put the highest plant under the pile",
    "reveal": "turn cards of the pile face up",
    "require": "require in the play area",
    "hold_back": "keep plants out of the game",
    "bands": "shuffle the plants in bands",
}
QUANTITIES: dict[Changed, str] = {
    "city-price": "the price of a house",
    "link-price": "the price of a link",
    "path-price": "the price of a whole path",
    "network-fee": "the fee for another network",
    "income": "income",
    "output": "the cities that a plant supplies",
    "storage": "the fuel that a plant stores",
    "spare-storage": "spare storage, for any fuel",
    "lowest-bid": "the lowest bid for a plant",
    "fuel-price": "the price of a fuel token",
    "tokens-a-turn": "the tokens one may buy in a turn",
    "resupply": "the resupply of fuel",
    "market-tokens": "the fuel on the market",
    "own-tokens": "the player's stored fuel",
    "place-in-order": "the place in the player order",
    "export-price": "what mines earn for a unit",
    "end-cities": "the cities that end the game",
}
OPERATIONS = {
    "more": "up by",
    "less": "down by",
    "to": "to exactly",
    "percent": "to a share of",
    "at_most": "to at most",
}
MOVES = {"more": "back by", "less": "forward by"}
THINGS: dict[Closed, str] = {
    "cities": "building in cities",
    "starts": "first houses in cities",
    "slots": "slots of cities",
    "links": "links",
    "plants": "bidding on plants",
    "fuels": "buying fuel",
    "markets": "fuel markets",
    "borders": "links as borders of regions",
}
REQUIRED = {"regions": "regions", "cities": "cities"}
# What an outcome may have besides: the words on its line, and those that offer it.
EXTRAS = {
    "for_each": ("for each", "for each house, plant, token…"),
    "paid_to": ("paid to", "to another player, not to the bank"),
    "plants_up_to": ("for one plant for each", "only for so many of a player's plants"),
    "where": ("only for", "for other places or things than under Where"),
}
LASTS = {"game": "for the rest of the game", "round": "for the rest of the round"}
# After "for each", and after "the most" or "the number of".
COUNTS: dict[Counted, tuple[str, str]] = {
    "houses": ("house of the player's", "houses"),
    "regions": ("region built in", "regions built in"),
    "plants": ("plant of the player's", "plants"),
    "capacity": ("city that the plants can supply", "cities that the plants can supply"),
    "tokens": ("stored token", "stored tokens"),
    "money": ("Elektro of the player's", "Elektro"),
    "supplied": ("city supplied", "cities supplied"),
    "houses-this-round": ("house built this round", "houses built this round"),
    "tokens-bought": ("token bought", "tokens bought"),
    "tokens-burnt": ("token burnt", "tokens burnt"),
    "plants-run": ("plant run", "plants run"),
    "houses-in-city": ("house in that city", "houses in that city"),
    "all-houses-this-round": (
        "house built by anybody this round",
        "houses built by anybody this round",
    ),
    "printed-price": ("Elektro of the printed price", "Elektro of the printed price"),
    "market-tokens": ("token on the market", "tokens on the market"),
    "cities-in-play": ("city in play", "cities in play"),
    "players": ("player", "players"),
    "step": ("Step begun", "Steps begun"),
    "round": ("round begun", "rounds begun"),
}
# The keys of `Where`: the heading of their choices, and what stands there while none is chosen.
# The long lists come last.
NAMED = {
    "groups": ("Groups", "anywhere"),
    "regions": ("Regions", "anywhere"),
    "slots": ("Slots", "any slot"),
    "kinds": ("Kinds of plant", "any plant"),
    "fuels": ("Fuels", "any fuel"),
    "by_price": ("By price", "any fuel"),
    "markets": ("Markets", "any market"),
    "cities": ("Cities", "anywhere"),
    "plants": ("Plants", "any plant"),
    "links": ("Links", "any link"),
}
BY_PRICE = {"cheapest": "the cheapest fuel", "dearest": "the dearest fuel"}

# For keys that a problem names.
LABELS: dict[str, str] = {
    **{count: several for count, (_, several) in COUNTS.items()},
    **{key.removesuffix("_"): words.rstrip(":") for key, words in CONDITIONS.items()},
    **{key: heading for key, (heading, _) in NAMED.items()},
    **OPERATIONS,
    **VERBS,
    **{str(key): words for key, words in (*QUANTITIES.items(), *MOMENTS.items(), *WHO.items())},
    **{key.removesuffix("_"): words for key, words in BLANKS.items()},
    **{key: EXTRAS[key][0] for key in ("for_each", "paid_to", "plants_up_to")},
    "lasts": "how long it lasts",
    **{thing: words for thing, words in THINGS.items() if thing in ("starts", "borders")},
}
# Problems whose own words are for someone who edits the file.
REWORDED = {
    'It needs "{key}": what happens.': "Choose what happens.",
    "It must say what happens, with {keys}.": "Choose what happens.",
    "{keys} are separate things: make a list of them.": "{keys} each need a line of their own.",
    "{key} names nothing.": "Choose at least one for {key}.",
    "{key} needs a {other} other than always.": '{key} does not go with "all the time".',
    "{key} must name at least one plant.": "Choose at least one plant for {key}.",
    "{key} must list counts from 2 to 6.": "Choose player counts from 2 to 6.",
    '"{count}" can be counted only for {contexts}.': (
        '"{count}" cannot be counted at this moment, or for this outcome.'
    ),
    '"{what}" needs just one of {keys}.': 'Choose one way to change "{what}".',
    'Or leave those counts out with "{key}" under "{other}".': (
        'Or leave those counts out with "the player count is" under "{other}".'
    ),
    "Name it under {key}.": "It is among the {key}: take it out, and add it anew.",
    "Put square brackets round a list, and no quotes.": "Take it out, and add each place singly.",
    "Add it under the map's own {key}.": 'Take it out, or make it with "New group…".',
    'Add "{key}: each-round", or name fewer plants.': (
        'Choose "once a round for each player", or name fewer plants.'
    ),
    '"{what}" happens at a moment, so it needs a {key}, such as building.': (
        '"{what}" happens at a moment, so choose one under {key}.'
    ),
}


def with_gaps(sentence: object) -> str:
    """A rule that is still being built has dots for each gap, and needs no full stop after them."""
    return str(sentence).replace("….", "…")
