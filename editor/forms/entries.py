"""Editors of lists of records, which show one entry at a time."""

from dataclasses import MISSING, replace
from itertools import count
from typing import Any

from editor.forms.field import Binding, Editor, editor_for
from editor.forms.grids import ListEditor
from editor.forms.record import RecordEditor
from editor.forms.value_text import blank_of
from editor.inputs import Line
from editor.panel_parts.containers import tab_bar
from editor.widgets import button, form, literal, row, stack, tool
from mapkit.errors import EditError
from mapkit.formats.schema import Field, RecordSchema
from mapkit.formats.schema.containers import ListSchema
from mapkit.formats.schema.records import NamedSchema


class FoldedList(ListEditor):
    labelled = "fold"


class RecordsEditor(Editor):
    """A tab for each entry. One editor serves them all, and looks at the current one."""

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        schema = field.schema
        assert isinstance(schema, NamedSchema | ListSchema)
        entry = schema.entry if isinstance(schema, NamedSchema) else schema.item
        assert isinstance(entry, RecordSchema)
        self.schema, self.place = entry, 0
        self.noun = field.key.rpartition("_")[2].removesuffix("s")
        if self.noun.endswith("ie"):
            self.noun = f"{self.noun[:-2]}y"
        self.entry = Binding(
            binding.page,
            self.noun,
            lambda board: binding.item(self.place).get(board),
            lambda board, new: binding.item(self.place).put(board, new),
            binding.default,
        )
        self._tabs = tab_bar(self.title)
        self._tabs.currentChanged.connect(self._turn)
        self._earlier = tool("Move left", self._move_left)
        self._earlier.setAccessibleName(f"Move the {self.noun} left")
        self._remove = button("Remove", self._remove_entry, f"Remove the {self.noun}")
        self._add = button(f"Add {self.noun}", self._add_entry)
        self.column.addLayout(row(self._add, self._remove, None, self._earlier))
        self.column.addWidget(self._tabs)
        self.editor = self.entry_editor()
        self.body = stack(self.editor)
        self.column.addWidget(self.body)

    def refresh(self) -> None:
        entries = self.binding.value or ()
        self.place = max(0, min(self.place, len(entries) - 1))
        self._tabs.blockSignals(True)
        while self._tabs.count() > len(entries):
            self._tabs.removeTab(self._tabs.count() - 1)
        for place, entry in enumerate(entries):
            if place == self._tabs.count():
                self._tabs.addTab("")
            self._tabs.setTabText(place, literal(self.tab_title(place, entry)[:30]))
        self._tabs.setCurrentIndex(self.place)
        self._tabs.blockSignals(False)
        for part in (self._tabs, self._remove, self.body):
            part.setVisible(bool(entries))
        self._earlier.setVisible(self.place > 0)
        if entries:
            self.editor.refresh()

    def tab_title(self, place: int, entry: Any) -> str:
        return f"{self.noun.capitalize()} {place + 1}"

    def new_entry(self, old: tuple[Any, ...]) -> Any:
        return blank_of(self.schema)

    def entry_editor(self) -> Editor:
        field = Field(self.noun, self.schema, self.field.about, MISSING)
        kind = editor_for(self.entry, field)
        # Under its tab, a form needs no indent.
        return (
            RecordEditor(self.entry, field, 0) if kind is RecordEditor else kind(self.entry, field)
        )

    def _turn(self, place: int) -> None:
        self.binding.page.finish_typing()
        self.place = place
        self.refresh()

    def _add_entry(self) -> None:
        self.binding.page.finish_typing()
        title = f"Add {self.noun}"
        if self.binding.change(lambda old: (*(old or ()), self.new_entry(old or ())), title):
            self._turn(len(self.binding.value) - 1)

    def _remove_entry(self) -> None:
        place, left_out = self.place, None if self.default is None else ()
        self._add.setFocus()
        title = f"Remove {self.noun}"
        self.binding.change(lambda old: (*old[:place], *old[place + 1 :]) or left_out, title)

    def _move_left(self) -> None:
        n = self.place
        self._tabs.setFocus()
        if self.binding.change(lambda old: (*old[: n - 1], old[n], old[n - 1], *old[n + 1 :])):
            self._turn(n - 1)


class NamedEditor(RecordsEditor):
    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        self._name = Line(f"Name of the {self.noun}")
        self._name.entered.connect(self._rename)
        self._naming = stack(form(("Name", self._name)))
        self.column.insertWidget(2, self._naming)

    def refresh(self) -> None:
        super().refresh()
        self._naming.setVisible(bool(self.binding.value))
        if self.binding.value:
            self._name.show_text(self.entry.value.name)

    def tab_title(self, place: int, entry: Any) -> str:
        return str(entry.name)

    def new_entry(self, old: tuple[Any, ...]) -> Any:
        names = (f"{self.noun.capitalize()} {number}" for number in count(len(old) + 1))
        taken = {entry.name for entry in old}
        return blank_of(self.schema, next(name for name in names if name not in taken))

    def _add_entry(self) -> None:
        super()._add_entry()
        self._name.setFocus()
        self._name.selectAll()

    def _rename(self, name: str) -> None:
        def renamed(entry: Any) -> Any:
            if not name:
                raise EditError(f"A {self.noun} needs a name.")
            if name != entry.name and any(other.name == name for other in self.binding.value):
                raise EditError(f'There is already a {self.noun} named "{name}".')
            return replace(entry, name=name)

        self.entry.change(renamed, f"Rename {self.noun}")
