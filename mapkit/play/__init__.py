"""Starts games on a map, and saves and loads them."""

from mapkit.play.saved_game import SavedGame, game_text, load_game, parse_game, save_game
from mapkit.play.start import (
    Seat,
    area_of,
    ignored_rules,
    new_game,
    playable_counts,
    playable_rules,
    played_map,
    start_game,
)

__all__ = [
    "SavedGame",
    "Seat",
    "area_of",
    "game_text",
    "ignored_rules",
    "load_game",
    "new_game",
    "parse_game",
    "playable_counts",
    "playable_rules",
    "played_map",
    "save_game",
    "start_game",
]
