"""What the tables of cities and of links share, such as pasting rows: all of them, or none."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

from PySide6.QtWidgets import QAbstractItemDelegate, QWidget

from editor.panel_parts.grid import Grid, clipboard_rows
from editor.panel_parts.typed_values import measure, whole, wholes
from mapkit.errors import EditError
from mapkit.formats.importers.vocabulary import folded, role_of
from mapkit.model import City, Map, Point
from mapkit.model.bulk_edits import put_cities, slot_fields

Rows: TypeAlias = Sequence[Sequence[str]]
CITY_COLUMNS = ("name", "region", "x", "y", "slots", "opens")
LINK_COLUMNS = ("from", "to", "cost")


def city_fields(city: City, texts: Mapping[str, str], drawn: Point | None) -> dict[str, Any]:
    """The fields that these cells give a city. `drawn` is where it is shown, if it has no place."""
    fields: dict[str, Any] = {}
    if "region" in texts:
        fields["region"] = texts["region"] or None
    if given := [texts[axis] for axis in "xy" if axis in texts]:
        old = city.at or drawn or (0.0, 0.0)
        at = (
            round(measure(texts[axis], "A position"), 1) if texts.get(axis) else old[n]
            for n, axis in enumerate("xy")
        )
        fields["at"] = tuple(at) if any(given) else None
    if "slots" in texts or "opens" in texts:
        prices, steps = city.slot_prices, city.opens or ()
        if "slots" in texts:
            prices = wholes(texts["slots"], "A price") or City("").slot_prices
            steps = steps[: len(prices)]
        if "opens" in texts:
            steps = wholes(texts["opens"], "A Step")
        fields |= slot_fields(prices, steps)
    return fields


def paste_cities(board: Map, rows: Rows, drawn: Mapping[str, Point]) -> Map:
    """A row changes the city of its name, or adds it. So the order of the rows does not matter."""
    changes: dict[str, dict[str, Any]] = {}
    for number, texts in _records(rows, CITY_COLUMNS, ("name",)):
        with _in_row(number):
            if not (name := texts.get("name")):
                raise EditError("A city needs a name.")
            fields = city_fields(board.city_named.get(name, City(name)), texts, drawn.get(name))
            if changes.setdefault(name, fields) != fields:
                raise EditError(f"{name} is there twice, and its two rows differ.")
    return put_cities(board, changes)


def pasted_links(rows: Rows, *, priced: bool = True) -> list[tuple[str, str, int]]:
    links: dict[frozenset[str], tuple[str, str, int]] = {}
    for number, texts in _records(split_at_commas(rows), LINK_COLUMNS, ("from", "to")):
        with _in_row(number):
            a, b = texts.get("from", ""), texts.get("to", "")
            if not a or not b or a == b:
                raise EditError("A link needs two different cities, and then its cost.")
            cost = whole(texts.get("cost", ""), "A cost") if priced else 0
            if (first := links.setdefault(frozenset((a, b)), (a, b, cost))[2]) != cost:
                raise EditError(f"{a} to {b} is there twice, at {first} and at {cost}.")
    return list(links.values())


def split_at_commas(rows: Rows) -> Rows:
    """Lines that come from a text file, and so have no tabs."""
    if any(len(row) > 1 for row in rows):
        return rows
    lines = [row[0] for row in rows]
    for mark in ";,":
        if all(line.count(mark) >= 2 for line in lines if line):
            cells = (
                next(
                    csv.reader([" ".join(line.split())], delimiter=mark, skipinitialspace=True), []
                )
                for line in lines
            )
            return [[text.strip() for text in row] for row in cells]
    return rows


def _records(
    rows: Rows, columns: Sequence[str], needed: Sequence[str]
) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's number and cells. A row of headings says which column is which."""
    filled = [(number, row) for number, row in enumerate(rows, start=1) if any(row)]
    roles = [_role(text, columns) for text in filled[0][1]] if filled else []
    # A city may be called Place, but then no other cell of its row is a heading too.
    headed = set(needed) <= set(roles) and (len({*roles} - {""}) > 1 or roles == ["name"])
    for number, row in filled[headed:]:
        yield number, dict(reversed([*zip(roles if headed else columns, row, strict=False)]))


def _role(heading: str, columns: Sequence[str]) -> str:
    if folded(heading) in columns:
        return folded(heading)
    found = role_of(heading, columns[:4], {})
    # Cities may well be called A and B.
    return found[0] if found and len(heading) > 1 else ""


@contextmanager
def _in_row(number: int) -> Iterator[None]:
    try:
        yield
    except EditError as error:
        raise EditError(f"Nothing was pasted. Row {number}: {error}") from None


class Sheet(Grid):
    """Whole rows are pasted by the names in them, and Delete in the first column removes rows."""

    def __init__(self, name: str, titles: Sequence[str], *, fitted: bool = False) -> None:
        super().__init__(name, titles, fitted=fitted)
        self.cells.centred = False
        self.setAlternatingRowColors(True)
        self.allow_sorting()

    def paste_rows(self, rows: Rows) -> None:
        raise NotImplementedError

    def remove_rows(self) -> None:
        raise NotImplementedError

    def is_one_value(self, rows: Rows) -> bool:
        return [len(line) for line in rows] == [1]

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes down a column, or along a row that is being added."""
        here = self.currentIndex()
        super().closeEditor(editor, hint)
        if hint == QAbstractItemDelegate.EndEditHint.SubmitModelCache and here.isValid():
            adding = self.cells.keys[here.row()] is None
            after = here.sibling(here.row() + (not adding), here.column() + adding)
            if after.isValid() and self.cells.cell_at(after).editable:
                self.setCurrentIndex(after)

    def paste(self) -> None:
        rows, spans = clipboard_rows(), self.selectionModel().selection().toList()
        from_the_left = min((span.left() for span in spans), default=0) == 0
        if rows and (not spans or (from_the_left and not self.is_one_value(rows))):
            self.paste_rows(rows)
        else:
            super().paste()

    def delete(self) -> None:
        if any(span.left() == 0 for span in self.selectionModel().selection().toList()):
            self.remove_rows()
        else:
            super().delete()
