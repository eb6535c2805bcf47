"""What is chosen before a game: the seats, the edition, deck and variants, and the play area."""

from pathlib import Path

from PySide6.QtCore import QPoint, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QMenu,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from editor import dialogs
from editor.board import BoardScene, house_icon
from editor.play.city_view import PointedView
from editor.play.words import bot_title, tile_in_words
from editor.theme import PLAYERS
from editor.widgets import clear, form, literal, shrinkable, stack, tip
from mapkit.bots import BOTS, DEFAULT_BOT, TEMPERAMENTS, TILES, Slot
from mapkit.formats.deckfile import deck_of
from mapkit.formats.file_types import OWN_SUFFIXES
from mapkit.formats.shipped import deck_names
from mapkit.game import Ruleset
from mapkit.model import Map
from mapkit.model.map import EDITIONS
from mapkit.play import Seat
from mapkit.play.match import Options
from mapkit.rules import with_edition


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


class OptionFields(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.deck = QComboBox()
        self.deck.setAccessibleName("Deck")
        shrinkable(self.deck)
        self.deck.addItem("The map's own", "")
        for name in deck_names():
            self.deck.addItem(deck_of(Map(deck=name)).name or name, name)
        self.deck.addItem("A deck file…")
        self.deck.activated.connect(self._choose_deck)
        self._deck = ""
        self.edition = QComboBox()
        self.edition.setAccessibleName("Edition")
        self.edition.addItems([edition.capitalize() for edition in EDITIONS])
        self.edition.activated.connect(self.changed)
        self._own_edition = EDITIONS[0]
        self.variants: dict[str, QCheckBox] = {}
        self._ticks = QVBoxLayout()
        self.lines = form(("Edition", self.edition), ("Deck", self.deck))
        stack(self.lines, self._ticks, into=self)

    @property
    def options(self) -> Options:
        ticked = tuple(name for name, tick in self.variants.items() if tick.isChecked())
        edition = EDITIONS[self.edition.currentIndex()]
        return Options(self._deck, ticked, None if edition == self._own_edition else edition)

    def show_options(self, board: Map, options: Options) -> None:
        self._show_deck(options.deck)
        # A saved game's map has its edition's rules written into it.
        settled = board.edition != EDITIONS[0] and with_edition(board) is board
        self._own_edition = board.edition
        self.edition.setEnabled(not settled)
        self.edition.setCurrentIndex(EDITIONS.index(options.edition or board.edition))
        clear(self._ticks)
        self.variants = {}
        for variant in {variant.name: variant for variant in board.variants}.values():
            tick = QCheckBox(literal(f"Variant: {variant.name}"))
            tick.setToolTip(tip(variant.about))
            tick.setChecked(variant.name in options.variants)
            tick.toggled.connect(self.changed)
            shrinkable(tick)
            self._ticks.addWidget(tick)
            self.variants[variant.name] = tick

    def _show_deck(self, deck: str) -> None:
        if self.deck.findData(deck) < 0:
            self.deck.insertItem(self.deck.count() - 1, Path(deck).name, deck)
        self._deck = deck
        self.deck.setCurrentIndex(self.deck.findData(deck))

    def _choose_deck(self) -> None:
        deck = self.deck.currentData()
        if deck is None:
            kind = dialogs.file_kind("Decks", OWN_SUFFIXES)
            deck = str(dialogs.file_to_open(self, "Choose a deck", kind) or self._deck)
        self._show_deck(deck)
        self.changed.emit()


class AreaPicker(PointedView):
    """A click takes a zone in or out, or a city where players choose cities."""

    changed = Signal()

    def __init__(self, scene: BoardScene) -> None:
        super().__init__(scene)
        self._rules: Ruleset | None = None
        self.chosen: list[str] = []
        self.clicked.connect(self._toggle)

    def show_choice(self, rules: Ruleset | None, chosen: list[str]) -> None:
        self._rules, self.chosen, scene = rules, chosen, self.board_scene
        scene.set_houses({})
        scene.set_tags({})
        scene.set_route(())
        scene.set_closed((), None)
        scene.set_hover(None)
        scene.set_selection(())
        if rules is None:
            scene.set_dimmed(())
            return
        finder = rules.area_finder
        of = finder.area_of_zones if rules.cities_in_play is None else finder.area_of_cities
        area = rules.area_limits.completed(of(chosen))
        scene.set_dimmed(scene.positions.keys() - set(area.cities))

    def _toggle(self, city: str, pixel: QPoint) -> None:
        rules, name = self._rules, city
        if rules is None:
            return
        if rules.cities_in_play is None:
            region = self.board_scene.region_at(self.board_point(pixel))
            if city:
                region = rules.board.city_named[city].region
            zones = rules.area_finder.members
            name = next((zone for zone in zones if region in rules.zones[zone]), "")
        if name:
            others = [other for other in self.chosen if other != name]
            self.show_choice(rules, others if name in self.chosen else [*others, name])
            self.changed.emit()
