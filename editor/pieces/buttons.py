"""A plant card as a widget."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QWidget

from editor.board.art import WHITE, Art, circle, lettering, sheer, stroke
from editor.board.insets import paint_in
from editor.pieces.cards import AnyPlant, plant_art, plant_in_words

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
