import os

import pytest

from mapkit.cli import main
from mapkit.formats.shipped import BOARDS
from tests.editor.board.test_picture import TOWNS, photo

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize(
    "command", ["render -o", "playtest --games 1 --players 3 --jobs 1 --report"]
)
def test_a_command_reads_artwork_from_elsewhere_only_if_it_is_named(command, tmp_path, capsys):
    private, file = photo(tmp_path / "home" / "scan.png"), tmp_path / "maps" / "m.yaml"
    file.parent.mkdir()
    line = b"background: {image: ../home/scan.png, artwork: true}\n"
    file.write_bytes((BOARDS / "germany.yaml").read_bytes() + line)
    name, *options = command.split()
    out = tmp_path / ("a.svg" if name == "render" else "a.html")
    arguments = [name, str(file), *options, str(out)]
    assert main(arguments) == 0
    assert "--allow-picture" in capsys.readouterr().err
    without = out.read_text(encoding="utf-8")
    assert "scan.png" not in without
    assert main([*arguments, "--allow-picture", str(private)]) == 0
    assert "--allow-picture" not in capsys.readouterr().err
    assert out.read_text(encoding="utf-8") != without


def test_render_takes_an_encoding(tmp_path):
    file, out = tmp_path / "m.yaml", tmp_path / "a.svg"
    file.write_bytes(TOWNS.replace("Aden", "Тверь").encode("koi8-r"))
    assert main(["render", str(file), "-o", str(out), "--encoding", "koi8-r"]) == 0
    assert "Тверь" in out.read_text(encoding="utf-8")


def test_no_writer_follows_a_link_to_another_computer(tmp_path, monkeypatch):
    file, link = tmp_path / "maps" / "m.yaml", tmp_path / "maps" / "a.png"
    file.parent.mkdir()
    file.write_text(TOWNS + "background: {image: a.png}")
    asked = []

    # The link is made up, so that nothing is asked of the network even if the guard fails.
    def pretend(name, real):
        def call(path, *more, **options):
            if name == "readlink" and str(path) == str(link):
                return "//host.invalid/s/a.png"
            if "host.invalid" in str(path) or str(path) == str(link):
                asked.append(path)
                raise FileNotFoundError
            return real(path, *more, **options)

        return call

    for name in ("stat", "lstat", "readlink"):
        monkeypatch.setattr(os, name, pretend(name, getattr(os, name)))
    assert main(["convert", str(file), "-o", str(tmp_path / "b.yaml")]) == 0
    assert not asked
