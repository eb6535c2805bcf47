import ctypes
import errno
import os
import struct
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from mapkit.errors import FileError
from mapkit.formats import files
from mapkit.formats.files import write_bytes


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "map.yaml"
    path.write_bytes(b"old")
    return path


def failing(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize(
    ("owner", "name", "stand_in", "words"),
    [
        (os, "fsync", failing(OSError(errno.ENOSPC, "No space left")), "no space left"),
        (Path, "replace", failing(PermissionError(errno.EACCES, "In use")), "in use. Is it open"),
        (files, "fingerprint", lambda _: files.digest(b"ne"), "did not keep"),
        (os, "access", lambda *_: False, "read-only"),
    ],
)
def test_a_failed_write_leaves_the_old_file_alone(old, monkeypatch, owner, name, stand_in, words):
    with monkeypatch.context() as patch:
        patch.setattr(files.time, "sleep", lambda _: None)
        patch.setattr(owner, name, stand_in)
        with pytest.raises(FileError, match=words):
            write_bytes(old, b"new")
    assert old.read_bytes() == b"old"
    assert list(old.parent.iterdir()) == [old]


def test_an_interrupted_write_leaves_the_old_file_alone(old, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(KeyboardInterrupt()))
    with pytest.raises(KeyboardInterrupt):
        write_bytes(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


def test_a_file_that_is_held_for_a_moment_is_still_replaced(old, monkeypatch):
    attempts = [failing(PermissionError()), failing(PermissionError()), Path.replace]
    monkeypatch.setattr(files.time, "sleep", lambda _: None)
    monkeypatch.setattr(Path, "replace", lambda *paths: attempts.pop(0)(*paths))
    write_bytes(old, b"new")
    assert old.read_bytes() == b"new"


def test_places_that_cannot_be_written(old):
    for path, words in (
        (old.parent / "gone" / "m.yaml", "folder does not exist"),
        (old.parent, "a folder"),
        (old / "m.yaml", "cannot be written"),
        (old.parent / "a\0b", "cannot be written"),
    ):
        with pytest.raises(FileError, match=words):
            write_bytes(path, b"new")


@pytest.mark.skipif(os.name == "nt", reason="links and modes are Unix's")
def test_a_link_and_the_permissions_stay(old):
    old.chmod(0o640)
    link = old.with_name("link.yaml")
    link.symlink_to(old)
    write_bytes(link, b"new")
    assert link.is_symlink()
    assert (old.read_bytes(), old.stat().st_mode & 0o777) == (b"new", 0o640)


@pytest.mark.skipif(os.name == "nt" or os.geteuid() != 0, reason="only root can give a file away")
def test_a_file_keeps_its_owner(old):
    os.chown(old, 1234, 5678)
    write_bytes(old, b"new")
    assert (old.stat().st_uid, old.stat().st_gid) == (1234, 5678)


def test_a_disk_that_cannot_be_synced_is_still_written(old, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(OSError(errno.ENOTSUP, "Not supported")))
    write_bytes(old, b"new")
    assert old.read_bytes() == b"new"


def test_names_that_windows_reserves_are_refused_there(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(files, "_copy_access", lambda *_: None)
    for name in ("con.yaml", "NUL", "Aux .tar.csv", "com1.json", "map:2.yaml", "why?.yaml"):
        with pytest.raises(FileError, match="Windows allows no file of this name"):
            write_bytes(tmp_path / name, b"new")
    for name in ("congo.yaml", "com10.yaml", "my.con"):
        write_bytes(tmp_path / name, b"new")
    assert len(list(tmp_path.iterdir())) == 3


@pytest.mark.parametrize("known", [True, False])
def test_macos_is_asked_to_flush_the_drive_itself(old, monkeypatch, known):
    asked = []

    def fcntl(_, request):
        asked.append(request)
        if not known:
            raise OSError(errno.ENOTSUP, "Not supported")

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(files, "_copy_access", lambda *_: None)
    monkeypatch.setattr(os, "fsync", lambda _: asked.append("fsync"))
    write_bytes(old, b"new")
    assert (asked[0], "fsync" in asked) == ("full", not known)
    assert old.read_bytes() == b"new"


def test_a_write_clears_away_what_a_killed_one_left(old):
    names = (".mapkit-0123456789ab.tmp", ".mapkit-mine.tmp", ".mapkit-ba9876543210.tmp")
    left, mine, under_way = map(old.with_name, names)
    for file in (left, mine, under_way):
        file.write_bytes(b"half")
    for file in (left, mine):
        os.utime(file, (file.stat().st_mtime - 120,) * 2)
    write_bytes(old, b"new")
    assert set(old.parent.iterdir()) == {old, mine, under_way}


@pytest.mark.skipif(sys.platform != "linux", reason="this form of list is Linux's")
def test_a_list_of_who_may_read_stays(old):
    name = "system.posix_acl_access"
    entries = [(1, 6, -1), (2, 4, 1234), (4, 0, -1), (16, 4, -1), (32, 0, -1)]
    rights = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)
    try:
        os.setxattr(old, name, rights)
    except OSError:
        pytest.skip("This disk keeps no such lists.")
    write_bytes(old, b"new")
    assert os.getxattr(old, name) == rights


def windows_list(path):
    security, text = ctypes.windll.advapi32, ctypes.c_wchar_p()
    found = ctypes.create_string_buffer(4096)
    assert security.GetFileSecurityW(str(path), 4, found, 4096, ctypes.byref(ctypes.c_ulong()))
    spell = security.ConvertSecurityDescriptorToStringSecurityDescriptorW
    assert spell(found, 1, 4, ctypes.byref(text), None)
    return text.value.partition("(")[2]


@pytest.mark.skipif(os.name != "nt", reason="this form of list is Windows'")
def test_a_windows_list_of_who_may_read_stays(old):
    security, wanted, usual = ctypes.windll.advapi32, ctypes.c_void_p(), windows_list(old)
    parse = security.ConvertStringSecurityDescriptorToSecurityDescriptorW
    assert parse("D:P(A;;FA;;;WD)", 1, ctypes.byref(wanted), None)
    assert security.SetFileSecurityW(str(old), 4, wanted)
    own, beside = windows_list(old), old.with_name("map-other.yaml")
    write_bytes(old, b"new")
    write_bytes(beside, b"other", access_of=old)
    assert windows_list(old) == windows_list(beside) == own != usual
