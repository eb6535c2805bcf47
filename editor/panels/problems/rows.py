"""Measures the rows of a list whose text wraps."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtWidgets import QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem


class WrappedRows(QStyledItemDelegate):
    """Qt measures a row at another width than it paints it, and then cuts the last words off."""

    def __init__(self, view: QListWidget) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        view, style = self._view, self._view.style()
        if not view.wordWrap():
            return super().sizeHint(option, index)
        row = QStyleOptionViewItem(option)
        self.initStyleOption(row, index)
        # As if the scroll bar were there: whether it is depends on these very heights.
        bar = style.pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent, None, view)
        row.rect.setRect(0, 0, view.maximumViewportSize().width() - bar - 2 * view.spacing(), 100)
        room = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, row, view)
        margin = style.pixelMetric(QStyle.PixelMetric.PM_FocusFrameHMargin, None, view) + 1
        room.adjust(margin, 0, -margin, 0)
        text = row.fontMetrics.boundingRect(room, Qt.TextFlag.TextWordWrap, row.text)
        return QSize(row.rect.width(), max(text.height(), view.iconSize().height()) + 2)
