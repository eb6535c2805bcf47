"""A page as a picture: PNG, or SVG in true millimetres."""

import math
import re
import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple
from xml.sax.saxutils import escape

from PySide6.QtCore import QBuffer, QLoggingCategory, QSize, Qt
from PySide6.QtGui import QFontDatabase, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from editor.board.art import rect
from editor.board.scene import BoardScene
from mapkit.errors import MapkitError
from mapkit.geometry import Box
from mapkit.geometry.sizes import NAME_SIZE, shortened
from mapkit.model import Map, Point

_PIXELS_PER_MM = 3
_LONGEST_DEFAULT_SIDE = 6_000
_MOST_PIXELS = 150_000_000


class Words(NamedTuple):
    """Unseen text that is centred on lettering, for a search or a screen reader."""

    text: str
    at: Point
    size: float


class Page(NamedTuple):
    """Something to draw on any device. `paint` works in millimetres, and fills `area`."""

    title: str
    area: Box
    paint: Callable[[QPainter], None]
    words: Sequence[Words] = ()


def start_without_window() -> None:
    """Start Qt for drawing alone, unless it runs already."""
    if QApplication.instance() is None:
        # Windows and macOS always have a desktop, and list their fonts only through it.
        native = sys.platform in ("win32", "darwin")
        # Qt would name every font that lacks a script. We warn of that once, ourselves.
        QLoggingCategory.setFilterRules("qt.text.font.db=false")
        QApplication(["mapkit"] if native else ["mapkit", "-platform", "offscreen"])
    if not QFontDatabase.families():
        raise MapkitError("No font is installed to write names with. Install one, such as DejaVu.")


def scene_page(scene: BoardScene) -> Page:
    """What a scene shows, marks included."""
    sheet = scene.bounds
    return Page(
        scene.board.name,
        Box(sheet.left(), sheet.top(), sheet.right(), sheet.bottom()),
        scene.for_output(),
        [Words(name, box.centre, NAME_SIZE) for name, box in scene.plan.plates.items()],
    )


def board_image(scene: BoardScene, width: int | None = None) -> QImage:
    return page_image(scene_page(scene), width)


def board_svg(board: Map) -> str:
    """An `<svg>` element for a web page. Its units are the map's own millimetres."""
    start_without_window()
    return scene_svg(BoardScene(board))


def scene_svg(scene: BoardScene) -> str:
    return _svg_element(scene_page(scene), None)


def page_image(page: Page, width: int | None = None) -> QImage:
    area = page.area
    if width is None:
        scale = min(_PIXELS_PER_MM, _LONGEST_DEFAULT_SIDE / max(area.width, area.height))
        width = math.ceil(scale * area.width)
    height = max(round(width * area.height / area.width), 1)
    if width * height > _MOST_PIXELS:
        raise MapkitError(
            f"A picture of {width:,} × {height:,} pixels is past the limit of "
            f"{_MOST_PIXELS:,}. Choose a smaller width, or SVG."
        )
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(width / area.width, height / area.height)
        painter.translate(-area.left, -area.top)
        page.paint(painter)
    image.setDotsPerMeterX(round(1000 * width / area.width))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


def page_png(page: Page, width: int | None = None) -> bytes:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    if not writer.write(page_image(page, width)):
        raise MapkitError(f"The picture cannot be made: {writer.errorString()}.")
    return bytes(buffer.data().data())


def page_svg(page: Page, width: int | None = None) -> bytes:
    """Letters are outlines, so that a viewer needs none of our fonts."""
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{_svg_element(page, width)}'.encode()


def _svg_element(page: Page, width: int | None) -> str:
    area = page.area
    buffer, generator = QBuffer(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setSize(QSize(math.ceil(area.width), math.ceil(area.height)))
    generator.setViewBox(rect(area))
    with QPainter(generator) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        page.paint(painter)
    drawn = bytes(buffer.data().data()).decode()
    body = drawn[drawn.index("<defs>") : drawn.rindex("</svg>")]
    # Qt opens a group at each change of pen, whether or not anything is drawn with it.
    body = re.sub(r"<g [^>]*>\s*</g>\s*", "", body)
    words = "".join(
        f'<text x="{x:.1f}" y="{y + size / 3:.1f}" font-size="{size:.3g}">{_xml(text)}</text>\n'
        for text, (x, y), size in page.words
    )
    scale, unit = (1.0, "mm") if width is None else (width / area.width, "px")
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{scale * area.width:.10g}{unit}" height="{scale * area.height:.10g}{unit}" '
        f'viewBox="{area.left:.10g} {area.top:.10g} {area.width:.10g} {area.height:.10g}">\n'
        f"<title>{_xml(page.title)}</title>\n{body}"
        f'<g fill-opacity="0" font-family="sans-serif" text-anchor="middle">\n{words}</g>\n</svg>\n'
    )


def _xml(text: str) -> str:
    return escape(re.sub("[\ufffe\uffff]", "", shortened(text, 200)))
