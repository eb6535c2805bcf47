"""The keys of the selected cities, links or regions that have no editor of their own."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QWidget

from editor.panels.forms.record import Form, other_fields, own_keys
from editor.panels.forms.spot import GONE, Spot
from editor.panels.kit.page import Page
from editor.widgets import hint, stack
from mapkit.errors import EditError
from mapkit.model import City, Connection, Map, Region

Selectable = City | Connection | Region
_LISTS = {City: "cities", Connection: "connections", Region: "regions"}


class More(QWidget):
    """An edit sets one key of all the records that were last shown."""

    def __init__(self, page: Page, kind: type[Selectable], placed: Collection[str] = ()) -> None:
        super().__init__()
        self._page, self._list = page, _LISTS[kind]
        self._shown: set[Hashable] = set()
        self._form, self._own = (
            Form(other_fields(kind, placed), self._spot, folded=("via",)),
            hint(),
        )
        stack(self._form, self._own, into=self)

    def show_records(self, records: Sequence[Selectable]) -> None:
        self._shown = set(map(_identity, records))
        self._form.refresh()
        self._own.setText(own_keys(records[0]) if len(records) == 1 else "")
        self._own.setVisible(bool(self._own.text()))

    def _spot(self, key: str) -> Spot:
        def values(board: Map) -> list[Any]:
            records = getattr(board, self._list)
            if found := [getattr(r, key) for r in records if _identity(r) in self._shown]:
                return found
            raise EditError(GONE)

        def put(board: Map, value: Any) -> Map:
            records = (
                replace(record, **{key: value}) if _identity(record) in self._shown else record
                for record in getattr(board, self._list)
            )
            fields: dict[str, Any] = {self._list: tuple(records)}
            return replace(board, **fields)

        return Spot(
            self._page,
            key.replace("_", " "),
            lambda board: values(board)[0],
            put,
            mixed=lambda board: len(set(values(board))) > 1,
        )


def _identity(record: Selectable) -> Hashable:
    return record.ends if isinstance(record, Connection) else record.name
