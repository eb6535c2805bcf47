"""The official boards, to copy from and to compare with."""

import re
from collections.abc import Callable, Iterator
from functools import cache, partial

from PySide6.QtWidgets import QPushButton

from editor.widgets import menu_button
from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import BOARDS, board_names
from mapkit.model import Map


@cache
def official(name: str) -> Map:
    return load_map(BOARDS / f"{name}.yaml")


@cache
def official_titles() -> dict[str, str]:
    """By file name. Reading every board whole would hold a menu up for a second."""
    titles = {}
    for name in board_names():
        text = (BOARDS / f"{name}.yaml").read_text(encoding="utf-8")
        found = re.search(r"^name: *(.+)$", text, re.MULTILINE)
        titles[name] = found[1].strip("\"'") if found else name
    return titles


def copy_button(what: str, take: Callable[[Map], object], text: str = "Copy from") -> QPushButton:
    """`take` gets the chosen board. The base game is a map that says nothing."""

    def entries() -> Iterator[tuple[str, Callable[[], object]]]:
        yield "The base game", partial(take, Map(name="the base game"))
        for name, title in official_titles().items():
            yield title, partial(lambda chosen: take(official(chosen)), name)

    return menu_button(text, entries, f"Copy {what} from")
