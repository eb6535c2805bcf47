"""Saved games. One holds its map, its deck, all that was shuffled, and the actions."""

import hashlib
import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from mapkit.errors import FileError, MapkitError
from mapkit.formats.deckfile import deck_of
from mapkit.formats.documents import FORMAT, require_format
from mapkit.formats.files import PathLike, read_text, write_bytes
from mapkit.formats.mapfile import map_text, parse_map
from mapkit.formats.refusals import TOO_DEEP
from mapkit.game import Deal, Game, Perks, Plant, Ruleset
from mapkit.limits import MAX_NESTING, MAX_VALUES
from mapkit.model import PLAYER_COUNTS
from mapkit.play.notation import Reader, action_json, card_name, list_at, value_at
from mapkit.play.starting import Seat, area_of, playable_rules
from mapkit.version import __version__

KIND = "mapkit-game"
_SETUP = ("map", "seed", "area", "blocked", "order", "market", "pile", "shuffles", "perks")
# Up to the next bracket or comma that is not inside a string.
_TO_A_MARK = re.compile(r'(?:[^"\[\]{},]++|"(?:[^"\\]++|\\.?)*+"?)*+(.?)', re.DOTALL)


class SavedGame(NamedTuple):
    game: Game
    seats: tuple[Seat, ...]


def save_game(game: Game, path: PathLike, seats: Sequence[Seat] | None = None) -> None:
    write_bytes(path, game_text(game, seats).encode())


def load_game(path: PathLike) -> SavedGame:
    """Replay a saved game to where it stood. Raises `FileError`, naming the first bad action."""
    return parse_game(read_text(path).text, os.fspath(path))


def is_saved_game(path: PathLike) -> bool:
    """Whether a file says that it is one, however damaged it is further on."""
    try:
        return f'"{KIND}"' in (text := read_text(path).text) and text.lstrip().startswith("{")
    except FileError:
        return False


def game_text(
    game: Game, seats: Sequence[Seat] | None = None, table: Mapping[str, object] | None = None
) -> str:
    """JSON, with one line for each action. `table` is what the play table adds."""
    dealt = game.dealt
    seats = seats or [Seat(f"Player {player.seat + 1}") for player in game.state.players]
    head: dict[str, Any] = {
        "kind": KIND,
        "format": FORMAT,
        "mapkit": __version__,
        "seats": [seat._asdict() for seat in seats],
        "seed": game.dealer.seed,
        "area": list(dealt.area.zones or dealt.area.cities),
        "blocked": list(dealt.blocked),
        "order": list(dealt.order),
        "market": [card_name(card) for card in dealt.market],
        "pile": [card_name(card) for card in dealt.pile],
        "shuffles": [[card_name(card) for card in pile] for pile in game.dealer.shuffles],
        "map": _map_text(game.state.rules),
    }
    if dealt.perks:
        head["perks"] = [[k for k, on in perks._asdict().items() if on] for perks in dealt.perks]
    if variants := game.state.rules.board.switched_on:
        head["variants"] = variants
    if table:
        head["table"] = table
    head["check"] = check = _check("", [head[key] for key in _SETUP if key in head])
    actions = []
    for action in map(action_json, game.actions):
        check = _check(check, action)
        actions.append(f"  {json.dumps(action | {'check': check})}")
    lines = [f" {json.dumps(key)}: {json.dumps(value)}," for key, value in head.items()]
    return "\n".join(["{", *lines, ' "actions": [', ",\n".join(actions), " ]", "}", ""])


def parse_game(text: str, file: str = "") -> SavedGame:
    _require_limits(text, file)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        cause = f"This is not a saved game, or it is damaged: {error.msg.lower()}."
        raise FileError(cause, file, error.lineno, error.colno) from None
    except ValueError:
        data = None
    if not isinstance(data, dict) or data.get("kind") != KIND:
        raise FileError("This is not a saved game.", file)
    require_format(data.get("format"), file)
    try:
        saved, reader = _set_up(data)
        actions = list_at(data, "actions", dict)
    except MapkitError as error:
        raise FileError(f"The game's set-up is damaged. {error}", file) from None
    check = data["check"]
    for number, written in enumerate(actions, start=1):
        try:
            action = reader.action(written)
            saved.game.apply(action)
            check = _check(check, action_json(action))
            if written.get("check") != check:
                raise MapkitError("It is not the action that was saved.")
        except MapkitError as error:
            cause = f"Action {number} is bad. {error}"
            raise FileError(cause, file, _line_of_action(text, number)) from None
    saved.game.dealer.prescribed = ()
    return saved


def _require_limits(text: str, file: str) -> None:
    """Python's JSON reader has no limits of its own."""
    depth = 0
    for values, match in enumerate(_TO_A_MARK.finditer(text)):
        depth += (match[1] in ("[", "{")) - (match[1] in ("]", "}"))
        if depth > MAX_NESTING:
            raise FileError(TOO_DEEP, file)
        if values > MAX_VALUES:
            raise FileError(f"The file passes the limit of {MAX_VALUES:,} values.", file)


def _set_up(data: Mapping[str, Any]) -> tuple[SavedGame, Reader]:
    seats = tuple(map(_seat, list_at(data, "seats", dict)))
    order = tuple(list_at(data, "order", int))
    if len(seats) not in PLAYER_COUNTS or sorted(order) != list(range(len(seats))):
        raise MapkitError('"order" must hold each of 2 to 6 seats once.')
    variants = tuple(list_at(data, "variants", str)) if "variants" in data else ()
    board = replace(parse_map(value_at(data, "map", str), "its map"), switched_on=variants)
    rules = playable_rules(board, len(seats))
    area = area_of(rules, list_at(data, "area", str))
    reader = Reader(rules.plants_in(area))
    market = tuple(card for card in reader.cards(data, "market") if isinstance(card, Plant))
    pile, blocked = reader.cards(data, "pile"), tuple(list_at(data, "blocked", str))
    if len(market) < len(data["market"]):
        raise MapkitError('"market" must hold only plants.')
    if len({*market, *pile}) < len(market) + len(pile):
        raise MapkitError("A card is there twice.")
    if not set(blocked) <= set(area.cities):
        raise MapkitError('"blocked" names a city that is not in play.')
    shuffles = [reader.cards({"shuffles": p}, "shuffles") for p in list_at(data, "shuffles", list)]
    seed = value_at(data, "seed", int)
    perks = _perks(data, len(seats)) if "perks" in data else ()
    if data.get("check") != _check("", [data[key] for key in _SETUP if key in data]):
        raise MapkitError("The map or the cards are not those that were saved.")
    game = Game(rules, Deal(area, order, market, pile, blocked, perks), seed, shuffles)
    return SavedGame(game, seats), reader


def _seat(written: Mapping[str, object]) -> Seat:
    bot = None if written.get("bot") is None else value_at(written, "bot", str)
    return Seat(value_at(written, "name", str), bot or None)


def _perks(data: Mapping[str, Any], players: int) -> tuple[Perks, ...]:
    seats = [list_at({"perks": names}, "perks", str) for names in list_at(data, "perks", list)]
    if len(seats) != players or any(set(names) - set(Perks._fields) for names in seats):
        raise MapkitError('"perks" must list known perks for each seat.')
    return tuple(Perks(**dict.fromkeys(names, True)) for names in seats)


@lru_cache(maxsize=2)
def _map_text(rules: Ruleset) -> str:
    """With its deck written out, and without what points to other files or other games."""
    board = rules.board
    return map_text(replace(board, deck=deck_of(board), background=None, variants=(), source=None))


def _check(previous: str, value: object) -> str:
    """Chained check digits, which show where a file was damaged. They are no signature."""
    return hashlib.sha256(json.dumps([previous, value]).encode()).hexdigest()[:8]


def _line_of_action(text: str, number: int) -> int | None:
    lines = [n for n, line in enumerate(text.splitlines(), 1) if line.lstrip().startswith('{"do"')]
    return lines[number - 1] if number <= len(lines) else None
