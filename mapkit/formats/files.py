"""Reads files within the limit, and writes them so that a failure loses nothing."""

import contextlib
import errno
import hashlib
import mmap
import os
import re
import secrets
import shutil
import sys
import time
from functools import partial
from itertools import islice
from pathlib import Path, PureWindowsPath
from typing import TypeAlias

from mapkit.errors import FileError
from mapkit.formats.text_encoding import Text, decode_text
from mapkit.limits import MAX_FILE_BYTES

PathLike: TypeAlias = str | os.PathLike[str]
Data: TypeAlias = bytes | mmap.mmap

# The fingerprint of a file that is not there.
NO_FILE = ""

_PIECE_BYTES = 64 * 1024
_ASIDE = re.compile(r"\.mapkit-[0-9a-f]{12}\.tmp")
# No write rests for so long.
_ABANDONED_SECONDS = 60
_ACCESS_LIST = "system.posix_acl_access"
# Windows' own names, for its access lists.
_SE_FILE_OBJECT, _DACL, _PROTECTED_DACL, _SE_DACL_PROTECTED = 1, 0x4, 0x80000000, 0x1000
# A sync client or a virus scanner may hold the old file for a moment.
_REPLACE_PAUSES = (0, 0.05, 0.1, 0.25, 0.5)
# Devices, whatever suffix follows. A colon would write into a hidden stream of another file.
_NOT_ON_WINDOWS = re.compile(
    r'\A(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|\Z)|[<>:"|?*\0-\x1f]',
    re.IGNORECASE,
)


class NotReplacedError(FileError):
    """The old file has to stay, though its folder can be written."""


class ChangedError(NotReplacedError):
    """A file no longer holds what its writer knew of."""


def read_bytes(path: PathLike) -> bytes:
    file = os.fspath(path)
    if not _is_possible(file):
        raise FileError("There is no such file.", file)
    try:
        if Path(file).is_dir():
            raise FileError("This is a folder, not a file.", file)
        with Path(file).open("rb") as stream:
            # Asking for the limit at once would set that much memory aside for every file.
            pieces = iter(partial(stream.read, _PIECE_BYTES), b"")
            data = b"".join(islice(pieces, MAX_FILE_BYTES // _PIECE_BYTES + 1))
    except FileNotFoundError:
        raise FileError("There is no such file.", file) from None
    except OSError as error:
        raise FileError(f"The file cannot be read: {_cause(error)}.", file) from None
    if len(data) > MAX_FILE_BYTES:
        raise FileError(f"The file is larger than the limit of {MAX_FILE_BYTES >> 20} MB.", file)
    return data


def read_text(path: PathLike) -> Text:
    return decode_text(read_bytes(path), os.fspath(path))


def digest(data: Data) -> str:
    return hashlib.sha256(data).hexdigest()


def fingerprint(path: PathLike) -> str:
    """The `digest` of a file's contents, or `NO_FILE`. Times and sizes would miss changes."""
    # Unlike Path's method, this never raises on an impossible name.
    if not os.path.isfile(path):  # noqa: PTH113
        return NO_FILE
    try:
        with Path(path).open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()
    except OSError:
        return "unreadable"


def write_bytes(
    path: PathLike, data: Data, replacing: str | None = None, access_of: Path | None = None
) -> None:
    """Write a sibling file, read it back, and only then put it in the old one's place.

    With `replacing`, the old file must have that fingerprint: see `guard.Output`. The new one has
    the old one's permissions, or those of `access_of`.
    """
    file = os.fspath(path)
    target = require_writable(file)
    aside = target.parent / f".mapkit-{secrets.token_hex(6)}.tmp"
    try:
        with aside.open("xb") as stream:
            # First, so that a private file's text is never open to others.
            _copy_access(access_of or target, aside)
            stream.write(data)
            stream.flush()
            _sync(stream.fileno())
        if fingerprint(aside) != (written := digest(data)):
            raise FileError("The disk did not keep what was written.", file)
        _replace(aside, target, file, None if replacing is None else (NO_FILE, replacing, written))
        _remove_abandoned(target)
        _sync_folder(target.parent)
    except OSError as error:
        raise not_written(error, file) from None
    finally:
        with contextlib.suppress(OSError):
            aside.unlink()


def require_writable(path: PathLike) -> Path:
    """The file that writing to `path` would make or replace: through a link, what it points to."""
    file = os.fspath(path)
    if not _is_possible(file):
        raise not_written("no file can have this name", file)
    if sys.platform == "win32" and _NOT_ON_WINDOWS.search(PureWindowsPath(file).name):
        raise not_written("Windows allows no file of this name", file)
    try:
        target = Path(os.path.realpath(file))
        if not target.parent.is_dir():
            raise not_written("its folder does not exist", file)
        if target.exists() and not target.is_file():
            raise FileError("This is a folder or a device, not a file.", file)
        if not os.access(target.parent, os.W_OK):
            raise not_written("its folder is read-only", file)
        if target.exists() and not os.access(target, os.W_OK):
            raise FileError("The file is read-only.", file)
    except OSError as error:
        raise not_written(error, file) from None
    return target


def is_same_file(one: PathLike, other: PathLike) -> bool:
    try:
        return Path(one).samefile(other)
    except (OSError, ValueError):
        return False


def _is_possible(file: str) -> bool:
    try:
        return b"\0" not in os.fsencode(file)
    except UnicodeError:
        return False


def _copy_access(old: Path, new: Path) -> None:
    """As far as the system lets this user, and if there is an old file."""
    if sys.platform == "win32":
        _copy_windows_list(old, new)
    else:
        with contextlib.suppress(OSError):
            stat = old.stat()
            os.chown(new, -1, stat.st_gid)
            os.chown(new, stat.st_uid, -1)
    if sys.platform == "linux":
        # Without its list, the rights that a few named users had would go to the whole group.
        with contextlib.suppress(OSError):
            os.setxattr(new, _ACCESS_LIST, os.getxattr(old, _ACCESS_LIST))
    with contextlib.suppress(OSError):
        shutil.copymode(old, new)


def _copy_windows_list(old: Path, new: Path) -> None:
    """ReplaceFileW would keep it too, but is not atomic, and can fail with the old file gone."""
    if sys.platform != "win32":
        return
    import ctypes

    security = ctypes.windll.advapi32
    rights, descriptor = ctypes.c_void_p(), ctypes.c_void_p()
    found = (None, None, ctypes.byref(rights), None, ctypes.byref(descriptor))
    if security.GetNamedSecurityInfoW(str(old), _SE_FILE_OBJECT, _DACL, *found):
        return
    control, revision = ctypes.c_ushort(), ctypes.c_ulong()
    security.GetSecurityDescriptorControl(descriptor, ctypes.byref(control), ctypes.byref(revision))
    # A list that shuts out the folder's rights must go on doing so.
    parts = _DACL | (_PROTECTED_DACL if control.value & _SE_DACL_PROTECTED else 0)
    security.SetNamedSecurityInfoW(
        str(new), _SE_FILE_OBJECT, ctypes.c_ulong(parts), None, None, rights, None
    )
    ctypes.windll.kernel32.LocalFree(descriptor)


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync leaves the data in the drive's own cache. Not every disk knows this request.
        with contextlib.suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    try:
        os.fsync(descriptor)
    except OSError as error:
        # Some shared folders and phones cannot be asked to.
        if error.errno not in (errno.EINVAL, errno.ENOTSUP, errno.ENOSYS):
            raise


def _sync_folder(folder: Path) -> None:
    """So that the new name outlasts a power cut. Windows cannot open a folder."""
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def _remove_abandoned(written: Path) -> None:
    """What a killed write left in this folder. Ages are by the disk's clock, which may differ."""
    with contextlib.suppress(OSError), os.scandir(written.parent) as entries:
        limit = written.stat().st_mtime - _ABANDONED_SECONDS
        for entry in entries:
            if _ASIDE.fullmatch(entry.name) and entry.stat().st_mtime < limit:
                Path(entry).unlink()


def _replace(aside: Path, target: Path, file: str, known: tuple[str, ...] | None) -> None:
    for pause in _REPLACE_PAUSES:
        time.sleep(pause)
        if known is not None and fingerprint(target) not in known:
            cause = "Another program has changed this file meanwhile, so it is left as it is."
            raise ChangedError(cause, file)
        try:
            aside.replace(target)
            return
        except PermissionError as error:
            cause = _cause(error)
    # Windows replaces no file that is open, and says only that access is denied.
    cause = f"The file cannot be replaced: {cause}. Is it open in another program?"
    raise NotReplacedError(cause, file)


def not_written(cause: str | OSError, file: str) -> FileError:
    cause = cause if isinstance(cause, str) else _cause(cause)
    return FileError(f"The file cannot be written: {cause}.", file)


def _cause(error: OSError) -> str:
    cause = error.strerror or str(error)
    return cause[:1].lower() + cause[1:].rstrip(".")
