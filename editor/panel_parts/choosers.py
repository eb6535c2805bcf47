"""Choosers of an official board, of a colour and of a player count."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QPushButton

from editor.dialogs import window_title
from editor.inputs import Choice
from editor.panel_parts.page import Page
from editor.widgets import menu_button
from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import BOARDS, board_names, board_title
from mapkit.geometry.colors import region_colors
from mapkit.model import PLAYER_COUNTS, Map, edits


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


def choose_color(page: Page, region: str) -> None:
    def recolor(color: str) -> None:
        page.edit(f"Colour {region}", partial(edits.recolor_region, name=region, color=color))

    ask_for_color(page, region, region_colors(page.board)[region], recolor)


def ask_for_color(page: Page, name: str, color: str, use: Callable[[str], object]) -> None:
    dialog = QColorDialog(QColor(color), page)
    dialog.setWindowTitle(f"Colour of {window_title(name)}")
    dialog.colorSelected.connect(lambda chosen: use(chosen.name()))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


_USUAL = 4


class PlayersChoice(Choice):
    def __init__(self, page: Page) -> None:
        super().__init__("Players")
        self._page, self._wanted = page, _USUAL
        self.setMinimumContentsLength(9)
        self.chosen.connect(self._choose)

    def refresh(self) -> int:
        """Offer the map's counts, and give the one that is nearest to the user's choice."""
        counts = [n for n in PLAYER_COUNTS if n in self._page.board.players] or PLAYER_COUNTS
        players = min(counts, key=lambda count: abs(count - self._wanted))
        self.offer((f"{count} players", count) for count in counts)
        self.show_value(players)
        return players

    def _choose(self, players: int) -> None:
        self._wanted = players
        self._page.schedule()
