"""The whole form: its sections from top to bottom, and its problems beside their blanks."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from editor.forms.field import Binding
from editor.forms.own_rule.conditions import show_conditions
from editor.forms.own_rule.draft import Draft
from editor.forms.own_rule.lines import Lines
from editor.forms.own_rule.outcomes import show_outcomes
from editor.forms.own_rule.places import Places, parts_named, show_count
from editor.forms.own_rule.sheet_words import SheetWords
from editor.forms.value_text import value_of
from editor.panel_parts.containers import scroll_into_view
from editor.panel_parts.defaults import fuels_anywhere
from editor.panel_parts.highlight import Highlight
from editor.widgets import stack
from editor.wording import own_rules as words
from editor.wording.findings import in_window
from mapkit.checks import Finding
from mapkit.formats.schema import record_schema
from mapkit.formats.yaml_writer import inline
from mapkit.model import Map, RuleUse
from mapkit.model.nodes import Pairs, child, is_user_key
from mapkit.model.records import parts
from mapkit.rules.edits import retitled, with_parameter
from mapkit.rules.fuel_words import with_fuel_keys
from mapkit.rules.own import drafts
from mapkit.rules.own.problems import limit_passed
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own.sentence import Path
from mapkit.rules.own.vocabulary import Card
from mapkit.rules.rule import Problem
from mapkit.text import Key, Message


class OwnRuleForm(QWidget):
    """`binding` holds the `RuleUse` of an own rule."""

    def __init__(self, binding: Binding) -> None:
        super().__init__()
        self._lines = Lines(words.BLANKS["who"])
        self._draft = Draft(binding, self._lines)
        self._document = binding.page.document
        self.highlight = Highlight(self._document.scene, self)
        self._sheet = SheetWords(self._draft)
        self._sheet.hide()
        self._lines.typed.connect(self._sheet.refresh)
        binding.page.column.addWidget(self._sheet)
        self.destroyed.connect(self._sheet.deleteLater)
        stack(self._lines, into=self).setContentsMargins(0, 2, 0, 6)
        # What the validator last said of the rule, beyond the problems of its make-up.
        self._findings: list[Finding] = []
        self._document.picking_changed.connect(self._picking_changed)
        self._document.checked.connect(self._checked)

    def refresh(self) -> None:
        draft, lines = self._draft, self._lines
        draft.read()
        draft.shown, draft.takers, draft.numbers = {}, {}, {}
        passed = limit_passed(draft.rule)
        lines.begin()
        for keys, show in self._sections():
            if unread := [key for key in keys if key in draft.unread]:
                for key in unread:
                    self._show_as_written(key, draft.unread[key])
            elif passed and passed.path[0] == keys[0] != "card":
                self._show_as_written(keys[0], "")
            else:
                show()
        self._show_problems()
        lines.end()
        if draft.picking and draft.picking not in draft.takers:
            self._document.stop_picking()
        self._sheet.refresh()
        self.highlight.show(parts_named(draft.rule, draft.board) if self.isVisible() else ())
        if name := draft.next_blank:
            draft.next_blank = ""
            shown = (each for each in self.findChildren(QWidget) if each.isVisibleTo(self))
            self._focus(next((each for each in shown if each.accessibleName() == name), None))

    def take_focus(self, finding: Finding | None = None) -> None:
        """Give the keyboard to the blank that a finding is about, or else to the first gap."""
        problems, said = list(self._problems()), list(finding.text.parts()) if finding else []
        paths = [problem.path for problem in problems if problem.message in said]
        if finding is not None:
            paths += [finding.parameter] * bool(finding.parameter)
        if finding is not None or self._draft.rule.then:
            paths += [*((key,) for key in self._draft.unread), *(each.path for each in problems)]
        self._focus(self._draft.nearest(paths[0] if paths else ())[1])

    def showEvent(self, event: QShowEvent) -> None:
        self._sheet.show()
        self._draft.binding.page.schedule()

    def hideEvent(self, event: QHideEvent) -> None:
        self._sheet.hide()
        self.highlight.show(())
        if self._draft.picking:
            self._document.stop_picking()

    def _focus(self, widget: QWidget | None) -> None:
        if widget is not None:
            widget.setFocus()
            if isinstance(widget, QLineEdit):
                widget.selectAll()
            QTimer.singleShot(40, widget, partial(scroll_into_view, widget))

    def _checked(self) -> None:
        if self.isVisible() and self._own_findings() != self._findings:
            self._draft.binding.page.schedule()

    def _own_findings(self) -> list[Finding]:
        document, key = self._document, self._draft.rule.key
        if document.checked_board is not document.board:
            # Until the next check, so that the lines do not jump twice for one edit.
            return self._findings
        known = {problem.message for problem in self._problems()}
        own = (found for found in document.findings if f": {found.about}".endswith(f": {key}"))
        return [found for found in own if not any(part in known for part in _messages(found))]

    def _picking_changed(self) -> None:
        if not self._document.picking and self._draft.picking:
            self._draft.picking = ""
            self._draft.binding.page.schedule()

    def _sections(self) -> list[tuple[tuple[str, ...], Callable[[], None]]]:
        return [
            (("title", "text"), self._show_title),
            (("when", "once"), self._show_moment),
            (("who", "of"), self._show_who),
            (("where",), self._show_where),
            (("if_",), partial(show_conditions, self._draft)),
            (("then",), partial(show_outcomes, self._draft)),
            (("card",), self._show_card),
        ]

    def _show_title(self) -> None:
        draft = self._draft

        def enter(title: str) -> None:
            draft.edit("Change the name", lambda board, use: retitled(board, use, title))

        self._lines.line(words.BLANKS["title"])
        draft.mark((), self._lines.box("Name of the rule", draft.rule.title, enter))

    def _show_moment(self) -> None:
        draft, rule, titles = self._draft, self._draft.rule, dict(words.MOMENTS)
        if rule.is_auctioned:
            titles |= {"always": words.CARD_OWNED, "card-drawn": words.CARD_BOUGHT}
        elif rule.card:
            del titles["always"]
        if rule.card and rule.moment != "set-up":
            del titles["set-up"]
        self._lines.line(words.BLANKS["when"])
        options = [(title, when) for when, title in titles.items()]
        draft.weighty(words.BLANKS["when"], ("when",), options, rule.moment)
        if rule.once or drafts.may_recur(rule):
            draft.choice(words.BLANKS["once"], ("once",), words.HOW_OFTEN)

    def _show_who(self) -> None:
        draft, rule, name = self._draft, self._draft.rule, words.BLANKS["who"]
        usual = replace(rule, who=None).for_whom
        titles = words.WHO | ({usual: words.CARD_OWNER} if rule.is_auctioned else {})
        options = [
            (title, who)
            for who, title in titles.items()
            if who == rule.for_whom or drafts.may_be_for(rule, who)
        ]

        def choose(who: Any) -> None:
            new = replace(draft.rule, who=None if who == usual else who)
            of = new.of if who in ("most", "fewest") else None
            draft.rewrite(f'Change "{name}"', lambda board: (board, replace(new, of=of)))

        self._lines.line(name)
        draft.mark(("who",), self._lines.blank(name, {"": options}, rule.for_whom, choose))
        if rule.who in ("most", "fewest") or rule.of:
            show_count(draft, name, ("of",))

    def _show_where(self) -> None:
        rule, name = self._draft.rule, words.BLANKS["where"]
        keys = drafts.where_keys(rule)
        if keys or (rule.where and rule.where.stated):
            self._lines.line(name)
            Places(self._draft, name, ("where",), keys, needed=rule.moment == "linking").show()

    def _show_card(self) -> None:
        draft, rule, lines, name = self._draft, self._draft.rule, self._lines, words.BLANKS["card"]
        card = rule.drawn_card
        cards = [
            (t, kind and replace(card or Card(), kind=kind)) for kind, t in words.CARDS.items()
        ]
        lines.line(name)
        draft.weighty(name, ("card",), cards, card)
        if card is None:
            return
        lines.line(depth=1)
        lines.words("It counts")
        draft.choice("Card: from when", ("card", "from_step"), words.CARD_STEPS)
        if rule.is_auctioned:
            lines.line(depth=1)
            lines.words("Bids start at")
            draft.number("Card: lowest bid", ("card", "lowest_bid"), "Elektro")
        if rule.is_auctioned or card.on_plant:
            lines.line(depth=1)
            draft.choice("Card: where it lies", ("card", "on_plant"), words.CARD_LIES)
        if card.copies != 1 or (rule.moment == "card-drawn" and not rule.is_auctioned):
            lines.line(depth=1)
            lines.words("The pile has")
            draft.number("Card: copies", ("card", "copies"), "of them")

    def _show_as_written(self, key: str, cause: str) -> None:
        """A part that the blanks cannot show is kept as text, which may be corrected or cleared."""
        draft, lines, name = self._draft, self._lines, words.BLANKS[key]
        field = record_schema(OwnRule).fields[key]

        def change(text: str, board: Map, use: RuleUse) -> tuple[Map, RuleUse]:
            value = value_of(field.schema, text, name) if text else field.default
            return board, with_parameter(use, key, value)

        def enter(text: str) -> None:
            draft.edit(f'Change "{name}"', partial(change, text))

        lines.line(name)
        written = inline(child(draft.use.parameters, key) or Pairs())
        draft.mark((key,), lines.box(f"{name}, as written", written, enter))
        lines.button(f"Clear {name}", "×", partial(enter, ""), last=True)
        if key == "title":
            draft.mark((), draft.shown[key,][1])
        if cause:
            advice = "It is kept as written: correct it here, or clear it and choose anew."
            lines.notice(lines.row, "error", f"{cause} {advice}")

    def _problems(self) -> Iterator[Problem]:
        draft = self._draft
        if draft.unread:
            # With a part missing, the others would seem to be at fault.
            return
        for problem in with_fuel_keys(draft.rule, fuels_anywhere(draft.board)).problems(
            draft.board
        ):
            yield problem._replace(path=self._blank_for(problem))

    def _blank_for(self, problem: Problem) -> Path:
        """An outcome that lacks its places is mended under "Where"."""
        path = problem.path
        if path[:1] != ("then",) or len(path) != 3 or Key("where") not in problem.message.parts():
            return path
        own = self._draft.rule.then[int(path[1])].where
        return ("where",) if own is None else (*path[:2], "where")

    def _show_problems(self) -> None:
        draft, lines, rule = self._draft, self._lines, self._draft.rule
        first = lines.rows[0]
        draft.shown.setdefault((), (first, first.widgets[0]))
        for _, widget in draft.shown.values():
            widget.setAccessibleDescription("")
        self._findings = self._own_findings()
        faults: list[tuple[Path, str, Message]] = [
            *(
                (p.path, "warning" if p.kind == "doubtful" else "error", p.message)
                for p in self._problems()
            ),
            *((found.parameter, found.severity, found.text) for found in self._findings),
        ]
        for path, severity, message in dict.fromkeys(faults):
            row, widget = draft.nearest(path)
            text = in_window(message).removeprefix(f'"{rule.label}": ')
            lines.notice(row, severity, text)
            widget.setAccessibleDescription(text)
        if draft.news:
            lines.notice(draft.nearest(draft.news[0])[0], "info", draft.news[1])
        strays = [
            f"{key.text}: {inline(value)[:60]}"
            for part in parts(rule)
            for key, value in part.extra
            if not is_user_key(key.text)
        ]
        if strays:
            kept = "; ".join(strays[:6])
            lines.notice(
                first, "error", f"Mapkit has no use for this, and keeps it as written: {kept}"
            )
        if not draft.unread and not limit_passed(rule) and (strays or drafts.fitted(rule) != rule):
            lines.line()
            mend = partial(
                draft.rewrite, "Tidy the words", lambda b: (b, drafts.tidied(draft.rule))
            )
            lines.button("Take out what does not fit", "Take out what does not fit", mend)


def _messages(finding: Finding) -> Iterator[Message]:
    return (part for part in finding.text.parts() if isinstance(part, Message))
