"""The official boards, to copy from and to compare with."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from PySide6.QtWidgets import QPushButton

from editor.widgets import menu_button
from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import BOARDS, board_names, board_title
from mapkit.model import Map


@cache
def official(name: str) -> Map:
    return load_map(BOARDS / f"{name}.yaml")


def copy_button(what: str, take: Callable[[Map], object], text: str = "Copy from") -> QPushButton:
    """`take` gets the chosen board. The base game is a map that says nothing."""

    def entries() -> Iterator[tuple[str, Callable[[], object]]]:
        yield "The base game", partial(take, Map(name="the base game"))
        for name in board_names():
            yield board_title(name), partial(lambda chosen: take(official(chosen)), name)

    return menu_button(text, entries, f"Copy {what} from")
