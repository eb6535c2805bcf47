"""The Recharged edition: a few rules that any map could have, and the map's own changes."""

from dataclasses import replace
from typing import get_args

from mapkit.errors import MapkitError
from mapkit.model import FuelMarket, FuelTrack, Map, Recharged, RuleUse
from mapkit.model.map import EDITIONS, Edition, EditionPart
from mapkit.model.settings import overlay
from mapkit.model.variants import with_changes
from mapkit.rules.catalogue.discount_token import DiscountToken
from mapkit.rules.catalogue.no_obsolescence import NoObsolescence
from mapkit.rules.catalogue.random_market import RandomMarket
from mapkit.rules.catalogue.trust import Trust
from mapkit.rules.reader import read_rules
from mapkit.rules.rule import FUEL_MARKET
from mapkit.wording import listed

# A map that has all the edition's parts written into it needs none added.
_NOTHING_MORE = Recharged(without=get_args(EditionPart))
_MORE_GARBAGE = FuelMarket(garbage=FuelTrack(start=9))


def with_edition(board: Map, edition: Edition | None = None) -> Map:
    """The map as it is played in this edition, or in its own, with every change written out.

    A rule of the edition gives way to any of the map's that it conflicts with.
    """
    if edition not in (None, board.edition):
        if edition not in EDITIONS:
            raise MapkitError(f'The editions are {listed(EDITIONS)}, not "{edition}".')
        board = replace(board, edition=edition)
    if board.edition == "original" or board.recharged == _NOTHING_MORE:
        return board
    changes = board.recharged or Recharged()
    board = with_changes(board, changes)
    own = read_rules(board)
    added = [
        RuleUse(rule.name)
        for rule in (RandomMarket(), DiscountToken(), NoObsolescence(), Trust())
        if rule.name not in changes.without
        and (2 in board.players or not isinstance(rule, Trust))
        and not any(rule.conflict(other) or other.conflict(rule) for other in own)
    ]
    if "more-garbage" not in changes.without and not _has_own_start(board):
        board = replace(board, fuel=overlay(board.fuel or FuelMarket(), _MORE_GARBAGE))
    return replace(board, rules=(*board.rules, *added), recharged=_NOTHING_MORE)


def _has_own_start(board: Map) -> bool:
    """A map's own starting fuel holds in both editions."""
    fuel = board.fuel or FuelMarket()
    garbage = fuel.garbage or FuelTrack()
    return (
        any(track and track.start is not None for track in fuel.tracks)
        or (garbage.track, garbage.tokens) != (None, None)
        or any(FUEL_MARKET in rule.replaces for rule in read_rules(board))
    )
