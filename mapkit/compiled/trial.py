"""Prints a few games, played by the build that the argument names or else by the sources."""

import sys

from mapkit.compiled import FINDER, load


def print_games() -> None:
    from mapkit.formats.mapfile import load_map
    from mapkit.playtest import play_games

    bots = ("standard", "standard", "robot", "random")
    print(*play_games(load_map("germany"), len(bots), games=6, bots=bots), sep="\n")


if __name__ == "__main__":
    library = load(sys.argv[1:])
    if sys.argv[1:] and not library:
        sys.exit("The library does not load, or the sources have changed meanwhile.")
    FINDER.choose(library)
    print_games()
