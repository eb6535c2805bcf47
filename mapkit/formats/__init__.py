"""Reading and writing files: maps, decks and other programs' files."""
