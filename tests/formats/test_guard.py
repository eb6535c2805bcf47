"""Saving from Python: a script has its way, and nothing is lost by it."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from mapkit import FileError, export_map, load_map, save_map
from mapkit.formats.pictures import picture_path
from mapkit.formats.shipped import DECKS
from mapkit.model import Background

TRACED = "format: 1\nname: Mine  # a comment\nbackground:\n  image: scans/a.png\n"
unix = pytest.mark.skipif(os.name == "nt", reason="links and modes are Unix's")


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "maps" / "mine.yaml").with_name("scans").mkdir(parents=True)
    path.write_text(TRACED)
    (path.parent / "scans" / "a.png").write_bytes(b"a scan")
    return path


@pytest.mark.filterwarnings("error")
def test_a_script_saves_again_and_again_and_over_other_maps(file):
    board = load_map(file)
    for name in ("One", "Two", "Mine"):
        for path in (file, file.with_name("out.yaml"), file.with_name("out.json")):
            export_map(replace(board, name=name), path)
        assert load_map(file).name == load_map(file.with_name("out.yaml")).name == name


@unix
def test_a_change_made_meanwhile_is_kept_beside_the_file(file):
    board = load_map(file)
    file.chmod(0o600)
    for kept in ("mine-other.yaml", "mine-other2.yaml"):
        file.write_text(theirs := f"{TRACED}notes: {kept}\n")
        with pytest.warns(UserWarning, match=kept):
            save_map(replace(board, name="Ours"), file)
        assert (load_map(file).name, file.with_name(kept).read_text()) == ("Ours", theirs)
        assert file.with_name(kept).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("name", "work"),
    [
        ("x.yaml", DECKS / "base.yaml"),
        ("x.json", Path(__file__).parents[1] / "promises" / "format-1" / "korea.json"),
    ],
)
def test_a_deck_or_a_saved_game_is_kept_too(file, name, work):
    shutil.copy(work, path := file.with_name(name))
    with pytest.warns(UserWarning, match="x-other"):
        export_map(load_map(file), path)
    assert path.with_stem("x-other").read_bytes() == work.read_bytes() != path.read_bytes()


def test_the_maps_picture_is_never_replaced(file):
    with pytest.raises(FileError, match="the map's picture"):
        save_map(load_map(file), file.parent / "scans" / "a.png")


def test_the_pictures_path_stays_true_in_another_folder(file, tmp_path):
    save_map(load_map(file), up := tmp_path / "up.yaml")
    assert up.read_text() == TRACED.replace("scans/", "maps/scans/")
    save_map(load_map(up), back := file.with_name("back.yaml"))
    assert back.read_text() == TRACED


@unix
def test_it_stays_true_through_a_linked_folder(file, tmp_path):
    (tmp_path / "far" / "away").mkdir(parents=True)
    (link := tmp_path / "link").symlink_to(tmp_path / "far" / "away")
    save_map(load_map(file), link / "m.yaml")
    for folder in (link, tmp_path / "far" / "away"):
        assert picture_path(load_map(folder / "m.yaml")).read_bytes() == b"a scan"


def test_a_full_path_stays_and_so_does_one_that_leads_nowhere(file, tmp_path):
    for image in (str(file.parent / "scans" / "a.png"), "C:\\a.png", "to-come.png", "", "a\0b"):
        board = replace(load_map(file), background=Background(image))
        save_map(board, tmp_path / "up.yaml")
        assert load_map(tmp_path / "up.yaml") == board
