"""Sits at the table as a person does: with the mouse and the keys."""

from functools import cache

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QTextEdit, QWidget

from editor.play import TableWindow
from editor.play.words import fuel_in_words
from mapkit.bots import make_bot
from mapkit.formats.mapfile import load_map
from mapkit.game import (
    Answer,
    Bid,
    Build,
    Buy,
    Decline,
    Discard,
    Done,
    Offer,
    Pass,
    Place,
    Run,
    prices,
)
from mapkit.play import Seat, playable_rules, start_game
from mapkit.play.match import Match, Options

shipped = cache(load_map)
NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


def seats(players, people=1):
    return [Seat(NAMES[n], None if n < people else "standard") for n in range(players)]


@cache
def rules_of(board, players, edition=None):
    return playable_rules(Options(edition=edition).on(shipped(board)), players)


def game_until(board, wanted, players=3, edition=None, seeds=range(30), bot="standard"):
    """A game of bots, stopped at the first state that is wanted."""
    for seed in seeds:
        game, player = start_game(rules_of(board, players, edition), seed), make_bot(bot, seed)
        while not (found := wanted(game.state)) and not game.over:
            game.apply(player.choose(game.state))
        if found:
            return game
    raise AssertionError("No game reaches such a state.")


def click(widget, at=None):
    assert widget.isVisible() and widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=at or widget.rect().center())


def button_of(market, plant):
    return next(button for button in market._buttons if button.plant == plant)


def pixel_of(view, city):
    return view.mapFromScene(*view.board_scene.positions[city])


def choose(combo, index):
    QTest.keyClick(combo, Qt.Key.Key_Home)
    while combo.currentIndex() < index:
        QTest.keyClick(combo, Qt.Key.Key_Down)


def type_in(field, text):
    field.selectAll()
    QTest.keyClicks(field, str(text))


class Sitter:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    table = property(lambda self: self.window.table)
    session = property(lambda self: self.table.session)
    state = property(lambda self: self.session.state)
    prompt = property(lambda self: self.table.prompt)
    line = property(lambda self: self.session.match.timeline)

    def join(self, game, people=6):
        self.window.play(Match(game, seats(len(game.state.players), people)))
        return self.wait()

    def wait(self):
        """Until the bots have had their turns."""
        session = self.session
        while not (session.asks_a_person or session.state.over or session.paused):
            with self.qtbot.waitSignal(session.changed, timeout=60_000):
                pass
        self.lay_out()
        return self

    def lay_out(self):
        for _ in range(6):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)

    def button(self, text):
        buttons = self.prompt.findChildren(QAbstractButton)
        (button,) = [b for b in buttons if b.isVisible() and b.text().startswith(text)]
        return button

    def press(self, text):
        click(self.button(text))

    def words(self, within=None):
        """All that can be read in the prompt, or in another widget."""
        parts = [w for w in (within or self.prompt).findChildren(QWidget) if w.isVisible()]
        texts = [w.text() for w in parts if isinstance(w, QLabel | QAbstractButton)]
        texts += [w.toPlainText() for w in parts if isinstance(w, QTextEdit)]
        return "\n".join(texts + [w.accessibleDescription() + w.toolTip() for w in parts])

    def click_city(self, city):
        click(self.table.board.viewport(), pixel_of(self.table.board, city))

    def hover(self, city):
        board = self.table.board
        # Through the window: given a widget, Qt moves the cursor, over whichever window is on top.
        pixel = board.viewport().mapTo(self.window, pixel_of(board, city))
        QTest.mouseMove(self.window.windowHandle(), pixel)
        return board.note.text()

    def pick(self, menu, text):
        menu.popup(self.window.pos())
        (action,) = [action for action in menu.actions() if action.text().startswith(text)]
        click(menu, menu.actionGeometry(action).center())

    def play_to_the_end(self, seed=0):
        """Takes a bot's advice, and gives the actions that were clicked."""
        adviser, taken = make_bot("standard", seed), []
        while not self.wait().state.over:
            taken.append(adviser.choose(self.state.copy()))
            self.take(taken[-1])
        return taken

    def take(self, action):
        at, prompt = self.line.position, self.prompt
        match action:
            case Offer(plant, bid):
                click(button_of(self.table.plants, plant))
                type_in(prompt.amount, bid)
                click(prompt.main)
            case Bid(amount):
                type_in(prompt.amount, amount)
                click(prompt.main)
            case Answer(plant) if self.state.card_auction:
                click(prompt.cards[plant])
                click(prompt.main)
            case Decline():
                self.press("Buy no plant")
            case Pass():
                self.press("Pass")
            case Discard(plant, fuel):
                click(prompt.cards[plant])
                self._choose_fuel(prompt.losses, fuel)
                click(prompt.main)
            case Buy():
                self._buy(action)
            case Place(city) | Build(city):
                self.click_city(city)
                for menu in prompt.findChildren(QMenu):
                    self.pick(menu, "Start another" if action.new_network else "Connect")
            case Done():
                click(prompt.main)
            case Run(plants, fuel):
                for plant, card in prompt.cards.items():
                    if card.isChecked() != (plant in plants):
                        click(card)
                self._choose_fuel(prompt.mixes, fuel)
                click(prompt.main)
        assert _plain(self.line.game.actions[at]) == _plain(action)

    def _choose_fuel(self, combo, fuel):
        texts = [combo.itemText(n) for n in range(combo.count())]
        choose(
            combo,
            next(n for n, t in enumerate(texts) if t.endswith(fuel_in_words(self.state, fuel))),
        )

    def _buy(self, buy):
        prompt = self.prompt
        if prices.tokens_a_turn(self.state, self.state.player) == 1:
            click(prompt.tokens[buy] if any(buy.fuel) else prompt.main)
            return
        self.press("Empty")
        if prompt.markets and any(buy.fuel):
            choice = next(c for c in prompt.markets.values() if c.text() == buy.market)
            click(choice)
        for fuel, line in prompt.lines.items():
            for _ in range(buy.fuel[fuel] if buy.fuel else 0):
                click(line.more)
        while prompt.stored < buy.stored:
            click(prompt.store.more)
        click(prompt.main)


def _plain(action):
    """Without what makes no difference."""
    if isinstance(action, Run):
        return Run(tuple(sorted(action.plants)), action.fuel)
    return Buy() if isinstance(action, Buy) and not any(action.fuel) else action


def open_window(qtbot, current_map=None):
    window = TableWindow(current_map)
    qtbot.addWidget(window)
    # What a screen of 1366 by 768 leaves beside a title bar and a task bar.
    window.resize(1366, 700)
    window.show()
    return Sitter(qtbot, window)
