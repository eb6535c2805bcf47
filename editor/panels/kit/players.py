"""The choice of a player count to look at."""

from editor.inputs import Choice
from editor.panels.kit.page import Page
from mapkit.model import PLAYER_COUNTS

_USUAL = 4


class PlayersChoice(Choice):
    def __init__(self, page: Page) -> None:
        super().__init__("Players")
        self._page, self._wanted = page, _USUAL
        self.setMinimumContentsLength(9)
        self.chosen.connect(self._choose)

    def refresh(self) -> int:
        """Offer the map's counts, and give the one that is nearest to the user's choice."""
        counts = [n for n in PLAYER_COUNTS if n in self._page.board.players] or PLAYER_COUNTS
        players = min(counts, key=lambda count: abs(count - self._wanted))
        self.offer((f"{count} players", count) for count in counts)
        self.show_value(players)
        return players

    def _choose(self, players: int) -> None:
        self._wanted = players
        self._page.schedule()
