"""XML, which may be GraphML, GEXF, or any program's own."""

from dataclasses import replace

from mapkit.formats.forms import File
from mapkit.formats.importers import gexf, graphml
from mapkit.formats.importers.draft import Draft
from mapkit.formats.importers.markup import read_xml
from mapkit.formats.importers.trees import read_tree


def read(draft: Draft, file: File) -> None:
    source = draft.decode(file, "XML")
    root = read_xml(source.text, file.name)
    if graphml.is_graphml(root):
        with draft.reading(replace(source, form="GraphML")):
            # Under the same name, so that the larger tree is freed.
            root = graphml.plain_graph(draft, root)
            read_tree(draft, root)
    elif gexf.is_gexf(root):
        with draft.reading(replace(source, form="GEXF")):
            root = gexf.plain_graph(root)
            read_tree(draft, root)
    else:
        with draft.reading(source):
            read_tree(draft, root)
