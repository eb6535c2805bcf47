"""Editors of decks, markets, figures and rules. Any form may hold them, as a variant's does."""
