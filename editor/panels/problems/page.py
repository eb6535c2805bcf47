"""The Problems panel: a heading with counts, the findings, and those that the map accepts."""

from collections import Counter
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QToolButton

from editor.board import Part
from editor.document import Document
from editor.panel_parts.cells import Cell, Entry
from editor.panel_parts.grid import Grid
from editor.panel_parts.page import Page
from editor.panels.problems.findings import SEVERITY_WORDS, FindingsView, marks_of
from editor.widgets import button, hint, row, severity_icon, stack, tool
from editor.wording.findings import explanation
from mapkit.model import Map
from mapkit.text.phrases import counted

_REASON = 2


class AcceptedGrid(Grid):
    def __init__(self, page: Page) -> None:
        super().__init__("Accepted findings", ("Code", "About", "Reason"))
        self._page = page
        self.entered.connect(self._set_reasons)
        self.rows_chosen.connect(self._reveal)

    def refresh(self) -> None:
        entries = self._page.board.accept

        def cell(place: int, column: int) -> Cell:
            # Imported here, so that the window opens before the checks have loaded.
            from mapkit.checks.acceptance import subjects
            from mapkit.checks.registry import code_named

            entry = entries[place]
            if column == _REASON:
                return Cell(entry.reason, fault="" if entry.reason else "It needs a reason.")
            if column == 0:
                code = code_named(entry.code)
                return Cell(entry.code, editable=False, about=explanation(code) if code else "")
            names = str(subjects(entry))
            return Cell(names, editable=False, about=names, placeholder="the whole map")

        self.show_rows(range(len(entries)), cell)

    def delete(self) -> None:
        gone = self.chosen_keys()

        def change(board: Map) -> Map:
            kept = (entry for place, entry in enumerate(board.accept) if place not in gone)
            return replace(board, accept=tuple(kept))

        self._page.edit("Report again", change)

    def _set_reasons(self, entries: list[Entry]) -> None:
        accepted = list(self._page.board.accept)
        for place, _, text in entries:
            accepted[place] = replace(accepted[place], reason=text)
        self._page.edit("Change reason", lambda board: replace(board, accept=tuple(accepted)))

    def _reveal(self) -> None:
        document = self._page.document
        for entry in (self._page.board.accept[place] for place in self.chosen_keys()[:1]):
            document.select([*map(Part.city, entry.cities), *map(Part.region, entry.regions)])
            document.reveal(sorted(document.selection))


_ROWS_AT_REST = 4
# Of the sidebar's height, while a finding is explained.
_SHARE = 0.56


class ProblemsPage(Page):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._folded = False
        self._fold = tool("Problems", lambda: self.fold_asked.emit(not self._folded), bold=True)
        self._fold.setAccessibleName("Fold the problems")
        self._filters = {
            s: self._switch(f"Show {SEVERITY_WORDS[s]}s", True) for s in SEVERITY_WORDS
        }
        for severity, switch in self._filters.items():
            switch.setIcon(severity_icon(severity))
        self._state = hint()
        self._state.setWordWrap(False)
        self._show_accepted = self._switch("Show accepted findings", False)
        self._mend = tool(
            "Mend slips", self._mend_safely, "Apply every fix that cannot change play."
        )
        self._less = tool("Less", self.make_room, "Close the explanation.")
        self._findings, self._accepted = FindingsView(self, "Problems"), AcceptedGrid(self)
        self._findings.chosen_changed.connect(self._fit)
        withdraw = button(
            "Report again", self._accepted.delete, about="Stop accepting the selected findings."
        )
        self._acceptances = stack(self._accepted, row(withdraw, None))
        switches = (*self._filters.values(), self._state, None, self._show_accepted)
        top = row(self._fold, *switches, self._mend, self._less)
        top.setSpacing(1)
        self.column.setSpacing(2)
        self.column.addLayout(top)
        self.column.addWidget(self._findings)
        self.column.addWidget(self._acceptances)
        document.checked.connect(self.schedule)

    def refresh(self) -> None:
        document, accepted = self.document, len(self.board.accept)
        counts = Counter(str(finding.severity) for finding in document.findings)
        for severity, switch in self._filters.items():
            switch.setText(f"{counts[severity]:,}")
            switch.setAccessibleDescription(counted(counts[severity], SEVERITY_WORDS[severity]))
            switch.setVisible(counts[severity] > 0)
        self._state.setText("Checking…" if document.checked_board is None else "None found.")
        self._state.setVisible(not document.findings)
        shown = [f for f in document.findings if self._filters[f.severity].isChecked()]
        hidden = f"{counted(len(document.findings), 'problem')} hidden by the switches above."
        self._findings.show_findings(shown, document.checked_board, hidden)
        document.scene.set_problems({} if self._folded else marks_of(shown))
        self._show_accepted.setText(f"{accepted} accepted")
        self._show_accepted.setChecked(self._show_accepted.isChecked() and accepted > 0)
        self._show_accepted.setVisible(accepted > 0 and not self._folded)
        if self._show_accepted.isChecked():
            self._accepted.refresh()
        self._fit()

    def unmark(self) -> None:
        self.document.scene.set_problems({})

    def set_folded(self, folded: bool) -> None:
        self._folded = folded
        self._fit()
        self.schedule()

    def make_room(self) -> None:
        self._findings.close_explanation()
        self._show_accepted.setChecked(False)

    def toggle_room(self) -> None:
        if self._findings.chosen is not None:
            self.make_room()
        elif self._findings.isVisible():
            self._findings.explain_first()

    def take_focus(self) -> None:
        (self._findings.list if self._findings.isVisible() else self._fold).setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.make_room()
        event.ignore()

    def _fit(self) -> None:
        findings, opened = self.document.findings, not self._folded
        accepted = opened and self._show_accepted.isChecked()
        explaining = opened and not accepted and self._findings.chosen is not None
        mendable = any(fix.safe for finding in findings for fix in finding.fixes)
        self._fold.setText("▾ Problems" if opened else "▸ Problems")
        self._mend.setVisible(opened and mendable and not explaining and not accepted)
        self._less.setVisible(explaining)
        self._acceptances.setVisible(accepted)
        self._findings.setVisible(opened and not accepted and bool(findings))
        line = max(self._findings.list.iconSize().height(), self.fontMetrics().height()) + 4
        whole = (self.parentWidget() or self).height()
        self._findings.setFixedHeight(
            max(int(whole * _SHARE), 10 * line) if explaining else _ROWS_AT_REST * line + 6
        )
        self._acceptances.setFixedHeight(10 * line)

    def _switch(self, name: str, on: bool) -> QToolButton:
        switch = tool("", self.schedule, name)
        switch.setCheckable(True)
        switch.setChecked(on)
        switch.setAccessibleName(name)
        switch.toggled.connect(self.schedule)
        return switch

    def _mend_safely(self) -> None:
        from mapkit.checks import apply_safe_fixes

        self.edit("Mend slips", lambda board: apply_safe_fixes(board).board)
