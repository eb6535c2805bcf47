"""Asks for a file on behalf of a page."""

from collections.abc import Callable
from pathlib import Path

from editor.dialogs import file_to_open, file_to_write
from editor.panels.kit.page import Page
from mapkit.errors import MapkitError


def ask_for_file(
    page: Page, title: str, kind: str, use: Callable[[Path], object], new: str = ""
) -> None:
    """`new` is the name to suggest for a file to write. The page shows an error of `use`."""
    path = file_to_write(page, title, kind, Path(new)) if new else file_to_open(page, title, kind)
    page.refusal.say("")
    try:
        if path is not None:
            use(path)
    except MapkitError as error:
        page.refusal.say(str(error))
