"""Who sits at the table."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QLineEdit, QMenu, QPushButton, QWidget

from editor.board import house_icon
from editor.play.words import bot_title, tile_in_words
from editor.theme import PLAYERS
from editor.widgets import tip
from mapkit.bots import BOTS, DEFAULT_BOT, TEMPERAMENTS, TILES, Slot
from mapkit.play import Seat


class SeatRow(QWidget):
    changed = Signal()

    def __init__(self, number: int) -> None:
        super().__init__()
        color = PLAYERS[number].name
        self.name = QLineEdit(placeholderText=color, maxLength=24)
        self.name.setAccessibleName(f"Name of {color}")
        self.kind = QComboBox()
        self.kind.setAccessibleName(f"Who plays {color}")
        self.kind.addItem("Person", "")
        for bot in BOTS:
            self.kind.addItem(bot_title(bot), bot)
        for name in TEMPERAMENTS:
            self.kind.addItem(f"Standard, {name}", f"{DEFAULT_BOT}:{name}")
        self.kind.insertSeparator(1 + len(BOTS))
        self.kind.setMaxVisibleItems(self.kind.count())
        self.tiles = QPushButton("Tiles", autoDefault=False)
        self.tiles.setAccessibleName(f"Tiles of {color}")
        self.tiles.setMenu(QMenu(self.tiles))
        self.slots = {slot: self._add_slot(slot) for slot in Slot}
        line = QHBoxLayout(self)
        line.setContentsMargins(0, 0, 0, 0)
        line.addWidget(QLabel(pixmap=house_icon(number).pixmap(20)))
        line.addWidget(self.name, 1)
        line.addWidget(self.kind)
        line.addWidget(self.tiles)
        self.kind.currentIndexChanged.connect(self._show_tiles)
        self.name.textChanged.connect(self.changed)
        self.set_seat(Seat("", DEFAULT_BOT if number else None))

    @property
    def seat(self) -> Seat:
        name = " ".join(self.name.text().split()) or self.name.placeholderText()
        bot = self.kind.currentData()
        if bot == "robot" and (picked := self._picked()):
            bot += ":" + "+".join(picked)
        return Seat(name, bot or None)

    def set_seat(self, seat: Seat) -> None:
        kind, _, tiles = (seat.bot or "").partition(":")
        self.name.setText("" if seat.name == self.name.placeholderText() else seat.name)
        self.kind.setCurrentIndex(max(0, *map(self.kind.findData, (kind, seat.bot or ""))))
        for group in self.slots.values():
            picked = [tile for tile in group.actions() if tile.data() in tiles.split("+")]
            (picked or group.actions())[0].setChecked(True)
        self._show_tiles()

    def _add_slot(self, slot: Slot) -> QActionGroup:
        menu = QMenu(slot.value.capitalize(), self.tiles, toolTipsVisible=True)
        self.tiles.menu().addMenu(menu)
        group = QActionGroup(menu)
        tiles = [(t.title, t.name, tile_in_words(t)) for t in TILES.values() if t.slot is slot]
        for title, name, about in [("Dealt at random", "", ""), *tiles]:
            action = group.addAction(title)
            action.setCheckable(True)
            action.setData(name)
            action.setToolTip(tip(about))
            menu.addAction(action)
        group.triggered.connect(self._show_tiles)
        return group

    def _picked(self) -> list[str]:
        chosen = (group.checkedAction() for group in self.slots.values())
        return [tile.data() for tile in chosen if tile and tile.data()]

    def _show_tiles(self) -> None:
        picked = self._picked()
        self.tiles.setVisible(self.kind.currentData() == "robot")
        self.tiles.setText(f"Tiles: {len(picked)}" if picked else "Tiles")
        lines = [tile_in_words(TILES[name]) for name in picked]
        self.tiles.setToolTip("".join(map(tip, lines or ["Pick the robot's tiles."])))
