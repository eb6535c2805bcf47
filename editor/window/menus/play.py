"""The Play menu."""

from editor.window.actions import Action, Menu
from editor.window.open_files import open_game
from editor.window.workspace import Workspace


def _play(window: Workspace) -> None:
    from editor.play import open_table

    document = window.tab.document
    open_table(lambda: document.board, window)


def _resume(window: Workspace) -> None:
    from editor.play.save_and_resume import ask_for_game

    if path := ask_for_game(window):
        open_game(window, path)


PLAY = Menu(
    "&Play",
    (
        Action(
            "play",
            "&Play…",
            _play,
            ("F5", "Ctrl+R"),
            about="Play on the map as it stands, with people and bots.",
            icon="play",
        ),
        Action("resume", "Open a &Saved Game…", _resume, needs=None),
        None,
        Action(
            "playtest",
            "Play&test…",
            lambda w: w.sidebar.show_panel("playtest"),
            ("Shift+F5",),
            about="Let bots play many games, and see what comes of them.",
            icon="plots",
        ),
        Action(
            "tune",
            "T&une the Costs…",
            lambda w: w.sidebar.show_panel("tuner"),
            about="Suggested costs that make the map fairer.",
        ),
    ),
)
