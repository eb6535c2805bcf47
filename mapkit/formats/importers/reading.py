"""Hands each file to the importer of its form."""

from collections.abc import Sequence
from importlib import import_module

from mapkit.formats.forms import FORMS, File
from mapkit.formats.importers.assembly import assemble
from mapkit.formats.importers.draft import Draft
from mapkit.formats.options import ImportOptions
from mapkit.model.map import Map


def import_files(files: Sequence[File], options: ImportOptions) -> tuple[Map, tuple[str, ...]]:
    """One map from all the files, and notes on how they were read."""
    draft = _filled(Draft(options), files)
    if draft.own_map is not None and len(files) == 1:
        return draft.own_map, ()
    if draft.needs_names:
        # "New York Boston 3" can be split once the names further on are known.
        draft = _filled(Draft(options, known=draft.names()), files)
    return assemble(draft, files[0].name), tuple(draft.notes)


def _filled(draft: Draft, files: Sequence[File]) -> Draft:
    for file in files:
        import_module(FORMS[file.form].module, __package__).read(draft, file)
    return draft
