"""The real loader on a copy of Qt's plugin that asks for libraries which do not exist."""

import io
import os
import re
import shutil
import subprocess
import sys

import pytest

from editor import libraries
from mapkit.errors import MapkitError

pytestmark = pytest.mark.skipif(not libraries.plugin_folder(), reason="needs PySide6's Linux wheel")

RENAMED = {"libGL.so.1": "libNo.so.1", "libX11.so.6": "libNot.so.6"}


class Terminal(io.StringIO):
    def isatty(self):
        return True


class Computer:
    """Has only the programs that a test gives it."""

    def __init__(self, home, monkeypatch):
        self.monkeypatch = monkeypatch
        self.sound = libraries.platform_plugin("offscreen")
        self.plugin = home / "plugins/platforms" / self.sound.name
        self.plugin.parent.mkdir(parents=True)
        (home / "lib").symlink_to(self.sound.parents[2] / "lib")
        content = self.sound.read_bytes()
        for real, absent in RENAMED.items():
            content = content.replace(real.encode(), absent.encode())
            monkeypatch.setitem(libraries.PACKAGES, absent, libraries.PACKAGES[real])
        self.plugin.write_bytes(content)
        self.log = home / "log"
        self.log.touch()
        self.programs = home / "bin"
        self.programs.mkdir()
        (self.programs / "ldd").symlink_to(shutil.which("ldd"))
        self.mend = f'{shutil.which("cp")} "{self.sound}" "{self.plugin}"'
        monkeypatch.setenv("PATH", str(self.programs))
        monkeypatch.setattr(libraries, "plugin_folder", lambda: self.plugin.parent)
        monkeypatch.setattr(os, "geteuid", lambda: 1000)
        self.add("sudo", '"$@"')

    def add(self, name, script=""):
        program = self.programs / name
        program.write_text(f'#!/bin/sh\necho {name} "$@" >> "{self.log}"\n{script}\n')
        program.chmod(0o755)

    def type(self, answer):
        self.monkeypatch.setattr(sys, "stdin", Terminal(answer))
        self.monkeypatch.setattr(sys.stderr, "isatty", lambda: True)

    def commands(self):
        return self.log.read_text().splitlines()

    def refusal(self):
        with pytest.raises(MapkitError) as error:
            libraries.require_libraries("offscreen")
        return str(error.value)


@pytest.fixture
def computer(tmp_path, monkeypatch):
    return Computer(tmp_path, monkeypatch)


def test_nothing_is_missing_where_qt_runs():
    assert libraries.missing_libraries("offscreen") == []


@pytest.mark.parametrize("platform", ["offscreen", "wayland", "xcb"])
def test_every_library_that_qt_names_has_a_package(platform):
    plugin = libraries.platform_plugin(platform)
    qt = plugin.parents[2] / "lib"
    listing = subprocess.check_output(["ldd", plugin], text=True)
    own = [plugin, *(qt / name for name in set(re.findall(r"libQt6\w+\.so\.6", listing)))]
    # ldd also lists what the system's libraries need, which their packages bring along.
    named = {
        name
        for file in own
        for name in re.findall(r"(\S+) =>", listing)
        if b"\0%s\0" % name.encode() in file.read_bytes() and not (qt / name).exists()
    }
    assert "libEGL.so.1" in named
    assert named - libraries.PACKAGES.keys() <= {"libc.so.6", "libm.so.6", "libgcc_s.so.1"}


def test_all_that_is_missing_is_found(computer):
    assert libraries.missing_libraries("offscreen") == sorted(RENAMED.values())


def test_without_ldd_the_first_that_is_missing_is_found(computer):
    (computer.programs / "ldd").unlink()
    [missing] = libraries.missing_libraries("offscreen")
    assert missing in RENAMED.values()


def test_a_damaged_plugin_is_named(computer):
    computer.plugin.write_bytes(b"damaged")
    assert re.match(r"Qt cannot be loaded.*libqoffscreen", computer.refusal())


@pytest.mark.parametrize(
    "line",
    [
        "apt-get install libgl1 libx11-6",
        "dnf install libX11 mesa-libGL",
        "pacman -S libglvnd libx11",
        "zypper install Mesa-libGL1 libX11-6",
    ],
)
def test_off_a_terminal_the_packages_are_named_and_nothing_is_run(computer, line):
    assert f"sudo {line}" in computer.refusal()
    computer.add(line.split()[0])
    assert computer.refusal().endswith(f"run:\n    sudo {line}")
    assert computer.commands() == []


def test_a_library_with_no_known_package_is_still_named(computer, monkeypatch):
    monkeypatch.delitem(libraries.PACKAGES, "libNo.so.1")
    assert "Search your system's packages for libNo.so.1" in computer.refusal()


@pytest.mark.parametrize("answer", ["\n", "Y\n", "yes\n"])
def test_an_accepted_offer_installs_and_goes_on(computer, answer):
    computer.add("apt-get", computer.mend)
    computer.type(answer)
    libraries.require_libraries("offscreen")
    assert [command for command in computer.commands() if command.startswith("sudo")] == [
        "sudo apt-get update",
        "sudo apt-get install -y libgl1 libx11-6",
    ]


@pytest.mark.parametrize("answer", ["n\n", "what?\n", ""])
def test_a_declined_offer_runs_nothing(computer, answer):
    computer.add("apt-get", computer.mend)
    computer.type(answer)
    assert "Nothing was installed" in computer.refusal()
    assert computer.commands() == []


def test_no_offer_is_made_without_sudo(computer):
    computer.add("dnf", computer.mend)
    (computer.programs / "sudo").unlink()
    computer.type("y\n")
    assert "dnf install" in computer.refusal()
    assert computer.commands() == []


def test_a_failed_installation_repeats_the_advice(computer):
    computer.add("dnf", "exit 1")
    computer.type("y\n")
    assert re.match(r"(?s)The installation did not succeed.*dnf install", computer.refusal())


def test_root_can_install_unasked_and_without_sudo(computer, monkeypatch):
    computer.add("dnf", computer.mend)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(sys, "argv", ["libraries"])
    assert libraries.main() == 2
    monkeypatch.setattr(sys, "argv", ["libraries", "--yes"])
    assert libraries.main() == 0
    assert computer.commands() == ["dnf install -y libX11 mesa-libGL"]
