"""What the editor remembers between runs, and where."""

import hashlib
import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

from editor.theme import THEMES, Theme
from mapkit.errors import FileError
from mapkit.formats.pictures import plain_path, spellings

_MOST_RECENT = 10


def folder() -> Path:
    """The environment variable MAPKIT_HOME, or else the user's place for application data."""
    if chosen := os.environ.get("MAPKIT_HOME"):
        return Path(chosen)
    place = QStandardPaths.StandardLocation.GenericDataLocation
    return Path(QStandardPaths.writableLocation(place)) / "Mapkit"


def make_folder(path: Path) -> None:
    """One of those in `folder`. Raises `FileError`."""
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise FileError(f"The folder cannot be made: {cause}.", str(path)) from None


def settings() -> QSettings:
    return QSettings(str(folder() / "settings.ini"), QSettings.Format.IniFormat)


def trouble() -> str:
    """Why the settings are not on the disk, or "". Qt itself passes over that in silence."""
    kept = settings()
    kept.sync()
    failed = kept.status() == QSettings.Status.AccessError
    return f"{kept.fileName()}: The settings could not be saved." if failed else ""


def theme() -> Theme:
    saved = settings().value("theme")
    return next((name for name in THEMES if name == saved), "system")


def recent_files() -> list[Path]:
    """The latest first."""
    saved = settings().value("recent")
    # An INI file gives a list of one back as that one.
    names = [saved] if isinstance(saved, str) else saved if isinstance(saved, list) else []
    return [Path(name) for name in names if isinstance(name, str) and name]


def allow_picture(picture: Path, map_file: str | Path) -> None:
    """The user has chosen or allowed a picture outside this map's folder."""
    for name in spellings(picture):
        settings().setValue(_picture_key(name, map_file), True)


def is_picture_allowed(picture: Path, map_file: str | Path) -> bool:
    return settings().contains(_picture_key(picture, map_file))


def _picture_key(picture: Path, map_file: str | Path) -> str:
    """For that map alone: somebody else's may name the same picture."""
    names = (os.path.normcase(path and plain_path(path)) for path in (picture, map_file))
    return "pictures/" + hashlib.sha256(ascii(list(names)).encode()).hexdigest()


def remember_file(path: Path) -> None:
    paths = [path, *(other for other in recent_files() if other != path)]
    settings().setValue("recent", [str(each) for each in paths[:_MOST_RECENT]])
