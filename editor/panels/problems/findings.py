"""A list of findings above the explanation and the fixes of the chosen one."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from editor.board import Part
from editor.inputs import Line
from editor.panel_parts.containers import WrappedRows
from editor.panel_parts.page import Page
from editor.panels.registry import PANELS, Panel
from editor.widgets import (
    button,
    clear,
    heading,
    hint,
    row,
    scrolling,
    severity_icon,
    shrinkable,
    stack,
    tip,
)
from editor.wording.findings import explanation, in_window
from mapkit.model import Map

if TYPE_CHECKING:
    from mapkit.checks import Finding, Fix


# More would hide the board, and slow it.
_MOST_MARKS = 300
# By a word of the finding's code.
_PANEL_OF = {
    **dict.fromkeys(("rule", "rules", "parameter"), "rules"),
    **dict.fromkeys(("deck", "plant", "plants"), "deck"),
    **dict.fromkeys(("area", "areas"), "explore"),
    **dict.fromkeys(("region", "regions", "color", "group", "member"), "regions"),
    **dict.fromkeys(("figure", "players", "unaffordable"), "figures"),
    "copy": "compare",
    "fuel": "fuel",
    "variant": "variants",
    "slots": "selection",
}


def parts_of(finding: Finding) -> list[Part]:
    """The most exact places that a finding is about."""
    if finding.links:
        return [Part.link(*link) for link in finding.links]
    return [*map(Part.city, finding.cities)] or [*map(Part.region, finding.regions)]


def marks_of(findings: Sequence[Finding]) -> dict[Part, str]:
    """The gravest finding at each place, given findings with the gravest first."""
    marks: dict[Part, str] = {}
    for finding in findings:
        for part in parts_of(finding):
            if len(marks) < _MOST_MARKS:
                marks.setdefault(part, finding.severity)
    return marks


def panel_for(finding: Finding) -> Panel | None:
    keys = {_PANEL_OF.get(word) for word in finding.code.split("-")}
    # Whatever it does to a game, a rule of one's own is mended where it is written.
    variant, is_own, _ = finding.about.partition("own-rule: ")
    if is_own:
        keys = {"variants" if variant else "rules"}
    return next((panel for panel in PANELS if panel.key in keys), None)


_MOST_ROWS = 1_000
# Rows that wrap are measured one by one, so a longer list has a line for each.
_MOST_WRAPPED_ROWS = 100
_LINES_FOR_A_DIFFERENCE = 11
SEVERITY_WORDS = {"error": "error", "warning": "warning", "info": "note"}


class FindingsView(QWidget):
    """Nothing is explained until the user chooses a finding."""

    chosen_changed = Signal()

    def __init__(
        self, page: Page, name: str, sign: Callable[[Finding], QIcon] | None = None
    ) -> None:
        """With a `sign`, the findings are no problems: they show that, and need no accepting."""
        super().__init__()
        self._page, self._sign = page, sign
        self._findings: list[Finding] = []
        self._about: Map | None = None
        self._explained: Finding | None = None
        self._open = False
        # A fix has been made, or was refused, and the map's next check is awaited.
        self._fixed = self._refused = False
        self.list = QListWidget()
        self.list.setItemDelegate(WrappedRows(self.list))
        self.list.setAlternatingRowColors(True)
        self.list.setSpacing(1)
        self.list.setIconSize(QSize(18, 18))
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setAccessibleName(name)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Not the current row, which Qt sets as soon as the Tab key passes through.
        self.list.itemSelectionChanged.connect(self._follow_selection)
        self.list.itemClicked.connect(self._choose)
        self.list.itemActivated.connect(self._choose)
        self._message, self._explanation = heading(), hint()
        # So that the fix's button stays under the pointer from one finding to the next.
        self._message.setMinimumHeight(2 * self._message.fontMetrics().lineSpacing())
        self._message.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._fixes = QVBoxLayout()
        self._fixes.setSpacing(2)
        self._accept = button(
            "Accept…", self._ask_reason, about="Keep it as it is, and stop reporting it."
        )
        self._go = button("", self._open_panel)
        self._reason = Line("Reason", "Why is it right as it is? Enter accepts it.")
        self._reason.returnPressed.connect(self._take_reason)
        self._accepting = row(self._go, self._accept, self._reason, None)
        self._accepting.setStretch(2, 100)
        parts = (self._message, self._fixes, self._accepting, self._explanation, None)
        self._details = scrolling(stack(*parts))
        if sign:
            # A difference needs few words, and the list can use the rest.
            self._details.setMaximumHeight(_LINES_FOR_A_DIFFERENCE * self.fontMetrics().height())
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.list, 2)
        column.addWidget(self._details, 3)
        for part in (self.list, self._details):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._explain()

    @property
    def chosen(self) -> Finding | None:
        place = self.list.currentRow()
        known = self._open and 0 <= place < len(self._findings)
        return self._findings[place] if known else None

    def explain_first(self) -> None:
        self.list.setCurrentRow(0)
        self.list.setFocus()
        self._choose()

    def close_explanation(self) -> None:
        self._open = False
        self.list.clearSelection()
        self._explain()

    def show_findings(self, findings: Sequence[Finding], about: Map | None, empty: str) -> None:
        """`about` is the map that was checked. `empty` is said when there is no finding."""
        chosen, place = self.chosen, self.list.currentRow()
        old = [_identity(finding) for finding in self._findings]
        self._findings, self._about = list(findings[:_MOST_ROWS]), about
        new = [_identity(finding) for finding in self._findings]
        if new != old or not new:
            self.list.blockSignals(True)
            scrolled = self.list.verticalScrollBar().value()
            self._fill(len(findings) - len(new), empty)
            if chosen is not None and _identity(chosen) in new:
                place = new.index(_identity(chosen))
            # After a fix, the next finding is at hand.
            self._open = self._open and bool(new)
            self.list.setCurrentRow(min(place, len(new) - 1) if self._open else -1)
            self.list.doItemsLayout()
            self.list.verticalScrollBar().setValue(scrolled)
            self.list.blockSignals(False)
        self._explain()
        if about is self._page.board:
            if self._refused:
                self._page.refusal.say("")
            if self._fixed:
                self._reveal()
            self._fixed = self._refused = False

    def _fill(self, more: int, empty: str) -> None:
        self.list.clear()
        wrapped = len(self._findings) <= _MOST_WRAPPED_ROWS
        self.list.setWordWrap(wrapped)
        self.list.setUniformItemSizes(not wrapped)
        for finding in self._findings:
            message = in_window(finding.text)
            icon = self._sign(finding) if self._sign else severity_icon(finding.severity)
            item = QListWidgetItem(icon, message, self.list)
            item.setToolTip(tip(message))
            spoken = f"{SEVERITY_WORDS[finding.severity]}: {message}"
            item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
        if more or not self._findings:
            last = QListWidgetItem(f"…and {more:,} more." if more else empty, self.list)
            last.setFlags(Qt.ItemFlag.ItemIsEnabled)

    def _follow_selection(self) -> None:
        if self.list.selectedItems():
            self._choose()

    def _choose(self) -> None:
        self._open = True
        self._explain()
        self._reveal()
        # The list has just changed its height.
        QTimer.singleShot(20, self, lambda: self.list.scrollTo(self.list.currentIndex()))

    def _reveal(self) -> None:
        if (finding := self.chosen) is not None:
            document = self._page.document
            document.select(parts_of(finding))
            # A link to a city that the map lacks has no place, but its other end has.
            if not document.selection:
                document.select(map(Part.city, finding.cities))
            if document.selection:
                document.reveal(sorted(document.selection))

    def _explain(self) -> None:
        finding, before = self.chosen, self._explained
        self._explained = finding
        self._details.setVisible(finding is not None)
        if finding != before:
            self.chosen_changed.emit()
        if finding is None:
            return
        from mapkit.checks.registry import code_named

        code = code_named(finding.code)
        if before is None or _identity(before) != _identity(finding):
            self._message.setText(in_window(finding.text))
            about = "" if code is None else code.why if self._sign else explanation(code)
            self._explanation.setText(about)
            panel = panel_for(finding)
            self._go.setText(f"Go to {panel.title}" if panel else "")
            self._go.setAccessibleName(self._go.text())
            self._go.setVisible(panel is not None)
            self._reason.clear()
            self._reason.hide()
            self._accept.setVisible(not self._sign and code is not None and code.acceptable)
            self._details.verticalScrollBar().setValue(0)
        if before is None or before.fixes != finding.fixes:
            self._offer(finding.fixes)

    def _offer(self, fixes: Sequence[Fix]) -> None:
        if self._details.isAncestorOf(self.window().focusWidget() or self):
            self.list.setFocus()
        clear(self._fixes)
        for number, fix in enumerate(fixes):
            about = "It cannot change play." if fix.safe else "It may change play."
            title = in_window(fix.text)
            made = button(title, partial(self._apply, number), about=f"{title}. {about}")
            shrinkable(made)
            self._fixes.addWidget(made)

    def _apply(self, number: int) -> None:
        if (finding := self.chosen) is None:
            return
        if self._about is not self._page.board:
            # A fix is made for the map that was checked. On another it could do harm.
            self._page.refusal.say("The map is still being checked. Try again in a moment.")
            self._refused = True
            return
        fix = finding.fixes[number]
        self._fixed = self._page.edit(in_window(fix.text), fix.apply)

    def _open_panel(self) -> None:
        if (finding := self.chosen) is not None and (panel := panel_for(finding)) is not None:
            self.close_explanation()
            self._page.finding_sent.emit(panel.key, finding)

    def _ask_reason(self) -> None:
        if self._reason.isVisible() and self._reason.text():
            self._take_reason()
        else:
            self._reason.show()
            self._reason.setFocus()

    def _take_reason(self) -> None:
        if (finding := self.chosen) is None:
            return
        from mapkit.checks import accept

        change = partial(accept, finding=finding, reason=self._reason.text())
        if self._page.edit(f"Accept {finding.code}", change):
            self.list.setFocus()
            self._reason.hide()


def _identity(finding: Finding) -> tuple[str, str, str]:
    return (finding.code, finding.severity, finding.message)
