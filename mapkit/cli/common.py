"""Options and output that commands share."""

from __future__ import annotations

import argparse
import glob
import json
import logging
import os
import re
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from mapkit.cli.diagnostics import marked_line
from mapkit.cli.import_options import add_import_options as add_import_options
from mapkit.cli.import_options import files_in, import_options
from mapkit.cli.terminal import printable
from mapkit.errors import FileError, MapkitError

if TYPE_CHECKING:
    from mapkit.model import Map

MAP_HELP = "a map file, or a shipped board's name"
# Exit statuses.
COULD_NOT_RUN = 2
INTERRUPTED = 130


def add_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format", choices=("text", "json"), default="text", help="json prints one object"
    )


def add_jobs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", type=whole_number(1), metavar="N", help="default: all cores")


@contextmanager
def advising_fewer_jobs(possible: bool) -> Iterator[None]:
    """If workers die, name the option that starts fewer."""
    from mapkit.playtest.workers.queue import WorkersDiedError

    try:
        yield
    except WorkersDiedError as error:
        if not possible:
            raise
        raise MapkitError(f"{error} Or give --jobs 1.") from error


def use_one_numpy_thread() -> None:
    """Call it before numpy loads. The matrices are small: more threads only wait for each other."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """An argument type that says what it accepts."""
    allowed = f"from {least:,} up" if most is None else f"from {least:,} to {most:,}"

    def read(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            number = least - 1
        if number < least or (most is not None and number > most):
            raise argparse.ArgumentTypeError(f'"{text}" is not a whole number {allowed}')
        return number

    return read


def with_wildcards_expanded(arguments: Sequence[str]) -> list[str]:
    """Windows' shells leave that to the program. No file's name there has a * or a ?."""
    if sys.platform != "win32":
        return list(arguments)
    # Brackets are ordinary letters there.
    found = {each: sorted(glob.glob(each.replace("[", "[[]"))) for each in arguments}  # noqa: PTH207
    return [name for each in arguments for name in found[each] or [each]]


def open_map(name_or_path: str, args: argparse.Namespace | None = None) -> Map:
    """The map that an argument names. Every command reads maps through this.

    A command calls `add_import_options` on its parser, and passes its `args` here.
    """
    return open_together([name_or_path], args)


def open_together(arguments: Sequence[str], args: argparse.Namespace | None = None) -> Map:
    """One map from several files. How an import was read goes to standard error."""
    from mapkit.formats.loader import open_files

    files = [file for argument in arguments for file in files_in(argument)]
    board, notes = open_files(*files, options=None if args is None else import_options(args))
    for note in notes:
        if note not in _ENCODING_NOTES.told:
            tell(note)
    return board


class _EncodingNotes(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.told: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (note := record.getMessage()) not in self.told:
            self.told.add(note)
            tell(note)


_ENCODING_NOTES = _EncodingNotes()


@contextmanager
def reading_files(args: argparse.Namespace) -> Iterator[None]:
    """What holds for every file that a command reads, be it a map, a deck or a table.

    --encoding and --allow-picture apply, and it is said once what a file was guessed to be in.
    """
    from mapkit.formats.pictures import allowing_pictures
    from mapkit.formats.text_encoding import NOTES, assuming

    NOTES.addHandler(_ENCODING_NOTES)
    try:
        with (
            assuming(getattr(args, "encoding", None)),
            allowing_pictures(getattr(args, "allow_picture", ())),
        ):
            yield
    finally:
        NOTES.removeHandler(_ENCODING_NOTES)
        _ENCODING_NOTES.told.clear()


def print_json(result: Mapping[str, object]) -> None:
    print(json.dumps(result, indent=2))


def tell(message: str) -> None:
    """Progress and remarks go to standard error, so that results can be piped."""
    print(printable(message), file=sys.stderr)


def tell_error(error: MapkitError) -> None:
    """Each mistake of a file on a line of its own, above the line of the file that it is in."""
    if not isinstance(error, FileError):
        # Mapkit indents the further lines of its own messages. Any other break is within a name.
        for line in re.split(r"\n(?=  )", f"mapkit: {error}"):
            tell(line)
        return
    text = _text_of(error.file) if error.line else ""
    for each in (error, *error.others):
        tell(f"mapkit: {each.sentence}")
        for line in marked_line(text, each.line, each.column):
            print(line, file=sys.stderr)


def _text_of(file: str) -> str:
    from mapkit.formats.files import read_text

    try:
        # A pipe has been read already, and would wait for more.
        return read_text(file).text if os.path.isfile(file) else ""  # noqa: PTH113
    except FileError:
        return ""
