"""Chooses the picture to trace over."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from editor import dialogs, preferences
from editor.board.picture import read_image
from editor.document import Document
from mapkit.design.arrange import rounded
from mapkit.formats.pictures import may_read, picture_path
from mapkit.geometry.land import stated_sheet
from mapkit.model import Background, Map

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp", ".gif", ".tif", ".tiff")


def ask_for_picture(document: Document, parent: QWidget) -> None:
    kind = dialogs.file_kind("Pictures", PICTURE_SUFFIXES)
    if path := dialogs.file_to_open(parent, "Choose a picture to trace", kind):
        set_picture(document, path)


def remove_picture(document: Document) -> None:
    document.edit("Remove picture", lambda board: replace(board, background=None))


def set_picture(document: Document, path: Path) -> bool:
    """Fit a picture to the sheet. One that was missing is found, and keeps its place."""
    image = path.absolute().as_posix()

    def change(board: Map) -> Map:
        place = read_image(path).size()
        chosen = replace(board, background=Background(image))
        preferences.allow_picture(picture_path(chosen), board.file)
        if board.background is not None and document.scene.picture_place is None:
            return replace(board, background=replace(board.background, image=image))
        sheet, tall = document.scene.bounds, place.height() > place.width()
        if (own := stated_sheet(board)) and not board.cities and not board.outline:
            # An empty sheet turns to suit the picture.
            across, down = sorted((own.width, own.height), reverse=not tall)
            board, sheet = replace(board, size=(across, down)), QRectF(0, 0, across, down)
        scale = min(sheet.width() / place.width(), sheet.height() / place.height())
        width, height = place.width() * scale, place.height() * scale
        at = rounded((sheet.center().x() - width / 2, sheet.center().y() - height / 2))
        return replace(board, background=Background(image, at, round(width, 1), 0.7))

    done = document.edit("Choose picture", change)
    # Choosing the very picture that the map names changes nothing but the permission.
    look_again(document)
    return done


def allow_picture(document: Document) -> None:
    if (path := document.scene.withheld_picture) is not None:
        preferences.allow_picture(path, document.board.file)
        look_again(document)


def look_again(document: Document) -> None:
    document.scene.show_tracing()
    # The tools follow the one, and the banners the other.
    document.changed.emit()
    document.checked.emit()


def pass_on_permission(document: Document) -> None:
    """A map that is saved under another name may go on reading the picture that it shows."""
    board, saved = document.board, document.path
    if saved and board.background and str(saved) != board.file:
        path = picture_path(board)
        if may_read(path, board) or preferences.is_picture_allowed(path, board.file):
            preferences.allow_picture(path, saved)
