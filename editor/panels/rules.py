"""The rules panel, with the rule sheet that results."""

from html import escape

from PySide6.QtWidgets import QTextBrowser

from editor.document import Document
from editor.forms.field import Binding
from editor.forms.rules_editor import RulesEditor
from editor.panel_parts.choosers import copy_button
from editor.panel_parts.containers import Tabs
from editor.panels.form_page import FormPage
from editor.widgets import row, scrolling, stack
from editor.wording.findings import rule_name
from mapkit.checks import Finding
from mapkit.errors import MapkitError
from mapkit.formats.schema import record_schema
from mapkit.model import Map, RuleUse
from mapkit.rules.edits import copy_rules, read_leniently
from mapkit.rules.sheet import Section, rule_sheet

_SHEET = "Rule sheet"


class RulesPage(FormPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        binding, field = Binding.of_map(self).key("rules"), record_schema(Map).fields["rules"]
        self._rules = RulesEditor(binding, field, of_variant=False)
        top = row(self._rules.add, None, copy_button("the rules", self._copy))
        self._sheet = QTextBrowser()
        self._sheet.setTabChangesFocus(True)
        self._sheet.setAccessibleName(_SHEET)
        views = {
            "Special rules": stack(top, scrolling(stack(self._rules, None))),
            _SHEET: self._sheet,
        }
        self._tabs = Tabs("Views of the rules", views)
        self._tabs.turned.connect(self.refresh)
        self.column.addWidget(self._tabs)

    def refresh(self) -> None:
        if self._tabs.title != _SHEET:
            self._rules.refresh()
            return
        scrolled = self._sheet.verticalScrollBar().value()
        try:
            self._sheet.setHtml("".join(map(_html, rule_sheet(self.board))))
        except MapkitError as error:
            self._sheet.setPlainText(str(error))
        self._sheet.verticalScrollBar().setValue(scrolled)

    def attend(self, finding: Finding) -> None:
        self._tabs.bar.setCurrentIndex(0)
        rules = self.board.rules
        if places := [n for n, use in enumerate(rules) if use.name == rule_name(finding)]:
            # Of several with that name, the one that is at fault.
            faulty = (n for n in places if _has_fault(rules[n], self.board))
            self._rules.open_rule(next(faulty, places[0]))

    def _copy(self, other: Map) -> None:
        self.edit(f"Copy the rules of {other.name}", lambda board: copy_rules(board, other))


def _has_fault(use: RuleUse, board: Map) -> bool:
    reading = read_leniently(use)
    return reading is None or bool(reading.faults or [*reading.rule.problems(board)])


def _html(section: Section) -> str:
    rows = "".join(
        f"<tr>{''.join(f'<td align=center>{escape(cell)}</td>' for cell in line)}</tr>"
        for line in section.table
    )
    table = f'<table width="100%" cellpadding="2">{rows}</table>' if rows else ""
    return f"<h4>{escape(section.title)}</h4><p>{escape(' '.join(section.sentences))}</p>{table}"
