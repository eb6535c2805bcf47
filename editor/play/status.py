"""What the map's special rules have to say just now."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from editor.play.look import type_of
from mapkit.game import State
from mapkit.rules import status_lines


class RuleStatus(QLabel):
    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.RichText, wordWrap=True, margin=3)
        self.setAccessibleName("Special rules")
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setFont(type_of(12))
        self.setMinimumWidth(1)
        self.hide()

    def show_state(self, state: State) -> None:
        lines = [(str(title), str(line)) for title, line in status_lines(state)]
        self.setText(
            "<br>".join(f"<b>{escape(title)}.</b> {escape(line)}" for title, line in lines)
        )
        if lines:
            self.show()
            # It never shrinks, or the board would jump whenever a rule fell silent.
            self.setMinimumHeight(
                max(self.minimumHeight(), len(lines) * self.fontMetrics().lineSpacing() + 8)
            )
