"""The model and the cell editors behind a grid. Cells are worked out only when they are shown."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QIcon
from PySide6.QtWidgets import (
    QApplication,
    QCompleter,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from editor.widgets import severity_icon, tip
from mapkit.limits import MAX_FILE_BYTES
from mapkit.model import Connection

Index: TypeAlias = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()
_CHANGED_TINT = QColor(240, 160, 16, 60)


class Cell(NamedTuple):
    text: str = ""
    editable: bool = True
    # It differs from what the map would have if it said nothing.
    changed: bool = False
    # Why the value is wrong.
    fault: str = ""
    about: str = ""
    icon: QIcon | None = None
    # Shown in grey while there is no text.
    placeholder: str = ""
    # Offered while typing.
    choices: Sequence[str] = ()


class Entry(NamedTuple):
    """Text that was typed or pasted into the row with this key."""

    key: Any
    column: int
    text: str


class Cells(QAbstractTableModel):
    entered = Signal(list)

    def __init__(self, parent: QWidget, titles: Sequence[str]) -> None:
        super().__init__(parent)
        self.titles = list(titles)
        self.keys: list[Hashable] = []
        self.cell: Callable[[Any, int], Cell] = lambda key, column: Cell()
        self.row_title: Callable[[Any], str] = str
        self.centred = False

    def show_rows(self, keys: Sequence[Hashable], cell: Callable[[Any, int], Cell]) -> None:
        """Rows come and go at the end, never by a reset, which would close an open editor."""
        old, new = len(self.keys), len(keys)
        if new < old:
            self.beginRemoveRows(_ROOT, new, old - 1)
        elif new > old:
            self.beginInsertRows(_ROOT, old, new - 1)
        # Qt asks for each cell once for every role, at every paint.
        self.keys, self.cell = list(keys), lru_cache(maxsize=2048)(cell)
        if new < old:
            self.endRemoveRows()
        elif new > old:
            self.endInsertRows()
        if keys:
            self.dataChanged.emit(self.index(0, 0), self.index(new - 1, len(self.titles) - 1))
            self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, new - 1)

    def show_titles(self, titles: Sequence[str]) -> None:
        """Other columns. The rows must be shown again."""
        if list(titles) != self.titles:
            self.beginResetModel()
            self.titles, self.keys = list(titles), []
            self.endResetModel()

    def cell_at(self, index: Index) -> Cell:
        return self.cell(self.keys[index.row()], index.column())

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if role == _Role.ToolTipRole and orientation == Qt.Orientation.Horizontal:
            return tip(self.titles[section])
        if role != _Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.titles[section]
        return self.row_title(self.keys[section])

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        editable = index.isValid() and self.cell_at(index).editable
        return flags | Qt.ItemFlag.ItemIsEditable if editable else flags

    def data(self, index: Index, role: int = 0) -> Any:
        cell = self.cell_at(index)
        match role:
            case _Role.DisplayRole:
                return cell.text or cell.placeholder
            case _Role.ToolTipRole:
                return tip(cell.fault or cell.about)
            case _Role.DecorationRole:
                return severity_icon("error") if cell.fault else cell.icon
            case _Role.ForegroundRole if not cell.text:
                return QApplication.palette().placeholderText()
            case _Role.BackgroundRole if cell.changed:
                return _CHANGED_TINT
            case _Role.FontRole if cell.changed:
                font = QFont()
                font.setBold(True)
                return font
            case _Role.TextAlignmentRole if self.centred:
                return Qt.AlignmentFlag.AlignCenter
        return None


class CellEditor(QStyledItemDelegate):
    def __init__(self, cells: Cells) -> None:
        super().__init__(cells)
        self._cells = cells

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        line = QLineEdit(parent, maxLength=MAX_FILE_BYTES)
        line.setAccessibleName(self._cells.titles[index.column()])
        if choices := self._cells.cell_at(index).choices:
            # Shortest first, so that a whole name is never completed to a longer one.
            completer = QCompleter(sorted(choices, key=len), line)
            # A list that pops up would keep the Tab key from the grid.
            completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            line.setCompleter(completer)
        return line

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        # Qt calls this again whenever the rows are refreshed.
        if isinstance(editor, QLineEdit) and not editor.isModified():
            editor.setText(self._cells.cell_at(index).text)
            editor.selectAll()

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit) and editor.text() != self._cells.cell_at(index).text:
            key, text = self._cells.keys[index.row()], editor.text().strip()
            if text not in (choices := self._cells.cell_at(index).choices):
                text = next((each for each in choices if each.casefold() == text.casefold()), text)
            self._cells.entered.emit([Entry(key, index.column(), text)])


BAD_COST = "A cost is a whole number, 0 or more."


def cost_cell(link: Connection) -> Cell:
    return Cell(str(link.cost), fault="" if link.has_good_cost else BAD_COST)
