"""What holds in a game where the map, or one of its variants, says nothing."""

from dataclasses import replace

from mapkit.errors import MapkitError
from mapkit.formats.deckfile import deck_of
from mapkit.game import Ruleset
from mapkit.model import Deck, FuelMarket, FuelTable, FuelTrack, Map, Recharged
from mapkit.model.map import Changes
from mapkit.model.settings import BASE_FIGURES, BASE_FUEL, overlay
from mapkit.rules import ruleset, with_edition
from mapkit.rules.fuel_words import kind_words


def deck_or_none(board: Map) -> Deck | None:
    """None for an unknown deck, which the problems panel reports."""
    try:
        return deck_of(board)
    except MapkitError:
        return None


def fuels_anywhere(board: Map) -> FuelTable:
    """The map's fuels and those that its variants add, for a form that may be a variant's."""
    market = board.fuel or FuelMarket()
    for changes in board.changes:
        for word, track in changes.fuel.own if changes.fuel else ():
            if FuelTable(market).find(word) is None:
                market = market.with_track(word, track)
    return FuelTable(market)


def words_on_offer(board: Map, *, names_plants: bool) -> dict[str, str]:
    """The fuels, or the kinds of plant, that a rule may name: each one's key and its name."""
    fuels = fuels_anywhere(board)
    words = kind_words(fuels, deck_or_none(board)) if names_plants else fuels.keys
    return {
        word: str(fuels.name(word)) for word in words if fuels.key(word) or not fuels.find(word)
    }


def beneath_variants(board: Map) -> Changes:
    figures, fuel = overlay(BASE_FIGURES, board.figures), overlay(BASE_FUEL, board.fuel)
    return Changes(figures=figures, fuel=fuel, deck=board.deck)


def beneath_recharged(board: Map) -> Changes:
    """The edition starts with more garbage, but only on maps that have the usual market."""
    changes, beneath = board.recharged or Recharged(), beneath_variants(board)
    fuel = changes.fuel or FuelMarket()
    unstated = replace(fuel, garbage=replace(fuel.garbage or FuelTrack(), start=None))
    played = with_edition(replace(board, recharged=replace(changes, fuel=unstated)), "recharged")
    garbage = FuelTrack(start=(overlay(BASE_FUEL, played.fuel).garbage or FuelTrack()).start)
    return replace(beneath, fuel=overlay(beneath.fuel or BASE_FUEL, FuelMarket(garbage=garbage)))


def edition_note(board: Map) -> str:
    if board.edition != "recharged":
        return ""
    return "The map is played in the Recharged edition, whose changes are under Variants."


def rules_as_played(board: Map, players: int) -> Ruleset:
    """With the cities under their names on the canvas. The map may be broken."""
    cities = tuple(
        city if len(city.slot_steps) == len(city.slot_prices) else replace(city, opens=None)
        for city in board.cities
    )
    recharged = board.recharged and replace(board.recharged, renamed=())
    return ruleset(replace(board, cities=cities, recharged=recharged), players)
