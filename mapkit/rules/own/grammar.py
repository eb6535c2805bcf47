"""Which words of a rule go together. The checks and the editor's form both read it from here."""

from collections.abc import Mapping

from mapkit.rules.own.vocabulary import Changed, Closed, Counted, Moment, Outcome

# Keys of `Where`.
PLACES = ("cities", "regions", "groups")
LINKS = (*PLACES, "links")
PLANTS = ("plants", "kinds")
FUELS = ("fuels", "by_price", "markets")

# Keys of `Outcome`.
VERBS = (
    *("change", "gain", "pay", "pay_percent", "close", "open", "require"),
    *("stack", "hold_back", "discard", "bury", "reveal", "bands"),
)
OPERATIONS = ("more", "less", "to", "percent", "at_most")

# The moments that are one player's doing.
ACTED: tuple[Moment, ...] = ("building", "linking", "buying-plant", "buying-fuel", "running-plants")

# The keys of `Where` that narrow each word.
MOMENT_KEYS: Mapping[Moment, tuple[str, ...]] = {
    "building": PLACES,
    "linking": PLACES,
    "buying-plant": PLANTS,
    "buying-fuel": ("fuels", "markets"),
    "running-plants": (*PLANTS, "fuels"),
    "plant-drawn": PLANTS,
}
CHANGE_KEYS: Mapping[Changed, tuple[str, ...]] = {
    "city-price": PLACES,
    "link-price": LINKS,
    "path-price": PLACES,
    "network-fee": PLACES,
    "fuel-price": FUELS,
    "resupply": FUELS,
    "lowest-bid": PLANTS,
    "output": PLANTS,
    "storage": PLANTS,
    "market-tokens": FUELS,
    "own-tokens": ("fuels",),
}
CLOSE_KEYS: Mapping[Closed, tuple[str, ...]] = {
    "cities": PLACES,
    "starts": PLACES,
    "slots": (*PLACES, "slots"),
    "links": LINKS,
    "plants": PLANTS,
    "fuels": FUELS,
    "markets": ("markets",),
    "borders": ("groups", "links"),
}
TALLY_KEYS: Mapping[Counted, tuple[str, ...]] = {
    "houses": PLACES,
    "plants": PLANTS,
    "capacity": PLANTS,
    "tokens": ("fuels",),
    "tokens-bought": ("fuels",),
    "tokens-burnt": ("fuels",),
    "plants-run": PLANTS,
    "market-tokens": ("fuels", "markets"),
}

# Counts that mean something only at these moments, or in a change or closure of these things.
TALLY_CONTEXTS: Mapping[Counted, tuple[str, ...]] = {
    "houses-in-city": ("building", "linking", "city-price", "network-fee", "cities", "slots"),
    "tokens-bought": ("buying-fuel",),
    "tokens-burnt": ("running-plants",),
    "plants-run": ("running-plants",),
    "printed-price": ("fuel-price", "fuels", "markets"),
}
# Counts that are the same for every player.
SHARED_TALLIES: tuple[Counted, ...] = (
    *("all-houses-this-round", "houses-in-city", "printed-price", "market-tokens"),
    *("cities-in-play", "players", "step", "round"),
)
# Quantities that are the same for every player. They change if the rule applies to anybody.
SHARED_CHANGES: tuple[Changed, ...] = ("resupply", "lowest-bid", "end-cities", "market-tokens")
_MOVED: tuple[Changed, ...] = ("market-tokens", "own-tokens")


def verbs_of(outcome: Outcome) -> list[str]:
    """A sound outcome has exactly one."""
    return [verb for verb in VERBS if getattr(outcome, verb) is not None]


def operations_of(outcome: Outcome) -> list[str]:
    return [key for key in OPERATIONS if getattr(outcome, key) is not None]


def operations_for(quantity: Changed) -> tuple[str, ...]:
    if quantity in (*_MOVED, "place-in-order"):
        return ("more", "less")
    if quantity == "spare-storage":
        return ("more",)
    # There is no limit to add to.
    return ("at_most", "to") if quantity == "tokens-a-turn" else OPERATIONS


def keys_for(outcome: Outcome) -> tuple[str, ...]:
    """The keys of `Where` that narrow an outcome."""
    if outcome.change:
        return CHANGE_KEYS.get(outcome.change, ())
    if thing := outcome.close or outcome.open:
        return CLOSE_KEYS[thing]
    return PLACES if outcome.require else ()


def options_for(outcome: Outcome) -> tuple[str, ...]:
    """The keys of `Outcome` that may stand beside its verb."""
    options = list(operations_for(outcome.change) if outcome.change else ())
    if outcome.change or outcome.gain is not None or outcome.pay is not None:
        options.append("for_each")
    options += ["paid_to"] * (outcome.pay is not None)
    options += ["plants_up_to"] * (outcome.change in ("output", "storage"))
    options += ["lasts"] * is_lasting(outcome)
    return (*options, *["where"] * bool(keys_for(outcome)))


def is_of_set_up(outcome: Outcome) -> bool:
    """It is settled before the game, so it can depend on nothing but the player count."""
    return (
        outcome.change == "end-cities"
        or outcome.close == "borders"
        or any(verb is not None for verb in (outcome.require, outcome.hold_back, outcome.bands))
    )


def is_lasting(outcome: Outcome) -> bool:
    """It holds for a time. Whatever is neither this nor of the set-up happens at a moment."""
    lasting = outcome.change or outcome.close or outcome.open or outcome.reveal is not None
    return bool(lasting) and outcome.change not in _MOVED and not is_of_set_up(outcome)
