"""A table that behaves like a spreadsheet: type, Tab, copy, paste, Delete and sort."""

import csv
import io
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QItemSelection, QItemSelectionModel, Qt, QTimer, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QMenu, QTableView, QWidget

from editor.inputs import is_typed
from editor.panel_parts.cells import Cell, CellEditor, Cells, Entry
from editor.panel_parts.page import page_of
from editor.panel_parts.typed_values import natural_order

# A spreadsheet would run a cell that starts so. After an apostrophe it is text.
_FORMULA = ("=", "+", "-", "@")


def copy_rows(rows: Iterable[Iterable[str]]) -> None:
    text = io.StringIO()
    csv.writer(text, csv.excel_tab, lineterminator="\n").writerows(map(_guarded, r) for r in rows)
    QApplication.clipboard().setText(text.getvalue())


def clipboard_rows() -> list[list[str]]:
    lines = io.StringIO(QApplication.clipboard().text().lstrip("\ufeff"), newline="")
    try:
        return [[_bare(text.strip()) for text in r] or [""] for r in csv.reader(lines, "excel-tab")]
    except csv.Error:
        return []


def _guarded(text: str) -> str:
    is_number = text[1:].replace(".", "", 1).isdecimal()
    return f"'{text}" if text.startswith(_FORMULA) and not (text[0] == "-" and is_number) else text


def _bare(text: str) -> str:
    return text[1:] if text.startswith("'") and text[1:].startswith(_FORMULA) else text


_Key = QKeySequence.StandardKey
_Trigger = QTableView.EditTrigger


class Grid(QTableView):
    """Each row has a key. The grid only reports what is entered: its owner changes the map."""

    # A list of `Entry`.
    entered = Signal(list)
    # The user has selected other rows.
    rows_chosen = Signal()

    def __init__(self, name: str, titles: Sequence[str], *, fitted: bool = False) -> None:
        """A `fitted` grid is as high as its rows, and centres their text."""
        super().__init__(wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(name)
        self.cells = Cells(self, titles)
        self.cells.centred = self._fitted = fitted
        self.cells.entered.connect(self.entered)
        self.setModel(self.cells)
        self.setItemDelegate(CellEditor(self.cells))
        self.setEditTriggers(
            _Trigger.DoubleClicked | _Trigger.EditKeyPressed | _Trigger.AnyKeyPressed
        )
        self.setCornerButtonEnabled(False)
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        across.setMinimumSectionSize(22)
        across.setHighlightSections(False)
        down.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        down.setDefaultSectionSize(self.fontMetrics().height() + 8)
        down.setHighlightSections(False)
        down.hide()
        if fitted:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._given: list[Hashable] = []
        self._quiet = self._committing = False
        # A paste may run on past the last row, whose key is None. Each row there has that key.
        self.grows = False
        self.selectionModel().selectionChanged.connect(self._report_rows)

    def title_rows(self, title: Callable[[Any], str]) -> None:
        self.cells.row_title = title
        self.verticalHeader().show()

    def set_width(self, column: int, sample: str) -> None:
        """Keep a column as wide as a sample text. The others share the rest."""
        self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
        self.setColumnWidth(column, self.fontMetrics().horizontalAdvance(sample) + 20)

    def set_widths(self, samples: Sequence[str]) -> None:
        """Columns that start as wide as these texts, and that the user can drag."""
        header = self.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Interactive)
        header.setStretchLastSection(True)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        for column, sample in enumerate(samples):
            self.setColumnWidth(column, self.fontMetrics().horizontalAdvance(sample) + 13)

    @property
    def is_typing(self) -> bool:
        return self.state() == QTableView.State.EditingState and not self._committing

    def commitData(self, editor: QWidget) -> None:
        self._committing = True
        super().commitData(editor)
        self._committing = False

    def allow_sorting(self) -> None:
        header = self.horizontalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._sort)

    def show_rows(self, keys: Iterable[Hashable], cell: Callable[[Any, int], Cell]) -> None:
        """Sorted rows stay where they are while they are edited, as in a spreadsheet."""
        given, shown = list(keys), self.cells.keys
        order = given
        if self._sorted_by() is not None:
            order = shown if given == self._given else self._in_order(given, cell)
        if self.is_typing:
            row = self.currentIndex().row()
            if shown[row] not in given:
                self.reset()
            elif order[row : row + 1] != [shown[row]]:
                # What is being typed belongs to the key that the row had when typing began.
                order = [key for key in order if key != shown[row]]
                order.insert(row, shown[row])
                if row >= len(order):
                    self.reset()
        self._given = given
        self._quiet = True
        self.cells.show_rows(order, cell)
        self._quiet = False
        if self._fitted:
            header = self.horizontalHeader()
            top = 0 if header.isHidden() else header.sizeHint().height()
            rows = len(order) * self.verticalHeader().defaultSectionSize()
            self.setFixedHeight(top + rows + 2 * self.frameWidth())

    def chosen_keys(self) -> list[Any]:
        spans = self.selectionModel().selection().toList()
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        return [self.cells.keys[row] for row in sorted(rows)]

    def choose_keys(self, keys: Iterable[Hashable]) -> None:
        """Select rows, without `rows_chosen`."""
        wanted = set(keys)
        if wanted == set(self.chosen_keys()):
            return
        rows = [row for row, key in enumerate(self.cells.keys) if key in wanted]
        selection, last = QItemSelection(), self.cells.columnCount() - 1
        for row in rows:
            selection.select(self.cells.index(row, 0), self.cells.index(row, last))
        model, flag = self.selectionModel(), QItemSelectionModel.SelectionFlag
        self._quiet = True
        if rows and not self.is_typing:
            model.setCurrentIndex(self.cells.index(rows[0], 0), flag.NoUpdate)
        model.select(selection, flag.ClearAndSelect)
        self._quiet = False

    def go_to(self, key: Hashable) -> None:
        """Once the cell editor has closed, unless Tab has then opened the next."""

        def go() -> None:
            if key in self.cells.keys and not self.is_typing:
                self.setCurrentIndex(self.cells.index(self.cells.keys.index(key), 0))

        QTimer.singleShot(0, self, go)

    def start_typing(self, key: Hashable, column: int = 0) -> None:
        index = self.cells.index(self.cells.keys.index(key), column)
        self.setFocus()
        self.setCurrentIndex(index)
        self.edit(index)

    def copy(self) -> None:
        rows: dict[int, list[str]] = {}
        for index in sorted(self.selectedIndexes(), key=lambda i: (i.row(), i.column())):
            rows.setdefault(index.row(), []).append(self.cells.cell_at(index).text)
        copy_rows(rows.values())

    def copy_all(self) -> None:
        cells, columns = self.cells, range(len(self.cells.titles))
        keys = (key for key in cells.keys if key is not None)
        copy_rows([cells.titles, *([cells.cell(key, n).text for n in columns] for key in keys)])

    def paste(self) -> None:
        """One value fills the selection. A block is laid down from the selection's corner."""
        block, chosen = clipboard_rows(), self.selectedIndexes()
        if not block or not chosen:
            return
        if [len(line) for line in block] == [1]:
            self._report_cells((index.row(), index.column(), block[0][0]) for index in chosen)
            return
        top, left = min(i.row() for i in chosen), min(i.column() for i in chosen)
        height, width = len(block), max(map(len, block))
        too_low = top + height > self.cells.rowCount() and not self.grows
        if too_low or left + width > self.cells.columnCount():
            message = f"The copied block of {height} × {width} cells does not fit from here."
            page_of(self).refusal.say(message)
            return
        self._report_cells(
            (top + down, left + across, text)
            for down, line in enumerate(block)
            for across, text in enumerate(line)
        )

    def delete(self) -> None:
        self._report_cells((index.row(), index.column(), "") for index in self.selectedIndexes())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._fitted:
            event.ignore()
        else:
            super().wheelEvent(event)

    def event(self, event: QEvent) -> bool:
        # Or the window's shortcuts would act on the board, and letters would switch tools.
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            typing = is_typed(event) or event.key() == Qt.Key.Key_F2
            if typing or self._action_for(event) or event.matches(_Key.SelectAll):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if action := self._action_for(event):
            action()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title, action in (("Copy", self.copy), ("Paste", self.paste), ("Delete", self.delete)):
            menu.addAction(title, action)
        if self.horizontalHeader().isSortIndicatorShown():
            column = max(0, self.currentIndex().column())
            menu.addAction(
                f"Sort by {self.cells.titles[column]}",
                lambda: self.sortByColumn(column, Qt.SortOrder.AscendingOrder),
            )
        menu.popup(event.globalPos())

    def _action_for(self, event: QKeyEvent) -> Callable[[], None] | None:
        if event.key() == Qt.Key.Key_Backspace:
            return self.delete
        actions = {_Key.Copy: self.copy, _Key.Paste: self.paste, _Key.Delete: self.delete}
        return next((action for key, action in actions.items() if event.matches(key)), None)

    def _report_cells(self, cells: Iterable[tuple[int, int, str]]) -> None:
        keys = self.cells.keys
        given = (Entry(keys[min(row, len(keys) - 1)], column, text) for row, column, text in cells)
        entries = [entry for entry in given if self.cells.cell(*entry[:2]).editable]
        if entries:
            self.entered.emit(entries)

    def _report_rows(self) -> None:
        if not self._quiet:
            self.rows_chosen.emit()

    def _sorted_by(self) -> int | None:
        header = self.horizontalHeader()
        column = header.sortIndicatorSection()
        return column if header.isSortIndicatorShown() and column >= 0 else None

    def _in_order(self, keys: list[Hashable], cell: Callable[[Any, int], Cell]) -> list[Hashable]:
        if (column := self._sorted_by()) is None:
            return keys
        falling = self.horizontalHeader().sortIndicatorOrder() == Qt.SortOrder.DescendingOrder
        # The row in which new entries are typed has the key None, and stays last.
        rows = [key for key in keys if key is not None]
        rows.sort(key=lambda key: natural_order(cell(key, column).text), reverse=falling)
        return [*rows, *[None] * (len(keys) - len(rows))]

    def _sort(self) -> None:
        chosen = self.chosen_keys()
        self._quiet = True
        self.cells.show_rows(self._in_order(self._given, self.cells.cell), self.cells.cell)
        self._quiet = False
        self.choose_keys(chosen)
