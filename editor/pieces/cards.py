"""Plant cards, of a deck (`PlantCard`) or of a game (`Plant`), as artwork and as buttons."""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QTransform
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
    moved,
    rounded,
    scaled,
    sheer,
    stroke,
)
from editor.board.insets import paint_in
from editor.pieces.tokens import token_shape
from editor.widgets import tip
from mapkit.game import Plant
from mapkit.game.plants import plant_of
from mapkit.geometry import Box
from mapkit.model import FUELS, FuelTable, Point
from mapkit.model.deck import BURN_NOTHING, PlantCard
from mapkit.text.phrases import counted, listed

AnyPlant: TypeAlias = Plant | PlantCard

# By the colour of a fuel's tokens, or by a kind that burns nothing. Other skies are worked out.
_SKIES = {
    "#8a5a35": "#d2a679",
    "#2b2f36": "#a9b2bf",
    "#e9c229": "#f4dc72",
    "#d6372f": "#f2a097",
    "ecological": "#9fd69a",
    "fusion": "#9ccdf2",
}
# Labels that get a picture of their own in place of the windmill.
_WATER = frozenset({"hydro", "hydroelectric", "water", "tidal", "wave"})
_SUN = frozenset({"solar", "sun"})
_FACE = Box(-48, -48, 48, 48)
_HOUSE = ((27, 9), (44, 21), (44, 43), (10, 43), (10, 21))
_PLUG = Box(-23, -14, 23, 16)
_MOST_TOKENS_DRAWN = 3


class _Token(NamedTuple):
    shape: str
    color: str

    def drawn(self, at: Point, scale: float) -> Stroke:
        place = QTransform().translate(*at).scale(scale, scale)
        return stroke(place.map(token_shape(self.shape)), self.color, INK, min(1.2, 7 * scale))


def plant_in_words(plant: AnyPlant, fuels: FuelTable) -> str:
    played = _played(plant, fuels)
    title = f"Plant {played.label}" + (f" ({played.called})" if played.called else "")
    if played.yields:
        return f"{title}: a mine that yields {played.yields}, and supplies no city"
    if played.fuels:
        burns = f"burns {played.burns} {listed((fuels[f].name for f in played.fuels), 'or')}"
    elif played.kind in BURN_NOTHING:
        burns = f"{played.kind}, needs no fuel"
    else:
        burns = "has no fuel on this map"
    if played.stores != 2 * played.burns:
        burns += f", stores {played.stores}"
    return f"{title}: {burns}, supplies {counted(played.powers, 'city')}"


def plant_art(plant: AnyPlant | None, fuels: FuelTable) -> Art:
    """A card that is 100 across and centred on the origin. None is the Step 3 card."""
    if plant is None:
        return _step3_card()
    played = _played(plant, fuels)
    if played.yields:
        mined = fuels.find(played.kind) or fuels.declared[0]
        return _mine(played.label, played.yields, _Token(mined.shape, mined.color))
    burnt = [fuels[fuel] for fuel in played.fuels]
    caption = played.called
    # Players know the base game's tokens, but not yet the map's own.
    if len(burnt) == 1 and (burnt[0].key not in FUELS or burnt[0].track.name):
        caption = caption or str(burnt[0].name)
    tokens = tuple(_Token(fuel.shape, fuel.color) for fuel in burnt)
    return _card(played.label, played.kind, caption, tokens, played.burns, played.powers)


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


def paint_plant(painter: QPainter, place: QRectF, plant: AnyPlant, fuels: FuelTable) -> None:
    """A square card in the middle of a rectangle. It reads down to about 40 pixels."""
    paint_in(painter, place, plant_art(plant, fuels))


def _played(plant: AnyPlant, fuels: FuelTable) -> Plant:
    return plant if isinstance(plant, Plant) else plant_of(plant, fuels)


def _sky(color: str) -> str:
    return _SKIES.get(color) or mix(color, WHITE, 0.55).name()


@lru_cache(maxsize=512)
def _card(
    label: str, kind: str, caption: str, tokens: tuple[_Token, ...], burns: int, powers: int
) -> Art:
    face = rounded(_FACE, 9)
    skies = [_sky(token.color) for token in tokens] or [_SKIES.get(kind, "#cfcac0")]
    art = [stroke(face, skies[0])]
    for number, sky in enumerate(skies[1:], 1):
        x = 100 * number / len(skies) - 50
        band = lines(((x + 14, -50), (70, -50), (70, 6), (x - 14, 6)), closed=True)
        art.append(stroke(face.intersected(band), sky))
    floor = face.intersected(rounded(Box(-50, 4, 50, 50), 0))
    appetite = _appetite(tokens, burns) if tokens else _bolt(kind)
    if caption:
        appetite = moved(scaled(appetite, 0.9), (-2, 7.5))
        appetite = [*appetite, stroke(lettering(caption, 11, 54, (-17, 11.5)), INK)]
    picture = caption.lower() if kind == "ecological" and caption.lower() in _WATER | _SUN else kind
    return [
        *art,
        *_skyline(picture, mix(skies[0], INK, 0.55).name()),
        stroke(floor, PAPER),
        stroke(face, line=INK, width=2),
        stroke(lettering(label, 40, 44, (-20, -23)), INK),
        *appetite,
        stroke(lines(_HOUSE, closed=True), INK),
        stroke(lettering(str(powers), 28, 28, (27, 30)), WHITE),
    ]


@lru_cache(maxsize=32)
def _mine(label: str, yields: int, token: _Token) -> Art:
    face, sky = rounded(_FACE, 9), "#c9b3e0"
    frame = lines(((12, 4), (26, -26), (40, 4)), ((18, -9), (34, -9)))
    dark = QColor(token.color).lightnessF() < 0.52
    steel = mix(sky, INK, 0.55).name()
    return [
        stroke(face, sky),
        stroke(frame, line=steel, width=4),
        stroke(circle(9, (26, -30)), sky, steel, 4),
        stroke(face.intersected(rounded(Box(-50, 4, 50, 50), 0)), PAPER),
        stroke(face, line=INK, width=2),
        stroke(lettering(label, 40, 44, (-20, -23)), INK),
        stroke(lettering("mine", 22, 46, (-19, 27)), INK),
        token.drawn((26, 26), 0.42),
        stroke(lettering(str(yields), 28, 26, (26, 27)), WHITE if dark else INK),
    ]


def _skyline(kind: str, color: str) -> Art:
    if kind in _WATER:
        crests = [(9 + n, 2.6 * math.sin(n * math.pi / 5.7)) for n in range(35)]
        waves = ([(x, y + level) for x, y in crests] for level in (-30, -19, -8))
        return [stroke(lines(*waves), line="#2c6fae", width=4)]
    if kind in _SUN:
        turns = (cmath.exp(1j * n * math.pi / 4) for n in range(8))
        rays = ([(26 + r * turn.real, r * turn.imag - 21) for r in (13, 18)] for turn in turns)
        return [_puff(26, -21, 8.5, color), stroke(lines(*rays), line=color, width=3)]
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


def _bolt(kind: str) -> Art:
    if kind not in BURN_NOTHING:
        return [stroke(lettering("?", 28, 24, (-18, 27)), INK)]
    bolt = ((-14, 10), (-29, 29), (-20, 29), (-24, 43), (-8, 23), (-17, 23))
    return [stroke(lines(bolt, closed=True), "#2f8f46")]


def _appetite(tokens: tuple[_Token, ...], burns: int) -> Art:
    """The tokens for one run. A hybrid's are half coal and half oil, as in the base game."""
    if len(tokens) > 1 and [token.shape for token in tokens] != ["square", "drop"]:
        return [stroke(lettering(str(burns), 26, 15, (-37.5, 27)), INK), *_any_of(tokens)]
    art = []
    drawn = 0 < burns <= _MOST_TOKENS_DRAWN
    scale = 0.19 if burns == _MOST_TOKENS_DRAWN else 0.25
    places = [-18 + (n - (burns - 1) / 2) * 94 * scale for n in range(burns)] if drawn else [-5.0]
    for x in places:
        art.append(tokens[0].drawn((x, 27), scale))
        if len(tokens) > 1:
            corner = lines(((38, -38), (38, 38), (-38, 38)), closed=True)
            place = QTransform().translate(x, 27).scale(scale, scale)
            art.append(stroke(place.map(corner), tokens[1].color))
    if not drawn:
        art.append(stroke(lettering(str(burns), 28, 24, (-32, 27)), INK))
    return art


def _any_of(tokens: tuple[_Token, ...]) -> Art:
    """One token of each fuel that may be mixed: two with a stroke between, more in a frame."""
    if len(tokens) == 2:
        first, second = tokens[0].drawn((-20, 21), 0.18), tokens[1].drawn((-1, 33), 0.18)
        return [first, stroke(lines(((-17, 38), (-4, 16))), line=INK, width=1.5), second]
    across = (len(tokens) + 1) // 2
    pitch = 16 if across == 2 else 11.3
    art = [stroke(rounded(Box(-29, 10, 7.5, 44), 6), WHITE, INK, 1)]
    for y, row in ((19, tokens[:across]), (35, tokens[across:])):
        for n, token in enumerate(row):
            art.append(token.drawn((-10.8 + (n - (len(row) - 1) / 2) * pitch, y), pitch / 108))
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
        self,
        fuels: FuelTable,
        plant: AnyPlant | None = None,
        side: int = 72,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self.setFixedSize(side, side)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._price: int | None = None
        self._output: int | None = None
        self.fuels, self.plant, self._faint = fuels, plant, False
        self.set_plant(plant)

    def set_price(self, price: int | None) -> None:
        """A lowest bid that is not the plant's number shows as a token on the card."""
        price = None if self.plant is None or price == self.plant.number else price
        if price != self._price:
            self._price = price
            self.update()

    def set_output(self, cities: int | None) -> None:
        """An output that is not the card's shows as a token on its house."""
        cities = None if self.plant is None or cities == self.plant.powers else cities
        if cities != self._output:
            self._output = cities
            self.update()

    def set_plant(self, plant: AnyPlant | None, faint: bool = False) -> None:
        if (plant, faint) != (self.plant, self._faint):
            self.plant, self._faint = plant, faint
            self.update()
        words = "The Step 3 card" if plant is None else plant_in_words(plant, self.fuels)
        self.setAccessibleName(words)
        self.setToolTip(tip(words))

    def art(self) -> Art:
        return plant_art(self.plant, self.fuels)

    def sizeHint(self) -> QSize:
        return self.size()

    def paintEvent(self, event: QPaintEvent) -> None:
        whole = QRectF(self.rect())
        face = whole.adjusted(_RING, _RING, -_RING, -_RING)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_in(painter, face, self.art())
            if self._output is not None:
                paint_in(painter, face, output_token(self._output))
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


def output_token(cities: int) -> Art:
    at = (27, 27)
    return [
        stroke(circle(21, at), "#5b3f94", WHITE, 4),
        stroke(lettering(str(cities), 30, 32, at), WHITE),
    ]


def _price_token(price: int) -> Art:
    at = (27, -24)
    return [
        stroke(circle(21, at), "#c2185b", WHITE, 4),
        stroke(lettering(str(price), 30, 32, at), WHITE),
    ]
