"""Opens any file that holds a map. Every command and the editor's File > Open come through here."""

import os
from pathlib import Path
from typing import NamedTuple

from mapkit.errors import FileError
from mapkit.formats.documents import is_own_layout, states_format
from mapkit.formats.file_types import FILE_TYPES, OWN_TYPE, File, file_type_of
from mapkit.formats.files import PathLike, read_bytes
from mapkit.formats.import_options import ImportOptions
from mapkit.formats.mapfile import map_from
from mapkit.formats.reader_messages import Note
from mapkit.formats.shipped import board_path
from mapkit.formats.text_encoding import ASSUMED, decode_text, guess_note, is_unicode
from mapkit.formats.yaml_reader import read_yaml
from mapkit.model.map import Map, Source
from mapkit.text.phrases import listed

# For a file dialog's filter. A file with any other suffix, or none, is known by its content.
SUFFIXES = tuple(suffix for file_type in FILE_TYPES.values() for suffix in file_type.suffixes)


class Opened(NamedTuple):
    board: Map
    # Plain sentences on what was taken for what, and what was left out. Show them to the user.
    notes: tuple[str, ...] = ()


def open_files(
    name_or_path: PathLike, *more: PathLike, options: ImportOptions | None = None
) -> Opened:
    """Read a shipped board, a Mapkit map, or other programs' files that together make one map.

    Raises `FileError`. An import keeps the files' mistakes, each record with its place, and puts
    those that a map cannot hold in `board.source.remarks`. Cities that the files do not place have
    no `at`: `mapkit.design.layout.positions` lays them out. While `board.source.imported`, ask
    for a new name to save under.
    """
    board, notes = open_with_notes(name_or_path, *more, options=options)
    return Opened(board, tuple(map(str, notes)))


def open_with_notes(
    name_or_path: PathLike, *more: PathLike, options: ImportOptions | None = None
) -> tuple[Map, tuple[Note, ...]]:
    """Like `open_files`, for a caller that words the notes itself."""
    options = options or ImportOptions(encoding=ASSUMED.get())
    files = [_file(board_path(given), options.read_as) for given in (name_or_path, *more)]
    if not more and (board := _own_map(files[0], options)) is not None:
        source = board.source
        if source is None or options.encoding or is_unicode(source.encoding):
            return board, ()
        return board, (guess_note(source.file, source.encoding),)
    # Imported here: Mapkit's own maps open sooner without the importers.
    from mapkit.formats.importers.pipeline import import_files

    return import_files(files, options)


def _file(path: Path, read_as: str | None) -> File:
    if read_as and read_as not in FILE_TYPES:
        cause = f'There is no file type "{read_as}" to read it as, only {listed(FILE_TYPES)}.'
        raise FileError(cause, os.fspath(path))
    data = read_bytes(path)
    return File(os.fspath(path), data, read_as or file_type_of(path.suffix, data))


def _own_map(file: File, options: ImportOptions) -> Map | None:
    if file.file_type != OWN_TYPE:
        return None
    text, encoding = decode_text(file.data, file.name, options.encoding)
    root = read_yaml(text, file.name).root
    if states_format(root) or is_own_layout(root):
        return map_from(root, Source(file.name, text, encoding))
    return None
