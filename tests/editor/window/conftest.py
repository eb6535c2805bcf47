import pytest

from editor.document import document
from editor.window import thumbnails
from editor.window.open_files import new_map, open_paths
from tests.editor.window.desk import TOWNS, Desk


@pytest.fixture
def desks(qapp, qtbot, monkeypatch):
    """Makes windows that are not shown yet. qtbot fails a test whose slots raise."""
    made = []
    # The welcome page would spend the tests' time on drawing every board.
    monkeypatch.setattr(thumbnails, "_BREATH_MS", 600_000)
    # Checks run only where a test waits for them.
    monkeypatch.setattr(document, "_CHECK_DELAY_MS", 600_000)

    def make():
        made.append(Desk())
        return made[-1]

    yield make
    for desk in made:
        desk.leave()


@pytest.fixture
def blank(desks):
    desk = desks()
    new_map(desk.window)
    return desk.show()


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "towns.yaml"
    path.write_text(TOWNS, encoding="utf-8", newline="\n")
    return path


@pytest.fixture
def towns(desks, file):
    """Four cities from a file. To save time, the panels are folded and nothing is painted."""
    desk = desks()
    desk.window.sidebar.set_folded(True)
    open_paths(desk.window, [file])
    desk.window.setUpdatesEnabled(False)
    return desk.show()
