"""The file of games, where it cannot be put in place."""

import csv
import errno
from pathlib import Path
from types import SimpleNamespace

from mapkit.cli import main
from mapkit.formats import files

ONE_GAME = ["playtest", "usa", "--players", "2", "--games", "1", "--jobs", "1", "--force"]


def test_games_are_kept_beside_a_file_that_another_program_holds(tmp_path, monkeypatch, capsys):
    held, replace = tmp_path / "games.csv", Path.replace
    held.write_bytes(b"old")

    def as_on_windows(source, target):
        if target.name == held.name:
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr(files, "_REPLACE_PAUSES", (0,))
    assert main([*ONE_GAME, "--csv", str(held)]) == 2
    (kept,) = set(tmp_path.iterdir()) - {held}
    assert kept.name in capsys.readouterr().err and b"map_hash" in kept.read_bytes()
    assert held.read_bytes() == b"old"


def test_a_full_disk_names_the_file_and_leaves_the_old_one(tmp_path, monkeypatch, capsys):
    (old := tmp_path / "games.csv").write_bytes(b"old")

    def fill_up(row):
        if row[0] != "map":
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(csv, "writer", lambda _: SimpleNamespace(writerow=fill_up))
    assert main([*ONE_GAME, "--csv", str(old)]) == 2
    assert "games.csv: The file cannot be written: no space" in capsys.readouterr().err
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
