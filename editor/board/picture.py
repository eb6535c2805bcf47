"""The map's picture: one to trace over, or artwork."""

import math
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from editor import preferences
from mapkit.errors import FileError, MapkitError
from mapkit.formats.pictures import may_read, picture_path
from mapkit.geometry.land import A1_LANDSCAPE, stated_sheet
from mapkit.model import Map

LEAST_ARTWORK_OPACITY = 0.4
# Of the sheet. Smaller artwork could be sent on without anybody noticing it.
_LEAST_ARTWORK_SHARE = 0.01
# 300 to the inch, which is all that a print shows.
_MOST_PIXELS_PER_MM = 12
_LONGEST_SIDE = 4096
# Only a JPEG is shrunk while it is read.
_MOST_PIXELS, _MOST_JPEG_PIXELS = 64_000_000, 100_000_000
# A picture of 16 bits a colour takes 8 bytes a pixel. Qt's own limit allows for 4.
_MOST_MEGABYTES = math.ceil(8 * _MOST_PIXELS / 2**20) + 1
# A vector file can name other files, and take any time to draw.
_FORMATS = (b"png", b"jpeg", b"jpg", b"webp", b"bmp", b"gif", b"tiff", b"tif")
_PIXELS = QImage.Format.Format_ARGB32_Premultiplied
_GREY = 0xFF808080
_UNSEEN = (
    "The artwork is too small, off the board or covered: "
    f"it must show on {_LEAST_ARTWORK_SHARE:.0%} of the map."
)


class NotAllowedError(FileError):
    """The picture is outside the map's folder, and the user has not said that it may be read."""


class UnseenError(MapkitError):
    """So little of the artwork would show that it is left out."""


class Picture(NamedTuple):
    image: QImage
    place: QRectF
    opacity: float
    artwork: bool

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setOpacity(self.opacity)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        # It would leave the outermost pixels half transparent.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(self.place, self.image)
        painter.restore()

    def part_on(self, sheet: QRectF) -> QRectF:
        """Raises `UnseenError` if that is too little for artwork."""
        part = self.place & sheet
        if _area(part) <= _LEAST_ARTWORK_SHARE * _area(sheet):
            raise UnseenError(_UNSEEN)
        return part

    def as_seen(self, sheet: QRectF, cover: Callable[[QPainter], None]) -> "Picture":
        """Only what shows on the sheet once `cover` is painted. Raises `UnseenError`.

        A PDF or an SVG holds all of an image that is drawn, hidden pixels and metadata too.
        """
        part = self.part_on(sheet)
        density = min(self.image.width() / self.place.width(), _MOST_PIXELS_PER_MM)
        size = (part.size() * density).expandedTo(QSizeF(1, 1)).toSize()
        whole = self.image
        if density == _MOST_PIXELS_PER_MM:
            width = math.ceil(density * self.place.width())
            whole = whole.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        seen = _painted(part, size, self._replace(image=whole, opacity=1.0).paint)
        covering = _painted(part, size, cover)
        covered = _pixels(covering) >> 24 == 255
        if _area(part) * (1 - covered.mean()) <= _LEAST_ARTWORK_SHARE * _area(sheet):
            raise UnseenError(_UNSEEN)
        # Smoothing blends a pixel with its neighbours, so those along a piece's edge stay.
        ringed = np.pad(covered, 1, mode="edge")
        for down, across in np.ndindex(3, 3):
            covered &= ringed[down : down + size.height(), across : across + size.width()]
        _pixels(seen)[covered] = _GREY
        return self._replace(image=seen, place=part)


def load_picture(board: Map) -> Picture:
    """The picture of a map that has one. Raises `FileError`."""
    background, path = board.background, picture_path(board)
    assert background is not None
    if not may_read(path, board) and not preferences.is_picture_allowed(path, board.file):
        remote = path.as_posix().startswith("//")
        where = "on another computer" if remote else "outside the map's folder"
        raise NotAllowedError(f"The picture is {where}, so it was not read.", str(path))
    image = read_image(path)
    # Not the bounds, which would rescale the picture with every city that is traced.
    sheet = stated_sheet(board) or A1_LANDSCAPE
    width = background.width if background.width and background.width > 0 else sheet.width
    place = QRectF(*background.at, width, width * image.height() / image.width())
    least = LEAST_ARTWORK_OPACITY if background.artwork else 0.0
    return Picture(image, place, min(max(background.opacity, least), 1.0), background.artwork)


def problem_with(error: MapkitError) -> str:
    """For a print or an export, which has no button to allow a picture with."""
    advice = " Allow it in the editor, or name it with --allow-picture."
    return f"{error}{advice if isinstance(error, NotAllowedError) else ''}"


def read_image(path: Path) -> QImage:
    """Raises `FileError`."""
    try:
        if not path.is_file():
            raise FileError("There is no such picture.", str(path))
        image = _read(path, path.stat().st_mtime_ns)
    except OSError as error:
        raise FileError(f"The picture cannot be read: {error.strerror}.", str(path)) from None
    if isinstance(image, str):
        raise FileError(image, str(path))
    return image


@lru_cache(maxsize=2)
def _read(path: Path, changed: int) -> QImage | str:
    """Or why not, which is kept too: every edit asks again, and a failure can take a second."""
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    if reader.format().data() not in _FORMATS:
        return "This is not a picture that Mapkit reads. Use PNG or JPEG."
    size = reader.size()
    most = _MOST_JPEG_PIXELS if reader.format().data() in (b"jpeg", b"jpg") else _MOST_PIXELS
    if size.width() * size.height() > most:
        return (
            f"At {size.width():,} × {size.height():,} pixels, the picture is past the limit of "
            f"{most:,}. Save a smaller copy: {_LONGEST_SIDE:,} pixels across is enough."
        )
    if max(size.width(), size.height()) > _LONGEST_SIDE:
        shrunk = size.scaled(_LONGEST_SIDE, _LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
        reader.setScaledSize(shrunk.expandedTo(QSize(1, 1)))
    QImageReader.setAllocationLimit(_MOST_MEGABYTES)
    image = reader.read()
    if image.isNull():
        return f"The picture is damaged, or too large to read: {reader.errorString()}."
    # Eight bits a colour, and nothing left of a colour that is wholly transparent.
    return image.convertToFormat(_PIXELS)


def _area(box: QRectF) -> float:
    return box.width() * box.height()


def _painted(part: QRectF, size: QSize, paint: Callable[[QPainter], None]) -> QImage:
    image = QImage(size, _PIXELS)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(size.width() / part.width(), size.height() / part.height())
        painter.translate(-part.topLeft())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    return image


def _pixels(image: QImage) -> NDArray[np.uint32]:
    """A view, which lasts only as long as the image."""
    return np.frombuffer(image.bits(), np.uint32).reshape(image.height(), image.width())
