"""The market and the pile as a game would begin with them, dealt by the engine itself."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from editor.document.worker import Worker
from editor.panels.kit.boxes import Flow
from editor.panels.kit.page import Page
from editor.panels.kit.players import PlayersChoice
from editor.panels.usual import rules_as_played
from editor.pieces import PlantButton
from editor.widgets import Notice, button, heading, hint, row, scrolling, stack
from mapkit.errors import MapkitError
from mapkit.game import Plant, PlayArea, deal
from mapkit.game.plants import Card
from mapkit.model import Map
from mapkit.wording import counted

_CARD = 46
# So many deals agree by chance on a place far less than once in a million times.
_DEALS = 24


class Dealt(NamedTuple):
    market: Sequence[Card] = ()
    pile: Sequence[Card] = ()
    removed: Sequence[Card] = ()
    # How many cards at the top of the pile are the same in every game.
    fixed: int = 0
    fault: str = ""


def dealt(board: Map, players: int, seed: int) -> Dealt:
    try:
        rules = rules_as_played(board, players)
        area = next(iter(rules.play_areas.areas), PlayArea((), ()))
        first, *others = (deal(rules, area, seed * _DEALS + n) for n in range(_DEALS))
    except MapkitError as error:
        return Dealt(fault=str(error))
    used = {*first.market, *first.pile}
    same = (all(o.pile[n : n + 1] == (card,) for o in others) for n, card in enumerate(first.pile))
    removed = [plant for plant in rules.plants_in(area) if plant not in used]
    return Dealt(sorted(first.market), first.pile, removed, [*same, False].index(False))


class _Cards(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._name, self._title, self._flow = name, heading(), Flow(0)
        self._buttons: list[PlantButton] = []
        stack(self._title, self._flow, into=self, gap=2)

    def show_cards(self, cards: Sequence[Card], faint: bool = False) -> None:
        while len(self._buttons) > len(cards):
            self._buttons.pop().deleteLater()
        while len(self._buttons) < len(cards):
            self._buttons.append(PlantButton(side=_CARD))
            self._buttons[-1].setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._flow.addWidget(self._buttons[-1])
        for made, card in zip(self._buttons, cards, strict=True):
            made.set_plant(card if isinstance(card, Plant) else None, faint)
        labels = (card.label if isinstance(card, Plant) else "Step 3" for card in cards)
        self.setAccessibleDescription(", ".join(labels))
        self._title.setText(f"{self._name} · {counted(len(cards), 'card')}")
        self.setVisible(bool(cards))


class PileView(QWidget):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page, self._seed = page, 0
        self.worker = Worker(self)
        self._players = PlayersChoice(page)
        self._fault = Notice("error")
        names = ("Market", "Always on top", "Shuffled pile", "Out of this game")
        self._market, self._top, self._pile, self._removed = groups = [*map(_Cards, names)]
        about = hint("One deal by the map's rules, in the order of drawing.")
        top = row(self._players, button("Shuffle again", self._shuffle), None)
        stack(top, self._fault, scrolling(stack(about, *groups, None)), into=self)

    def refresh(self) -> None:
        players = self._players.refresh()
        self.worker.request(partial(dealt, self._page.board, players, self._seed), self._show)

    def _shuffle(self) -> None:
        self._seed += 1
        self.refresh()

    def _show(self, cards: Dealt) -> None:
        self._fault.say(cards.fault)
        self._market.show_cards(cards.market)
        self._top.show_cards(cards.pile[: cards.fixed])
        self._pile.show_cards(cards.pile[cards.fixed :])
        self._removed.show_cards(cards.removed, faint=True)
