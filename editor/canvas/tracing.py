"""Chooses the picture to trace over."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from editor import dialogs
from editor.board.picture import load_picture
from editor.document import Document
from mapkit.design.arranging import rounded
from mapkit.model import Background, Map
from mapkit.model.geometry.land import A1_LANDSCAPE, stated_sheet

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
        place = load_picture(Background(image), path.parent, A1_LANDSCAPE).place
        if board.background is not None and document.scene.picture_problem:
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

    return document.edit("Choose picture", change)
