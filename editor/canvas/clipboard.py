"""Cuts, copies, pastes, duplicates and deletes the selection."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QCursor, QGuiApplication

from editor.board import Part
from editor.canvas.surface import Surface
from mapkit.design import copy_paste
from mapkit.errors import FileError
from mapkit.formats.mapfile import map_text, parse_map
from mapkit.model import Map, Point, edits
from mapkit.model.references import without_links

# How far to the right and down a duplicate lands, in millimetres.
_ASIDE = 40


def copy(surface: Surface) -> None:
    """As a small map file, which a text editor takes too."""
    QGuiApplication.clipboard().setText(map_text(_selected_piece(surface)))


def cut(surface: Surface) -> None:
    copy(surface)
    delete(surface, "Cut")


def paste(surface: Surface, at: Point | None = None) -> None:
    """By default under the pointer, or in the middle of the view if that is off the board."""
    try:
        piece = parse_map(QGuiApplication.clipboard().text())
    except FileError:
        piece = Map()
    if not piece.cities:
        surface.refuse(
            "The clipboard holds no cities. Rows of a spreadsheet go in the Tables panel."
        )
        return
    if at is None and surface.rect().contains(pixel := surface.mapFromGlobal(QCursor.pos())):
        at = (surface.board_point(pixel).x(), surface.board_point(pixel).y())
    _add(surface, "Paste", piece, at or surface.middle)


def duplicate(surface: Surface) -> None:
    cities = map(Part.city, surface.document.selected_cities)
    middle = surface.board_scene.bounds_of(cities).center()
    _add(surface, "Duplicate", _selected_piece(surface), (middle.x() + _ASIDE, middle.y() + _ASIDE))


def delete(surface: Surface, title: str = "Delete") -> None:
    cities, links = surface.document.selected_cities, set(surface.document.selected_links)

    def remove(board: Map) -> Map:
        kept = tuple(link for link in board.connections if link.ends not in links)
        return edits.remove_cities(without_links(replace(board, connections=kept), links), cities)

    surface.edit(title, remove)


def _selected_piece(surface: Surface) -> Map:
    return copy_paste.clip(surface.document.pinned_board, surface.document.selected_cities)


def _add(surface: Surface, title: str, piece: Map, at: Point) -> None:
    document = surface.document
    before = document.board.city_named
    if surface.edit(title, partial(copy_paste.paste, piece=piece, middle=at)):
        document.select(Part.city(name) for name in document.board.city_named.keys() - before)
