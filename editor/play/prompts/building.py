"""Choosing a city, on the board or from a list: to build in, or because a rule asks for one."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QSizePolicy, QTreeWidget, QTreeWidgetItem

from editor.play.look import RIGHT, type_of
from editor.play.prompts.prompt import Prompt
from editor.play.words import why_in_words
from editor.widgets import label
from mapkit.game import Action, Build, Done, Place, prices, yields
from mapkit.game.effects import Cause
from mapkit.game.phases import setup
from mapkit.geometry.sizes import shortened
from mapkit.play.purchases import build_prices
from mapkit.play.reasons import causes_in_words, house_causes, house_payouts
from mapkit.text.phrases import counted

# In letters. The line under the board has the whole of it.
_LONGEST_NOTE = 22


class CityList(QTreeWidget):
    """Pointing at a line shows its city on the board. A double click or Enter takes it."""

    def __init__(self, prompt: Prompt, name: str) -> None:
        super().__init__(columnCount=3)
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self._prompt = prompt
        self._actions: list[Action] = []
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setMinimumHeight(56)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.itemEntered.connect(self._point)
        self.currentItemChanged.connect(self._point)
        self.itemDoubleClicked.connect(self._take)

    def add(
        self, city: str, action: Action, about: str = "", price: str = "", faint: bool = False
    ) -> None:
        item = QTreeWidgetItem(self, [city, about, price])
        item.setFont(2, type_of(13, bold=True))
        for column in range(3):
            if column:
                item.setTextAlignment(column, RIGHT)
            if faint or column == 1:
                item.setForeground(column, self.palette().placeholderText())
        self._actions.append(action)

    def select(self, action: Action) -> None:
        if action in self._actions:
            self.setCurrentIndex(self.model().index(self._actions.index(action), 0))
            self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif (item := self.currentItem()) and not event.isAutoRepeat():
            self._take(item)

    def leaveEvent(self, event: QEvent) -> None:
        self._prompt.pointed.emit("")

    def _point(self, item: QTreeWidgetItem | None) -> None:
        self._prompt.pointed.emit(item.text(0) if item else "")

    def _take(self, item: QTreeWidgetItem) -> None:
        self._prompt.act(self._actions[self.indexOfTopLevelItem(item)])


class BuildPrompt(Prompt):
    def fill(self) -> None:
        state, player, hidden = self.state, self.player, self.session.hides_money
        self._prices = build_prices(state, player)
        can = any(hidden or price <= player.money for price in self._prices.values())
        task = "click a city to build" if can else "no city is within reach"
        self.title.setText(f"{self.who}, {task}")
        self.cities = CityList(self, "Cities by price")
        for build, price in sorted(self._prices.items(), key=lambda pair: (pair[1], pair[0].city)):
            city = state.network.index[build.city]
            slot = prices.slot_price(state, player, city)
            parts = f"{slot} + {price - slot}" if price > slot else ""
            about = "another network" if build.new_network else parts
            paid = sum(house_payouts(state, player, city, price, hidden).values())
            why = house_causes(state, player, city, build.new_network)
            notes = [causes_in_words(why, state.rules), paid and _payout_in_words(paid), about]
            about = " · ".join(shortened(str(note), _LONGEST_NOTE) for note in notes if note)
            self.cities.add(
                build.city, build, about, str(price), faint=price > player.money and not hidden
            )
        money = "" if hidden else f"{player.money} to spend, "
        cities, output = len(player.cities), yields.fleet(state, player).most_output(player.fuel)
        words = f"{money}{counted(cities, 'city')}, power for {output}"
        causes: list[Cause] = []
        income = yields.income(state, player, yields.most_supplied(state, player), causes)
        ends = state.most_cities >= state.end_cities
        words += ". This is the last round." if ends else f", income {income}."
        words += "" if ends else why_in_words(state, causes, "That includes ")
        self.body.addWidget(label(words))
        self.body.addWidget(self.cities, 1)
        done = "Done building" if player.built else "Build nothing"
        self.add_button(done, lambda: self.act(Done()), main=True)

    def pick_city(self, city: str, on_screen: QPoint) -> None:
        if Build(city, True) not in self._prices:
            self.act(Build(city))
            return
        # Another network is a choice that cannot be made twice, so a click alone never makes it.
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for build, verb in ((Build(city), "Connect"), (Build(city, True), "Start another network")):
            if build in self._prices:
                choice = menu.addAction(f"{verb} for {self._prices[build]}")
                choice.triggered.connect(partial(self._build, build))
        menu.popup(on_screen)

    def preselect(self, action: Action) -> None:
        self.cities.select(action)

    def _build(self, build: Build, _checked: bool = False) -> None:
        self.act(build)


def _payout_in_words(amount: int) -> str:
    return f"gain {amount}" if amount > 0 else f"pay {-amount}"


class PlacePrompt(Prompt):
    def fill(self) -> None:
        state = self.state
        self.title.setText(f"{self.who}, click a city")
        self.cities = CityList(self, "Cities to choose from")
        for city in sorted(state.network.names[city] for city in setup.places(state)):
            self.cities.add(city, Place(city))
        self.body.addWidget(label(str(state.city_choice.prompt) if state.city_choice else ""))
        self.body.addWidget(self.cities, 1)

    def pick_city(self, city: str, on_screen: QPoint) -> None:
        self.act(Place(city))

    def preselect(self, action: Action) -> None:
        self.cities.select(action)
