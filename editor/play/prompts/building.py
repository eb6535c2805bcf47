"""Building, by a click on the board or from a list of prices."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from editor.play.prompts.cities import CityList
from editor.play.prompts.prompt import Prompt
from editor.widgets import label
from mapkit.game import Action, Build, Done, queries
from mapkit.play.shopping import build_prices
from mapkit.wording import counted


class BuildPrompt(Prompt):
    def fill(self) -> None:
        state, player, hidden = self.state, self.player, self.session.hides_money
        self._prices = build_prices(state, player)
        can = any(hidden or price <= player.money for price in self._prices.values())
        task = "click a city to build" if can else "no city is within reach"
        self.title.setText(f"{self.who}, {task}")
        self.cities = CityList(self, "Cities by price")
        for build, price in sorted(self._prices.items(), key=lambda pair: (pair[1], pair[0].city)):
            slot = queries.slot_price(state, player, state.network.index[build.city])
            parts = f"{slot} + {price - slot}" if price > slot else ""
            about = "another network" if build.new_network else parts
            self.cities.add(build, about, str(price), faint=price > player.money and not hidden)
        money = "" if hidden else f"{player.money} to spend, "
        cities, output = len(player.cities), queries.fleet(state, player).most_output(player.fuel)
        words = f"{money}{counted(cities, 'city')}, power for {output}"
        income = queries.income(state, player, queries.most_supplied(state, player))
        ends = state.most_cities >= state.end_cities
        words += ". This is the last round." if ends else f", income {income}."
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
