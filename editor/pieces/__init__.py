"""The game's pieces as painters and widgets, for the play table and the editor's panels."""

from editor.pieces.cards import PlantButton, paint_plant, plant_in_words
from editor.pieces.rule_cards import CardButton
from editor.pieces.tokens import paint_token, token_icon
from editor.pieces.tracks import FuelTracks

__all__ = [
    "CardButton",
    "FuelTracks",
    "PlantButton",
    "paint_plant",
    "paint_token",
    "plant_in_words",
    "token_icon",
]
