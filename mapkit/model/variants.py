"""Switches on a map's named variants."""

from collections.abc import Iterable
from dataclasses import replace

from mapkit.errors import MapkitError
from mapkit.model.map import Changes, Map
from mapkit.model.references import follow_renames, without_links
from mapkit.model.settings import overlay
from mapkit.text.phrases import listed


def with_variants(board: Map, names: Iterable[str]) -> Map:
    """The map as it is played with these variants, later ones winning."""
    for name in dict.fromkeys([names] if isinstance(names, str) else names):
        known = {variant.name: variant for variant in reversed(board.variants)}
        if name not in known:
            choice = f"It has {listed(sorted(known))}." if known else "It has none."
            raise MapkitError(f'The map has no variant named "{name}". {choice}')
        board = replace(with_changes(board, known[name]), switched_on=(*board.switched_on, name))
    return board


def with_changes(board: Map, changes: Changes) -> Map:
    """Changes name cities as the map does, so cities are renamed last."""
    added = {link.ends: link for link in changes.connections}
    dropped = {link.ends for link in changes.drop_connections}
    links = [
        replace(link, cost=added.pop(link.ends).cost) if link.ends in added else link
        for link in board.connections
        if link.ends not in dropped
    ]
    kept = [
        use
        for use in board.rules
        if {use.name, use.title or use.name}.isdisjoint(changes.drop_rules)
    ]
    board = replace(
        board,
        figures=overlay(board.figures, changes.figures) if board.figures else changes.figures,
        fuel=overlay(board.fuel, changes.fuel) if board.fuel else changes.fuel,
        deck=board.deck if changes.deck is None else changes.deck,
        rules=(*kept, *changes.rules),
        connections=(*links, *added.values()),
    )
    if gone := [link.ends for link in changes.drop_connections if link.ends not in added]:
        board = without_links(board, gone)
    if names := {entry.name: entry.to for entry in changes.renamed if entry.to}:
        cities = tuple(replace(c, name=names.get(c.name, c.name)) for c in board.cities)
        board = follow_renames(replace(board, cities=cities), "cities", names)
    return board
