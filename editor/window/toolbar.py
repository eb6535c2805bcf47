"""The toolbar, with the options of the tool in hand."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QToolBar, QToolButton, QWidget

from editor.canvas.tools import Tool
from editor.window.actions import Registry
from editor.window.menus.tools import TOOL_ACTIONS


class Toolbar(QToolBar):
    def __init__(self, registry: Registry) -> None:
        super().__init__("Toolbar", movable=False, iconSize=QSize(20, 20))
        self.setAccessibleName("Toolbar")
        self.toggleViewAction().setVisible(False)
        self._tool: Tool | None = None
        self._options: QWidget | None = None
        for group in (("new", "open", "save"), ("undo", "redo")):
            self.addActions([registry[key] for key in group])
            self.addSeparator()
        self._add_with_titles(registry, *(action.key for action in TOOL_ACTIONS))
        self.addSeparator()
        holder = QWidget()
        holder.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._row = QHBoxLayout(holder)
        self._row.setContentsMargins(6, 0, 0, 0)
        self._row.addStretch(1)
        self.addWidget(holder)
        self.addAction(registry["fit"])
        self._add_with_titles(registry, "palette", "play")
        for action in self.actions():
            if isinstance(button := self.widgetForAction(action), QToolButton):
                button.setAccessibleName(action.iconText())

    def show_options_of(self, tool: Tool | None) -> None:
        if tool is self._tool:
            return
        if self._options is not None:
            self._options.hide()
            self._options.deleteLater()
        self._tool, self._options = tool, tool.options() if tool else None
        if self._options is not None:
            self._row.insertWidget(0, self._options)

    def _add_with_titles(self, registry: Registry, *keys: str) -> None:
        for key in keys:
            self.addAction(registry[key])
            if isinstance(button := self.widgetForAction(registry[key]), QToolButton):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
