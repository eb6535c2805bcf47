"""The rules panel, with the rule sheet that results."""

from collections.abc import Sequence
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
from mapkit.text import Key

_SHEET = "Rule sheet"


class RulesPage(FormPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        binding, field = Binding.of_map(self).key("rules"), record_schema(Map).fields["rules"]
        self._rules = RulesEditor(binding, field, of_variant=False)
        top = row(self._rules.add, self._rules.invent, None, copy_button("the rules", self._copy))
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
        if (place := place_of_rule(finding, self.board.rules, self.board)) is not None:
            self._rules.open_rule(place, finding)

    def go_to(self, place: object) -> None:
        """A rule, by its place in the map's list."""
        self._tabs.bar.setCurrentIndex(0)
        if isinstance(place, int):
            self._rules.open_rule(place)

    def _copy(self, other: Map) -> None:
        self.edit(f"Copy the rules of {other.name}", lambda board: copy_rules(board, other))


def place_of_rule(finding: Finding, uses: Sequence[RuleUse], board: Map) -> int | None:
    """Which of some rules a finding is about."""
    said = list(finding.text.parts())
    # The first that it names: a clash names two.
    titles = (part for part in said if isinstance(part, str) and not isinstance(part, Key))
    named = ([n for n, use in enumerate(uses) if use.title == title] for title in titles if title)
    places = (
        [n for n, use in enumerate(uses) if finding.about.endswith(f"{use.name}: {use.title}")]
        or [n for n, use in enumerate(uses) if use.name == rule_name(finding)]
        or next(filter(None, named), [])
    )
    # Of several with that name, the one that is at fault.
    return min(places, key=lambda n: not _has_fault(uses[n], board), default=None)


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
