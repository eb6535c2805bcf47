"""Make docs/images/table.png: a six-player game on Germany, while a person builds.

Run it from the project's folder: python scripts/picture_table.py
"""

import os
import tempfile
from collections import Counter
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from editor.board.export import start_without_window
from editor.play import TableWindow
from editor.theme import apply_theme
from mapkit.bots import make_bot
from mapkit.formats.mapfile import load_map
from mapkit.game import Decision, State
from mapkit.play import Seat, playable_rules, start_game
from mapkit.play.match import Match
from mapkit.play.purchases import build_prices

PICTURE = Path(__file__).resolve().parents[1] / "docs" / "images" / "table.png"
SEATS = [Seat("Ada"), *(Seat(name, "standard") for name in ("Bo", "Cy", "Di", "Ed", "Flo"))]


def ada_builds(state: State) -> bool:
    return state.step == 2 and state.decision is Decision.BUILD and state.turn == 0


def in_256_colors(image: QImage) -> QImage:
    """Which halves the file. Qt's own choice of colours is a fixed one, and muddy."""
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    pixels = Counter(memoryview(image.constBits()).cast("I"))
    commonest: dict[int, int] = {}
    weights: Counter[int] = Counter()
    for color, count in pixels.most_common():
        commonest.setdefault(color & 0xF0F0F0, color)
        weights[color & 0xF0F0F0] += count
    table = [color for color, _ in pixels.most_common(40)]
    table += [commonest[near] for near, _ in weights.most_common() if commonest[near] not in table]
    return image.convertToFormat(QImage.Format.Format_Indexed8, table[:256])


def main() -> None:
    game, bot = start_game(playable_rules(load_map("germany"), 6), seed=4), make_bot("standard")
    while not ada_builds(game.state):
        game.apply(bot.choose(game.state))
    start_without_window()
    apply_theme("light")
    window = TableWindow(None)
    window.resize(1366, 740)
    window.show()
    window.play(Match(game, SEATS))
    for _ in range(5):
        QApplication.processEvents()
    prices = build_prices(game.state, game.state.player)
    within_reach = [build for build, price in prices.items() if price <= game.state.player.money]
    assert window.table is not None
    window.table.board.point_at(max(within_reach, key=prices.__getitem__).city)
    PICTURE.parent.mkdir(parents=True, exist_ok=True)
    in_256_colors(window.grab().toImage()).save(str(PICTURE), quality=0)
    print(f"Wrote {PICTURE}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["MAPKIT_HOME"] = home
        main()
