"""Choices that a rule or a robot's tile leaves to a person."""

from functools import partial

from PySide6.QtCore import QPoint

from editor.play.look import type_of
from editor.play.prompts.building import CityList
from editor.play.prompts.prompt import Amount, Prompt
from editor.widgets import hint, label, row
from mapkit.bots.robot.building import choices
from mapkit.game import Action, Answer, prices
from mapkit.game.interventions import BID, NAME, PASS, RULE_OUT, SEND, Steer
from mapkit.play.steering import Say
from mapkit.text import msg

_THE_REST = "Let bots choose the rest"
_TASKS = {
    SEND: ("send {robot} to a city", "Click the city where {robot} builds."),
    NAME: (
        "name a city for {robot}",
        "Each player clicks a city, and {robot} starts in one of them, drawn by lot.",
    ),
    RULE_OUT: (
        "rule out a city for {robot}",
        "The players click cities in turn, and {robot} starts in the one that is left.",
    ),
}


class AnswerPrompt(Prompt):
    """A button for each answer."""

    def fill(self) -> None:
        question = self.state.question
        assert question is not None
        self.title.setText(f"{self.who}, the choice is yours")
        self.body.addWidget(label(self.session.words(question.prompt)))
        self.body.addStretch(1)
        self.answers = {
            choice: self.add_button(
                str(words), partial(self.act, Answer(choice)), main=choice == question.advised[0]
            )
            for choice, words in question.choices.items()
        }

    def preselect(self, action: Action) -> None:
        if isinstance(action, Answer):
            self.answers[action.choice].setFocus()


class CityAnswerPrompt(Prompt):
    def fill(self) -> None:
        question = self.state.question
        assert question is not None
        self.title.setText(f"{self.who}, click a city")
        self.cities = CityList(self, "Cities to choose from")
        for city, words in question.choices.items():
            self.cities.add(city, Answer(city), str(words))
        self.body.addWidget(label(self.session.words(question.prompt)))
        self.body.addWidget(self.cities, 1)
        self.add_button(_THE_REST, self._leave_to_bots)

    def pick_city(self, city: str, on_screen: QPoint) -> None:
        self.act(Answer(city))

    def preselect(self, action: Action) -> None:
        self.cities.select(action)

    def _leave_to_bots(self) -> None:
        self.session.skip_to(lambda state: state.question is None)


class _Steering(Prompt):
    @property
    def say(self) -> Say:
        assert self.session.say is not None
        return self.session.say

    @property
    def robot(self) -> str:
        return self.session.match.names[self.state.turn]


class SteerPrompt(_Steering):
    def fill(self) -> None:
        say, state = self.say, self.state
        task, how = (words.format(robot=self.robot) for words in _TASKS[say.how])
        self.title.setText(f"{self.who}, {task}")
        paid = f" You pay your bid of {say.amount}." * bool(say.amount)
        self.body.addWidget(label(how + paid))
        self.body.addWidget(hint(f"Its tile is {say.tile.title}."))
        self.cities = CityList(self, "Cities for the robot")
        quotes = (
            (prices.house_price(state, state.player, state.network.index[b.city], b.new_network), b)
            for b in choices(state, say.tile.name)
            if b.city in say.cities
        )
        for price, build in sorted(quotes, key=lambda quote: (quote[0], quote[1].city)):
            about = "another network" * build.new_network
            self.cities.add(build.city, say.about(build.city), about, str(price))
        self.body.addWidget(self.cities, 1)
        if say.how == RULE_OUT:
            self.add_button(_THE_REST, self._leave_to_bots)

    def pick_city(self, city: str, on_screen: QPoint) -> None:
        if city in self.say.cities:
            self.act(self.say.about(city))
        else:
            self.refuse(msg("{city} is not one of the cities to choose from.", city=city))

    def preselect(self, action: Action) -> None:
        self.cities.select(action)

    def _leave_to_bots(self) -> None:
        robot = self.state.turn
        self.session.skip_to(lambda now: now.turn != robot or bool(now.players[robot].cities))


class RobotBidPrompt(_Steering):
    def fill(self) -> None:
        say, names = self.say, self.session.match.names
        self.title.setText(f"{self.who}, bid to place {self.robot}")
        rule = f"The highest bidder pays the bank, and chooses where {self.robot} starts."
        self.body.addWidget(label(rule))
        self.amount = Amount(say.amount)
        self.amount.setFont(type_of(15, bold=True))
        self.add_button("Bid", lambda: self.act(self._bid), main=True)
        if say.leader is None:
            standing = "You open, and may bid 0."
        else:
            standing = f"{names[say.leader]} leads at {say.amount - 1}."
            self.way_out = self.add_button("Pass", lambda: self.act(Steer(say.seat, PASS)))
        self.body.addLayout(line := row(self.amount))
        line.addWidget(label(standing), 1)
        self.body.addStretch(1)
        self.setFocusProxy(self.amount)
        self.amount.valueChanged.connect(self._review)
        self._review()

    def preselect(self, action: Action) -> None:
        if isinstance(action, Steer) and action.how == BID:
            self.amount.setValue(action.amount)
        elif self.way_out:
            self.way_out.setFocus()

    @property
    def _bid(self) -> Steer:
        return Steer(self.say.seat, BID, amount=self.amount.value())

    def _review(self) -> None:
        assert self.main is not None
        bar = self.session.why_not(self._bid)
        if self._bid.amount < self.say.amount:
            bar = msg("A bid must be higher than {bid}.", bid=self.say.amount - 1)
        self.main.setText(f"Bid {self._bid.amount}")
        self.main.setEnabled(bar is None)
        self.refuse(bar)
