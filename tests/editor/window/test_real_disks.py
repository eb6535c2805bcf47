"""Writes that the system itself refuses, with nothing patched."""

import os
from contextlib import contextmanager, nullcontext

import pytest

from editor import dialogs, preferences
from editor.document.recovery import abandoned_copies
from mapkit.formats.mapfile import load_map
from tests.editor.play.sitting import game_until, open_window
from tests.editor.window.desk import TOWNS


@contextmanager
def full_disk(_folders):
    resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size.")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    # Writes break off after a few bytes, and do not fail outright.
    resource.setrlimit(resource.RLIMIT_FSIZE, (4, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(folders, mode=0o500):
    try:
        for folder in folders:
            folder.chmod(mode)
        if os.access(folders[0], os.W_OK):
            pytest.skip("A folder's mode binds neither root nor Windows.")
        yield
    finally:
        for folder in folders:
            folder.chmod(0o700)


each_fault = pytest.mark.parametrize("fault", [full_disk, read_only])


def nudge(desk):
    desk.click("Aden")
    desk.key("Right")
    desk.window.tab.autosave.flush()


def contents(*folders):
    return {path: path.read_bytes() for f in folders for path in f.iterdir() if path.is_file()}


@each_fault
def test_a_map_its_copy_and_the_settings_stay_whole(towns, file, mapkit_home, fault):
    nudge(towns)
    folders = [file.parent, mapkit_home, mapkit_home / "recovery"]
    before = contents(*folders)
    with fault(folders):
        nudge(towns)
        warning = towns.toast
        towns.expect("OK")
        saved = towns.window.tab.save()
        preferences.settings().setValue("theme", "dark")
        trouble = preferences.trouble()
    assert "save often" in warning and "settings.ini: The settings could not be saved" in trouble
    assert not saved and f"{file}: The file cannot be written" in towns.told[0]
    assert contents(*folders) == before
    assert towns.window.tab.save() and preferences.trouble() == ""
    assert load_map(file).city_named["Aden"].at == (102, 100)


def test_copies_that_fail_a_second_time_are_warned_of_again(towns):
    warnings = []
    towns.document.refused.connect(warnings.append)
    for _ in range(2):
        with full_disk([]):
            nudge(towns)
            nudge(towns)
        nudge(towns)
    assert len(warnings) == 2


@pytest.mark.parametrize("fault", [full_disk, read_only, None])
@pytest.mark.parametrize("lock", [None, b"", b"1\npython\nelsewhere\n"], ids=["no", "empty", "old"])
def test_work_that_was_left_behind_is_offered(qapp, mapkit_home, fault, lock):
    """A power cut can leave a lock empty."""
    (folder := mapkit_home / "recovery").mkdir()
    (folder / "a.yaml").write_text(TOWNS)
    if lock is not None:
        (folder / "a.lock").write_bytes(lock)
    with fault([folder]) if fault else nullcontext():
        offered = abandoned_copies()
    assert [copy.read().name for copy in offered] == ["Towns"]


def test_a_running_editors_copy_is_not_offered_on_a_full_disk(towns):
    nudge(towns)
    with full_disk([]):
        offered = abandoned_copies()
    assert offered == []


@each_fault
def test_a_games_last_autosave_stays_whole(qtbot, mapkit_home, fault):
    sitter = open_window(qtbot).join(game_until("germany", lambda state: True))
    autosave = sitter.window.keeper.autosave

    def move():
        sitter.session.act(sitter.session.game.legal_actions()[0])
        return autosave.write()

    assert move()
    before = contents(games := mapkit_home / "games")
    with fault([games]):
        written, closed = move(), sitter.window.close()
    assert not written and not closed and contents(games) == before
    assert f"{autosave.path}: The file cannot be written" in sitter.table.warning.text()
    assert move() and sitter.table.warning.isHidden()


def test_a_remembered_folder_that_is_now_locked_is_passed_over(qapp, tmp_path):
    (inner := tmp_path / "maps").mkdir()
    preferences.settings().setValue("folder", str(inner))
    assert dialogs.last_folder() == inner
    with read_only([tmp_path], mode=0):
        assert dialogs.last_folder() != inner
