"""The picture that a designer traces over."""

from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from mapkit.errors import FileError
from mapkit.model import Background
from mapkit.model.geometry import Box

_LONGEST_SIDE = 4096
# Qt takes 256 MB for a picture at most. Only a JPEG is shrunk while it is read.
_MOST_PIXELS, _MOST_JPEG_PIXELS = 64_000_000, 100_000_000
# A vector file can name other files, and take any time to draw.
_FORMATS = (b"png", b"jpeg", b"jpg", b"webp", b"bmp", b"gif", b"tiff", b"tif")


class Picture(NamedTuple):
    image: QImage
    place: QRectF
    opacity: float

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setOpacity(self.opacity)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self.place, self.image)
        painter.restore()


def load_picture(background: Background, folder: Path, board: Box) -> Picture:
    """With no width of its own, a picture is as wide as `board`."""
    path = folder / background.image.replace("\\", "/")
    # Even to look for it, Windows would call that computer and log in with the user's name.
    drive = PureWindowsPath(background.image).drive.casefold()
    if drive.startswith("\\\\") and drive != PureWindowsPath(folder.absolute()).drive.casefold():
        cause = "The picture is on another computer. Copy it to the map's folder."
        raise FileError(cause, background.image)
    try:
        if not path.is_file():
            raise FileError("There is no such picture.", str(path))
        image = _read(path, path.stat().st_mtime_ns)
    except OSError as error:
        raise FileError(f"The picture cannot be read: {error.strerror}.", str(path)) from None
    if isinstance(image, str):
        raise FileError(image, str(path))
    width = background.width if background.width and background.width > 0 else board.width
    place = QRectF(*background.at, width, width * image.height() / image.width())
    return Picture(image, place, min(max(background.opacity, 0.0), 1.0))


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
    image = reader.read()
    if image.isNull():
        return f"The picture is damaged, or too large to read: {reader.errorString()}."
    return image
