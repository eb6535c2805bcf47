import pytest

from editor import preferences
from editor.board.plan import full_plan
from tests.editor.play.sitting import open_window


@pytest.fixture(autouse=True)
def instant_bots(mapkit_home):
    preferences.settings().setValue("table/pace", "Instant")


@pytest.fixture
def sitter(qtbot):
    return open_window(qtbot)


_plans = {}


@pytest.fixture(autouse=True)
def shared_plans(monkeypatch):
    """Placing a board's labels takes longer than most of these tests."""

    def planned(board):
        if id(board) not in _plans:
            _plans[id(board)] = (board, full_plan(board))
        return _plans[id(board)][1]

    monkeypatch.setattr("editor.board.scene.full_plan", planned)
