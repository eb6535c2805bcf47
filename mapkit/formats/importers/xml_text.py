"""XML, which may be GraphML, GEXF, or any program's own."""

from dataclasses import replace

from mapkit.formats.forms import File
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.gexf import read_gexf
from mapkit.formats.importers.graphml import read_graphml
from mapkit.formats.importers.markup import read_xml
from mapkit.formats.importers.trees import read_tree
from mapkit.formats.importers.vocabulary import section_of

_DIALECTS = {"graphml": ("GraphML", read_graphml), "gexf": ("GEXF", read_gexf)}


def read(draft: Draft, file: File) -> None:
    source = draft.decode(file, "XML")
    root = read_xml(source.text, file.name)
    ((tag, content),) = root.pairs
    form, read_content = _DIALECTS.get(tag.text.lower(), ("XML", read_tree))
    with draft.reading(replace(source, form=form)):
        # The outermost element is the file itself, unless it is called after its list.
        read_content(draft, root if section_of(tag.text) else content)
