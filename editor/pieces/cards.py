"""Plant cards, of a deck (`PlantCard`) or of a game (`Plant`), as artwork and as buttons."""

from functools import lru_cache
from typing import TypeAlias

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QPen, QTransform
from PySide6.QtWidgets import QAbstractButton, QWidget

from editor.board.art import (
    BRASS,
    INK,
    PAPER,
    WHITE,
    Art,
    Stroke,
    circle,
    lettering,
    lines,
    mix,
    rounded,
    sheer,
    stroke,
)
from editor.board.insets import icon_of, paint_in
from editor.pieces.tokens import token_shape
from editor.theme import FUEL_COLORS
from mapkit.game import Plant
from mapkit.geometry import Box
from mapkit.model import FuelTable
from mapkit.model.deck import PlantCard
from mapkit.text.phrases import counted

AnyPlant: TypeAlias = Plant | PlantCard

_SKIES = {
    "coal": "#d2a679",
    "oil": "#a9b2bf",
    "hybrid": "#d2a679",
    "garbage": "#f4dc72",
    "uranium": "#f2a097",
    "ecological": "#9fd69a",
    "fusion": "#9ccdf2",
}
_FACE = Box(-48, -48, 48, 48)
_HOUSE = ((27, 9), (44, 21), (44, 43), (10, 43), (10, 21))
_PLUG = Box(-23, -14, 23, 16)
_MOST_TOKENS_DRAWN = 3


def plant_in_words(plant: AnyPlant) -> str:
    if yields := _yields(plant):
        return f"Plant {plant.label}: a mine that yields {yields}, and supplies no city"
    kind = _kind(plant)
    fuel = "coal or oil" if kind == "hybrid" else kind
    burns = f"burns {plant.burns} {fuel}" if _tokens(kind) else f"{fuel}, needs no fuel"
    if isinstance(plant, Plant) and plant.stores != 2 * plant.burns:
        burns += f", stores {plant.stores}"
    return f"Plant {plant.label}: {burns}, supplies {counted(plant.powers, 'city')}"


def plant_art(plant: AnyPlant | None) -> Art:
    """A card that is 100 across and centred on the origin. None is the Step 3 card."""
    if plant is None:
        return _step3_card()
    if yields := _yields(plant):
        return _mine(plant.label, yields)
    return _card(plant.label, _kind(plant), plant.burns, plant.powers)


@lru_cache(maxsize=4)
def back_art(back: str) -> Art:
    """A card's back, with a "plug" or a "socket" where backs differ."""
    art = [stroke(rounded(_FACE, 9), "#24364b", BRASS, 3)]
    if back == "plug":
        pins = lines(((-11, -12), (-11, -32)), ((11, -12), (11, -32)), ((0, 14), (0, 34)))
        return [*art, stroke(pins, line=BRASS, width=8), stroke(rounded(_PLUG, 9), BRASS)]
    if back == "socket":
        holes = [_puff(x, 0, 7, "#24364b") for x in (-13, 13)]
        return [*art, stroke(circle(31), PAPER), *holes]
    bolt = ((9, -34), (-21, 6), (-3, 6), (-9, 34), (21, -7), (3, -7))
    return [*art, stroke(lines(bolt, closed=True), BRASS)]


def paint_plant(painter: QPainter, place: QRectF, plant: AnyPlant) -> None:
    """A square card in the middle of a rectangle. It reads down to about 40 pixels."""
    paint_in(painter, place, plant_art(plant))


def plant_icon(plant: AnyPlant) -> QIcon:
    return icon_of(plant_art(plant))


def _kind(plant: AnyPlant) -> str:
    return plant.kind if isinstance(plant, Plant) else FuelTable().kind_of(plant)


def _yields(plant: AnyPlant) -> int:
    return plant.yields if isinstance(plant, Plant) else 0


def _tokens(kind: str) -> tuple[str, ...]:
    return ("coal", "oil") if kind == "hybrid" else (kind,) if kind in FUEL_COLORS else ()


@lru_cache(maxsize=512)
def _card(label: str, kind: str, burns: int, powers: int) -> Art:
    face, sky = rounded(_FACE, 9), _SKIES[kind]
    art = [stroke(face, sky)]
    if kind == "hybrid":
        half = lines(((14, -50), (50, -50), (50, 6), (-14, 6)), closed=True)
        art.append(stroke(face.intersected(half), _SKIES["oil"]))
    floor = face.intersected(rounded(Box(-50, 4, 50, 50), 0))
    return [
        *art,
        *_skyline(kind, mix(sky, INK, 0.55).name()),
        stroke(floor, PAPER),
        stroke(face, line=INK, width=2),
        stroke(lettering(label, 40, 44, (-20, -23)), INK),
        *_appetite(kind, burns),
        stroke(lines(_HOUSE, closed=True), INK),
        stroke(lettering(str(powers), 28, 28, (27, 30)), WHITE),
    ]


@lru_cache(maxsize=32)
def _mine(label: str, yields: int) -> Art:
    face, sky = rounded(_FACE, 9), "#c9b3e0"
    frame = lines(((12, 4), (26, -26), (40, 4)), ((18, -9), (34, -9)))
    steel = mix(sky, INK, 0.55).name()
    return [
        stroke(face, sky),
        stroke(frame, line=steel, width=4),
        stroke(circle(9, (26, -30)), sky, steel, 4),
        stroke(face.intersected(rounded(Box(-50, 4, 50, 50), 0)), PAPER),
        stroke(face, line=INK, width=2),
        stroke(lettering(label, 40, 44, (-20, -23)), INK),
        stroke(lettering("mine", 22, 46, (-19, 27)), INK),
        stroke(
            QTransform().translate(26, 26).scale(0.42, 0.42).map(token_shape("uranium")),
            FUEL_COLORS["uranium"],
            INK,
        ),
        stroke(lettering(str(yields), 28, 26, (26, 27)), WHITE),
    ]


def _skyline(kind: str, color: str) -> Art:
    if kind == "ecological":
        blades = (((26, -23), tip) for tip in ((26, -42), (42, -13), (10, -13)))
        return [stroke(lines(((26, 4), (26, -23)), *blades), line=color, width=4)]
    if kind == "fusion":
        return [stroke(circle(15, (26, -19)), line=color, width=5), _puff(26, -19, 6, color)]
    if kind == "uranium":
        tower = ((10, 5), (17, -12), (17, -27), (36, -27), (36, -12), (43, 5))
        return [stroke(lines(tower, closed=True), color), _puff(28, -36, 7, WHITE)]
    roofs = ((7, 5), (7, -7), (19, -15), (19, -7), (31, -15), (32, -31), (40, -31), (42, 5))
    return [stroke(lines(roofs, closed=True), color), _puff(33, -38, 5, WHITE)]


def _puff(x: float, y: float, radius: float, color: str) -> Stroke:
    return stroke(circle(radius, (x, y)), color)


def _appetite(kind: str, burns: int) -> Art:
    """The tokens for one run. A hybrid's are half coal and half oil."""
    fuels = _tokens(kind)
    if not fuels:
        bolt = ((-14, 10), (-29, 29), (-20, 29), (-24, 43), (-8, 23), (-17, 23))
        return [stroke(lines(bolt, closed=True), "#2f8f46")]
    art = []
    drawn = 0 < burns <= _MOST_TOKENS_DRAWN
    scale = 0.19 if burns == _MOST_TOKENS_DRAWN else 0.25
    places = [-18 + (n - (burns - 1) / 2) * 94 * scale for n in range(burns)] if drawn else [-5.0]
    for x in places:
        place = QTransform().translate(x, 27).scale(scale, scale)
        shape = place.map(token_shape(fuels[0]))
        art.append(stroke(shape, FUEL_COLORS[fuels[0]], INK, 1.2))
        if len(fuels) > 1:
            corner = lines(((38, -38), (38, 38), (-38, 38)), closed=True)
            art.append(stroke(place.map(corner), FUEL_COLORS[fuels[1]]))
    if not drawn:
        art.append(stroke(lettering(str(burns), 28, 24, (-32, 27)), INK))
    return art


@lru_cache(maxsize=1)
def _step3_card() -> Art:
    return [
        stroke(rounded(_FACE, 9), "#24364b", BRASS, 3),
        stroke(lettering("Step", 26, 80, (0, -21)), WHITE),
        stroke(lettering("3", 52, 80, (0, 17)), WHITE),
    ]


_RING = 3


class PlantButton(QAbstractButton):
    """A card that can be clicked, and that has a ring while checked. None is the Step 3 card."""

    def __init__(
        self, plant: AnyPlant | None = None, side: int = 72, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.setFixedSize(side, side)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._price: int | None = None
        self.plant, self._faint = plant, False
        self.set_plant(plant)

    def set_price(self, price: int | None) -> None:
        """A lowest bid that is not the plant's number shows as a token on the card."""
        price = None if self.plant is None or price == self.plant.number else price
        if price != self._price:
            self._price = price
            self.update()

    def set_plant(self, plant: AnyPlant | None, faint: bool = False) -> None:
        if (plant, faint) != (self.plant, self._faint):
            self.plant, self._faint = plant, faint
            self.update()
        words = "The Step 3 card" if plant is None else plant_in_words(plant)
        self.setAccessibleName(words)
        self.setToolTip(words)

    def sizeHint(self) -> QSize:
        return self.size()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        face = whole.adjusted(_RING, _RING, -_RING, -_RING)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_in(painter, face, plant_art(self.plant))
            if self._price is not None:
                paint_in(painter, face, _price_token(self._price))
            if self._faint:
                painter.fillRect(face, sheer(self.palette().window().color(), 0.42))
            hovered = self.underMouse() and self.isCheckable()
            if self.isChecked() or self.hasFocus() or hovered:
                color = sheer(self.palette().accent().color(), 0.4 if hovered else 1)
                pen = (
                    QPen(self.palette().accent().color(), 4) if self.isChecked() else QPen(color, 2)
                )
                pen.setStyle(Qt.PenStyle.DashLine if self.hasFocus() else Qt.PenStyle.SolidLine)
                painter.setPen(pen)
                corner = whole.width() / 9
                painter.drawRoundedRect(whole.adjusted(2, 2, -2, -2), corner, corner)


def _price_token(price: int) -> Art:
    at = (27, -24)
    return [
        stroke(circle(21, at), "#c2185b", WHITE, 4),
        stroke(lettering(str(price), 30, 32, at), WHITE),
    ]
