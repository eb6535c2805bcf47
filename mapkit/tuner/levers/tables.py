"""Levers on a map's tables: a fuel's resupply, tokens and prices, and the game's figures."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from mapkit.model import ByPlayers, FuelTrack, Table
from mapkit.model.locks import is_locked
from mapkit.model.settings import BASE_FIGURES, BASE_FUEL, overlay
from mapkit.rules.catalogue.split_market import SplitMarket
from mapkit.text import Key, Message, in_turn, msg
from mapkit.tuner.alterations import FigureChange, FuelChange, Layer, stated_track
from mapkit.tuner.levers.lever import WAY_BACK, Draft, Lever, Setting, between, lever_of
from mapkit.tuner.levers.rules import stated_rules

_Rows = ByPlayers[tuple[int, ...]]
# Gives the new tokens from the old, the player count and the Step, counted from 0.
_Resupply = Callable[[int, int, int], int]
_TOKENS = (1, 2, 3, 4)
_FIGURE_CHANGES = {"end_cities": (1, 2, 3, 4, 6), "money": (5, 10, 20, 30), "zones": (1,)}


def resupply(draft: Draft, fuel: str, players: int, more: bool) -> Iterator[Lever]:
    """Back towards the base game's table, and then on by whole tokens."""
    usual = BASE_FUEL.stated.get(fuel, FuelTrack()).resupply
    is_split = any(isinstance(each.rule, SplitMarket) for each in stated_rules(draft))

    def tokens(share: float, added: int, old: int, count: int, step: int) -> int:
        goal = usual[count][step] if usual and not is_split else old
        near = between(old, goal, share) if (goal > old) == more else old
        return near + added if more else max(near - added, min(near, 1))

    def setting(share: float, added: int) -> Setting:
        change = _split_resupply if is_split else _resupply
        return change(draft, fuel, players, partial(tokens, share, added))

    yield from lever_of((setting(share, 0) for share in WAY_BACK), restores=True)
    yield from lever_of(setting(1.0, added) for added in _TOKENS)


def _rows(old: _Rows, tokens: _Resupply) -> _Rows:
    rows = {n: tuple(tokens(t, n, step) for step, t in enumerate(row)) for n, row in old.items()}
    return ByPlayers(rows, old.extra)


def _resupply_words(old: _Rows, new: _Rows, players: int) -> Message:
    return msg(
        "a resupply of {new} in place of {old} with {players} players, and likewise with others",
        new=in_turn(new[players]),
        old=in_turn(old[players]),
        players=players,
    )


def _resupply(draft: Draft, fuel: str, players: int, tokens: _Resupply) -> Setting:
    old = _track(draft, fuel).resupply
    if old is None or (new := _rows(old, tokens))[players] == old[players]:
        return Setting(())
    return _fuel_change(draft, fuel, "resupply", new, _resupply_words(old, new, players))


def _split_resupply(draft: Draft, fuel: str, players: int, tokens: _Resupply) -> Setting:
    """In the first market that sells it."""
    for stated in () if is_locked(draft.board, "fuels", fuel) else stated_rules(draft):
        if isinstance(rule := stated.rule, SplitMarket):
            for market in rule.markets:
                track = market.stated.get(key := market.key_for(fuel), FuelTrack())
                if (old := track.resupply) and (new := _rows(old, tokens))[players] != old[players]:
                    changed = market.with_track(key, replace(track, resupply=new))
                    markets = tuple(changed if each is market else each for each in rule.markets)
                    text = msg(
                        "for {fuel} in {market}, {change}",
                        fuel=draft.played.fuel_table.name(fuel),
                        market=market.name,
                        change=_resupply_words(old, new, players),
                    )
                    return stated.changed(replace(rule, markets=markets), text)
    return Setting(())


def stock(draft: Draft, fuel: str, more: bool) -> Iterator[Lever]:
    """The tokens in the game and on the track at the start, and the track's prices."""
    if any(isinstance(each.rule, SplitMarket) for each in stated_rules(draft)):
        return
    track, usual = _track(draft, fuel), BASE_FUEL.stated.get(fuel, FuelTrack())
    places, tokens, start = len(track.prices), track.tokens or 0, track.start or 0
    texts = {
        "tokens": msg("{new} tokens in the game in place of {old}", old=tokens),
        "start": msg("{new} tokens on the track at the start in place of {old}", old=start),
    }
    for key, old, goal, restores in (
        ("tokens", tokens, usual.tokens, True),
        ("start", start, usual.start, True),
        ("tokens", tokens, 2 * places if more else None, False),
        ("start", start, min(places, tokens) if more else start // 4, False),
    ):
        if goal is not None and (goal > old) == more:
            values = [new for share in WAY_BACK if (new := between(old, goal, share)) != old]
            settings = (
                _fuel_change(draft, fuel, key, new, texts[key].with_values(new=new))
                for new in values
            )
            yield from lever_of(settings, restores=restores)
    text = msg("every price is {amount} lower") if more else msg("every price is {amount} higher")
    prices = track.track or Table()
    yield from lever_of(
        _fuel_change(
            draft,
            fuel,
            "track",
            Table({price + (-amount if more else amount): n for price, n in prices.items()}),
            text.with_values(amount=amount),
        )
        for amount in (1, 2, 3, 4, 6, 8)
        if prices and (not more or amount < min(prices))
    )


def odd_resupply(draft: Draft, players: int, more: bool) -> Iterator[Lever]:
    """Of each fuel that comes back more slowly than in the base game, or else faster."""
    for fuel in draft.played.fuel_table:
        own, usual = fuel.track.resupply, BASE_FUEL.stated.get(fuel.key, FuelTrack()).resupply
        if own and usual and (sum(usual[players]) - sum(own[players])) * (1 if more else -1) > 0:
            yield from resupply(draft, fuel.key, players, more)


def _track(draft: Draft, fuel: str) -> FuelTrack:
    return next(each.track for each in draft.played.fuel_table if each.key == fuel)


def _fuel_change(draft: Draft, fuel: str, key: str, new: object, change: Message) -> Setting:
    layer, old = draft.stated(lambda holder: getattr(stated_track(holder, fuel), key))
    is_usual = layer == Layer() and new == getattr(BASE_FUEL.stated.get(fuel), key, None)
    text = msg("{fuel}: {change}", fuel=draft.played.fuel_table.title(fuel), change=change)
    return Setting((FuelChange(text, fuel, key, old, None if is_usual else new, layer=layer),))


def odd_figures(draft: Draft, players: int) -> Iterator[Lever]:
    """Each figure that the map has changed goes back towards the base game's."""
    figures = overlay(BASE_FIGURES, draft.played.figures)
    for key in ("end_cities", "step2_cities", "money", "plant_limit", "plants_removed", "zones"):
        own, usual = getattr(figures, key), getattr(BASE_FIGURES, key)
        tables = ({n: between(own[n], usual[n], share) for n in usual} for share in WAY_BACK)
        yield from lever_of((_figure(draft, key, players, t) for t in tables), restores=True)
    own, usual = figures.income or (), BASE_FIGURES.income or ()
    if own and own != usual:
        padded = (*own, *[own[-1]] * len(usual))
        text = msg("The income table goes {share:.0%} of the way back to the usual one")
        settings = (
            _figure_change(
                draft,
                "income",
                tuple(between(old, goal, share) for old, goal in zip(padded, usual, strict=False)),
                text.with_values(share=share),
            )
            for share in WAY_BACK
        )
        yield from lever_of(settings, restores=True)


def figure(draft: Draft, key: str, players: int, higher: bool) -> Iterator[Lever]:
    """A change of the zones is for this player count alone, since few others have room for one."""
    own = getattr(overlay(BASE_FIGURES, draft.played.figures), key)
    counts = [players] if key == "zones" else list(own)
    changes = (change if higher else -change for change in _FIGURE_CHANGES[key])
    return lever_of(
        _figure(draft, key, players, {**own, **{n: max(own[n] + change, 1) for n in counts}})
        for change in changes
    )


def _figure(draft: Draft, key: str, players: int, new: dict[int, int]) -> Setting:
    own = getattr(overlay(BASE_FIGURES, draft.played.figures), key)
    if new[players] == own[players]:
        return Setting(())
    text = msg(
        'The figure "{key}": {new} in place of {old} with {players} players',
        key=Key(key),
        new=new[players],
        old=own[players],
        players=players,
    )
    if any(new[count] != own[count] for count in new if count != players):
        text = msg("{change}, and likewise with others", change=text)
    return _figure_change(draft, key, ByPlayers(new), text)


def _figure_change(draft: Draft, key: str, new: Any, text: Message) -> Setting:
    layer, old = draft.stated(lambda holder: getattr(holder.figures, key, None))
    is_usual = layer == Layer() and new == getattr(BASE_FIGURES, key)
    return Setting((FigureChange(text, key, old, None if is_usual else new, layer=layer),))
