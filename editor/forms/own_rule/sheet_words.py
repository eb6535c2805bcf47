"""The open rule's words on the rule sheet. They stay at the panel's foot while the form scrolls."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QVBoxLayout

from editor.forms.own_rule.draft import Draft
from editor.inputs import Prose
from editor.widgets import heading, hint, label, row, scrolling, shrinkable, stack, tool
from editor.wording.own_rules import with_gaps
from mapkit.rules import sentence_of

_MOST_LINES = 6
_OVERWRITE, _RESTORE = "Use my own words", "Use Mapkit's words"


class SheetWords(QFrame):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.setObjectName("sheet")
        self.setStyleSheet("#sheet { background: #20808080; border-radius: 4px; }")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._draft = draft
        self._sentence, self._played = label(), hint()
        self._sentence.setAccessibleName("Words on the rule sheet")
        self._sentence.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._prose = Prose("Own words", 3)
        self._prose.typed.connect(lambda text: draft.set(("text",), text, ("words", id(self))))
        self._switch = tool(_OVERWRITE, self._toggle)
        self._switch.setAutoRaise(False)
        self._words: QScrollArea = scrolling(stack(self._sentence, self._played, None, gap=0))
        self._title = heading(wrap=False)
        shrinkable(self._title)
        top = row(self._title, self._switch)
        top.setStretch(0, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 4, 4, 5)
        column.setSpacing(3)
        column.addLayout(top)
        column.addWidget(self._prose)
        column.addWidget(self._words)

    def refresh(self) -> None:
        text, sentence = self._draft.rule.text, self._mapkits()
        if self._draft.unread:
            sentence = "Until all of it can be read, the rule has no words and is not played."
        # It stays while its last letter is deleted.
        is_own = bool(text) or self._prose.hasFocus()
        title = f"On the sheet: {self._draft.rule.label}"
        room = self.width() - self._switch.sizeHint().width() - 24
        self._title.setText(
            self._title.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room)
        )
        self._prose.show_text(text)
        self._prose.setVisible(is_own)
        self._sentence.setText(sentence)
        self._sentence.setAccessibleDescription(sentence)
        self._sentence.setVisible(not is_own)
        self._played.setText(sentence if self._draft.unread else f"Games play it as: {sentence}")
        self._played.setVisible(is_own)
        self._switch.setEnabled(not self._draft.unread)
        self._switch.setText(_RESTORE if is_own else _OVERWRITE)
        self._switch.setAccessibleName(self._switch.text())
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    def _fit(self) -> None:
        is_own = not self._prose.isHidden()
        shown, line = self._played if is_own else self._sentence, self.fontMetrics().lineSpacing()
        most = (_MOST_LINES // 2 if is_own else _MOST_LINES) * line
        self._words.setFixedHeight(
            min(max(shown.heightForWidth(self.width() - 14), 2 * line), most) + 2
        )

    def _mapkits(self) -> str:
        return with_gaps(sentence_of(replace(self._draft.as_typed(), text=""), self._draft.board))

    def _toggle(self) -> None:
        if not self._prose.isHidden():
            self._switch.setFocus()
            self._draft.set(("text",), "")
        elif self._draft.set(("text",), self._mapkits()):
            self.refresh()
            self._prose.setFocus()
            self._prose.selectAll()
