"""Finds the boards and decks that come with Mapkit."""

import contextlib
import os
import re
from functools import cache
from pathlib import Path

from mapkit.errors import FileError
from mapkit.text.phrases import did_you_mean, listed

_PACKAGE = Path(__file__).resolve().parents[1]
# An installed package holds the folder. In a checkout it lies beside the package.
BOARDS = _PACKAGE / "maps" if (_PACKAGE / "maps").is_dir() else _PACKAGE.parent / "maps"
DECKS = BOARDS / "decks"


def board_names() -> list[str]:
    return list(_names(BOARDS))


@cache
def board_title(name: str) -> str:
    """Picked from the text, since parsing a board takes far longer."""
    text = (BOARDS / f"{name}.yaml").read_text(encoding="utf-8")
    found = re.search(r"^name: *(.+)$", text, re.MULTILINE)
    return found[1].strip("\"'") if found else name


def deck_names() -> list[str]:
    return list(_names(DECKS))


def board_path(name_or_path: str | os.PathLike[str]) -> Path:
    """A file of that name wins over a shipped board."""
    return _find(name_or_path, BOARDS, "board")


def deck_path(name_or_path: str | os.PathLike[str]) -> Path:
    return _find(name_or_path, DECKS, "deck")


def is_shipped(path: str | os.PathLike[str]) -> bool:
    # Not by name: macOS finds the same folder in any letter case.
    for folder in Path(os.path.realpath(path)).parents:
        with contextlib.suppress(OSError, ValueError):
            if folder.samefile(BOARDS):
                return True
    return False


@cache
def _names(folder: Path) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in folder.glob("*.yaml")))


def _find(name_or_path: str | os.PathLike[str], folder: Path, noun: str) -> Path:
    given = os.fspath(name_or_path)
    # Unlike Path's methods, these never raise on an unreadable folder or an impossible name.
    is_file, exists = os.path.isfile(given), os.path.exists(given)  # noqa: PTH110, PTH113
    names = _names(folder)
    if not is_file and given.lower() in names:
        return folder / f"{given.lower()}.yaml"
    path = Path(given)
    if not exists and given.lower().removesuffix(".yaml") in names:
        cause = f"There is no such file. For the shipped {noun}, leave out {path.suffix}."
        raise FileError(cause, given)
    if (exists and given) or path.suffix or len(path.parts) > 1:
        return path
    hint = did_you_mean(given, names) or f" The shipped {noun}s are {listed(names)}."
    raise FileError(f"There is no such file or shipped {noun}.{hint}", given)
