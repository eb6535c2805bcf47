"""Writes an open map as a picture, or for another program."""

from editor import dialogs
from editor.board import BoardScene
from editor.window.tab import MapTab
from mapkit.formats.files import write_bytes

PICTURE_FORMS = {".png": "PNG Picture", ".svg": "SVG Picture"}
# Named here, so that the window opens without the exporters. A test keeps the two lists alike.
DATA_FORMS = {
    ".csv": "CSV Spreadsheet",
    ".tsv": "TSV Spreadsheet",
    ".graphml": "GraphML, for yEd and Gephi",
    ".dot": "DOT, for Graphviz",
    ".json": "JSON",
    ".geojson": "GeoJSON",
}


def export(tab: MapTab, suffix: str, title: str) -> None:
    # Imported here: the window opens sooner without them.
    from editor.board.export import page_png, page_svg, scene_page
    from mapkit.formats.exporters.writing import exported

    path = dialogs.file_to_write(tab, "Export the map", title, tab.file_name(suffix))
    if path is None:
        return
    if path.suffix.lower() != suffix:
        dialogs.tell(tab, f"The name must end in {suffix}, so {path.name} was not written.")
        return
    notes: tuple[str, ...] = ()
    if suffix in PICTURE_FORMS:
        # A scene of its own, which has no selection and no marks.
        scene = BoardScene(tab.document.board)
        data = (page_png if suffix == ".png" else page_svg)(scene_page(scene))
        if scene.picture_problem:
            notes = (f"The artwork is left out. {scene.picture_problem}",)
    else:
        data, notes = exported(tab.document.board, path)
    write_bytes(path, data)
    tab.canvas.say(" ".join((f"Exported {path.name}.", *notes)))
