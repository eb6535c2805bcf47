"""Names stay text in the import dialog, and in the window's boxes, banners and notices."""

import json
import sys
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from editor.window.open_files import open_paths
from mapkit.formats.mapfile import parse_map
from tests.editor.window.desk import TOWNS, press_button
from tests.editor.window.test_plain_text import texts_of

NAME = "<b>odd<b>&z"
# Windows allows neither "<" nor "*" in a file's name.
STEM = "odd&amp;z" if sys.platform == "win32" else f"{NAME}[*]"


def shown(within):
    """All that the user reads there, once Qt has taken out what it holds for markup."""
    widgets = (w for w in (within, *within.findChildren(QWidget)) if w.isVisible())
    texts = [seen for widget in widgets for _, seen in texts_of(widget)]
    return "\n".join(texts + [box.toPlainText() for box in within.findChildren(QPlainTextEdit)])


def reading(seen, answer):
    def read(dialog):
        seen.append(shown(dialog))
        press_button(dialog, answer)

    return read


@pytest.fixture
def file(tmp_path):
    path = tmp_path / f"{STEM}.yaml"
    path.write_text(TOWNS.replace("Aden", json.dumps(NAME)), encoding="utf-8")
    return path


def edit(desk):
    desk.document.edit("Rename", lambda board: replace(board, name=NAME))


def banner(desk, name):
    return shown(desk.named(name))


def test_the_import_dialog(towns, tmp_path):
    path, seen = tmp_path / f"{STEM}.csv", []
    path.write_text(f"from,to,{NAME},blue\nAden,Brill,4,40\nBrill,Corby,7,70\n")

    def look(dialog):
        seen.append(dialog.windowHandle().title())
        for field in (None, "Encoding"):
            if field:
                towns.named(field, dialog).setEditText(NAME)
            dialog.reader.finish()
            seen.append(shown(dialog))
        press_button(dialog, "Cancel")

    towns.expect(look)
    open_paths(towns.window, [path])
    title, unsettled, refused = seen
    assert path.name in title
    assert path.name in unsettled and NAME in unsettled.replace(path.name, "")
    assert f'"{NAME}" is not a known encoding' in refused


def test_boxes(towns, file):
    seen, bad = [], file.with_name(f"{STEM} 2.yaml")
    bad.write_text("cities: [")
    edit(towns)
    file.write_text(TOWNS)
    towns.expect(*(reading(seen, answer) for answer in ("OK", "Cancel", "Cancel")))
    open_paths(towns.window, [bad])
    towns.window.close()
    towns.window.tab.save()
    towns.expect(file.with_suffix(".txt"), reading(seen, "OK"))
    towns.window.registry["export.csv"].trigger()
    parts = (bad.name, f"changes to {file.name}", f"has changed {file.name}", f"so {STEM}.txt")
    for part, text in zip(parts, seen, strict=True):
        assert part in text


def test_banners(towns, desks, file):
    edit(towns)
    file.write_text(f"{TOWNS}background: {{image: {json.dumps(STEM + '.png')}}}\n")
    towns.window.tab.storage.look()
    assert f"has changed {file.name}" in banner(towns, "The file")
    towns.button("Reload")
    assert f"{STEM}.png" in banner(towns, "The picture")
    towns.document.start_picking(f"Click {NAME}.", print)
    assert f"Click {NAME}." in banner(towns, "Picking")
    towns.window.add_map(parse_map(TOWNS))
    edit(towns)
    towns.window.tab.autosave.flush()
    towns.window.tab.autosave.copy.release()
    other = desks().show()
    assert NAME in banner(other, "Recovery")


def test_notices_and_titles(towns, file):
    window = towns.window
    assert window.windowHandle().title().startswith(f"{file.name} –")
    assert file.name in shown(window.tabs.tabBar())
    towns.double_click("Brill")
    towns.type(f"{NAME}\n")
    assert f'named "{NAME}"' in shown(towns.canvas.toast)
    towns.key("Esc")
    towns.click(NAME)
    assert f"{NAME}, in North" in shown(window.status)


def test_a_long_name_does_not_widen_the_menu(towns):
    towns.document.edit(f"Move {'x' * 500}", lambda board: replace(board, name=NAME))
    assert towns.window.registry["undo"].text().startswith("&Undo Move x")
    assert len(towns.window.registry["undo"].text()) < 100
