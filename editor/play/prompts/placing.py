"""Choosing a city before the first round, where a rule asks for one."""

from PySide6.QtCore import QPoint

from editor.play.prompts.cities import CityList
from editor.play.prompts.prompt import Prompt
from editor.widgets import label
from mapkit.game import Action, Place
from mapkit.game.phases import setup


class PlacePrompt(Prompt):
    def fill(self) -> None:
        state = self.state
        self.title.setText(f"{self.who}, click a city")
        self.cities = CityList(self, "Cities to choose from")
        for city in sorted(state.network.names[city] for city in setup.places(state)):
            self.cities.add(Place(city))
        self.body.addWidget(label(str(state.city_choice.prompt) if state.city_choice else ""))
        self.body.addWidget(self.cities, 1)

    def pick_city(self, city: str, on_screen: QPoint) -> None:
        self.act(Place(city))

    def preselect(self, action: Action) -> None:
        self.cities.select(action)
