"""The rule that a form shows: its edits, its commonest blanks, and where each of its parts is."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from editor.board import Part
from editor.forms.field import GONE, Binding
from editor.forms.own_rule.lines import Lines, Option, Options, Row
from editor.panel_parts.defaults import fuels_anywhere
from editor.panel_parts.typed_values import whole
from editor.widgets import severity_icon
from editor.wording.own_rules import BLANKS
from mapkit.errors import EditError
from mapkit.model import Map, RuleUse
from mapkit.model.map import Changes
from mapkit.model.variants import with_changes
from mapkit.rules.edits import read_leniently, with_parameters
from mapkit.rules.own import drafts
from mapkit.rules.own.clauses import clauses_of
from mapkit.rules.own.problems import limit_passed
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own.sentence import Path
from mapkit.text.phrases import listed

_WITH_MORE = "With other changes to the rule"
# Where a blank has no value, and only adds one.
NOTHING = object()


class Draft:
    def __init__(self, binding: Binding, lines: Lines) -> None:
        self.binding, self.lines, self.document = binding, lines, binding.page.document
        # The map as the rule meets it: a variant's rule has that variant's links, deck and fuels.
        self.board = self.document.board
        self.use, self.rule = RuleUse(OwnRule.name), OwnRule()
        # By key, why a part of the file cannot be read.
        self.unread: dict[str, str] = {}
        # By path, the line and the widget that show a part of the rule.
        self.shown: dict[Path, tuple[Row, QWidget]] = {}
        self.numbers: dict[Path, QLineEdit] = {}
        # What the last edit did besides what was asked, and where it was made.
        self.news: tuple[Path, str] | None = None
        # The name of the blank that is to get the focus.
        self.next_blank = ""
        # The name of the blank whose places are being picked, and what takes them.
        self.picking = ""
        # Whether a click on a city then stands for its region.
        self.picks_regions = False
        self.takers: dict[str, Callable[[Part], None]] = {}
        # The name of the blank under which a group is being edited, and the group's.
        self.open_group = ("", "")

    def read(self) -> None:
        """Catch up with the map."""
        self.board = self.document.board
        if self.binding.owner and isinstance(changes := self.binding.owner.value, Changes):
            self.board = with_changes(self.board, replace(changes, renamed=()))
        if self.binding.value is not self.use:
            self.news = self.news if self.binding.value == self.use else None
            self._take(self.binding.value)

    def as_typed(self) -> OwnRule:
        """The rule with a number that is still being typed."""
        rule = self.rule
        for path, box in self.numbers.items():
            if box.isModified():
                with suppress(EditError):
                    rule = drafts.with_value(rule, path, whole(box.text().strip(), "That"))
        return rule

    def value(self, path: Path) -> Any:
        return drafts.value_at(self.rule, path)

    def set(self, path: Path, value: Any, merge: Hashable = None) -> bool:
        """One undo step, in which the rest of the rule is brought into line."""
        return self.change(path, lambda board: (board, value), merge)

    def change(
        self, path: Path, how: Callable[[Map], tuple[Map, Any]], merge: Hashable = None
    ) -> bool:
        """As `set`. `how` gives the value, and may change the map or raise `EditError`."""
        besides = ""

        def made(board: Map) -> tuple[Map, OwnRule]:
            nonlocal besides
            board, value = how(board)
            asked = drafts.with_value(self.rule, path, value)
            # Beside a part that cannot be read, there is no telling what fits.
            new = asked if self.unread else self._chosen(path, value)
            besides = _knock_on(asked, new)
            return board, new

        is_done = self.rewrite(f'Change "{BLANKS.get(str(path[0]), "Rule")}"', made, merge)
        self.news = (path, besides) if is_done and besides else None
        return is_done

    def rewrite(
        self, title: str, how: Callable[[Map], tuple[Map, OwnRule]], merge: Hashable = None
    ) -> bool:
        def change(board: Map, use: RuleUse) -> tuple[Map, RuleUse]:
            board, new = how(board)
            if (passed := limit_passed(new)) and not limit_passed(self.rule):
                raise EditError(str(passed.message))
            return board, with_parameters(use, self.rule, new)

        return self.edit(title, change, merge)

    def edit(
        self, title: str, how: Callable[[Map, RuleUse], tuple[Map, RuleUse]], merge: Hashable = None
    ) -> bool:
        def change(board: Map) -> Map:
            # Half-typed text must not reach a rule that has taken this one's place.
            if self.binding.get(board) != self.use:
                raise EditError(GONE)
            return self.binding.put(*how(board, self.binding.get(board)))

        is_done = self.binding.page.edit(f"{title} of {self.rule.label}", change, merge)
        if is_done:
            self._take(self.binding.value)
        return is_done

    def mark(self, path: Path, widget: QWidget) -> None:
        """A problem with this part of the rule goes beneath the current line."""
        self.shown.setdefault(path, (self.lines.row, widget))

    def nearest(self, path: Path) -> tuple[Row, QWidget]:
        return next(
            self.shown[path[:n]] for n in range(len(path), -1, -1) if path[:n] in self.shown
        )

    def _disturbs(self, path: Path, value: Any) -> bool:
        """Whether a choice would cost the rule its moment, its player, its card or an outcome."""
        asked, new = (
            drafts.with_value(self.rule, path, value),
            self._chosen(path, value),
        )
        return len(asked.then) != len(new.then) or any(
            getattr(asked, key) != getattr(new, key) for key in ("when", "who", "card")
        )

    def weighty(
        self,
        name: str,
        path: Path,
        options: Sequence[tuple[str, Any]],
        current: Any,
        act: Callable[[Any], object] | None = None,
        empty: str = "",
    ) -> None:
        """A blank on which others depend. What goes with the rule as it is comes first."""

        def sorted_out() -> Options:
            found: dict[str, list[Option]] = {"": [], _WITH_MORE: []}
            for title, value in options:
                found[_WITH_MORE if self._disturbs(path, value) else ""].append((title, value))
            return found

        blank = self.lines.blank(
            name, {"": options}, current, act or partial(self.set, path), empty
        )
        blank.sorter = sorted_out
        self.mark(path, blank)

    def choice(self, name: str, path: Path, titles: Mapping[Any, str]) -> None:
        value = self.value(path)
        options = {"": [(title, each) for each, title in titles.items()]}
        self.mark(path, self.lines.blank(name, options, value, partial(self.set, path), str(value)))

    def number(self, name: str, path: Path, unit: str = "", *, blank: str = "") -> None:
        """With `blank`, which then stands in grey, it may be left empty."""

        def enter(text: str) -> None:
            self.change(path, lambda b: (b, whole(text, "That") if text or not blank else None))

        value = self.value(path)
        box = self.lines.box(name, "" if value is None else str(value), enter, digits=4)
        box.setPlaceholderText(blank)
        self.numbers[path] = box
        self.mark(path, box)
        if unit:
            self.lines.words(unit)

    def several(
        self,
        name: str,
        path: Path,
        titles: Mapping[Any, str],
        empty: str,
        key: Callable[[Any], Any],
    ) -> None:
        """A chip for each value, and a list to add from. `key` gives a value's key in `titles`."""

        def without(old: Any) -> None:
            self.set(path, tuple(each for each in self.value(path) if each != old))

        values = self.value(path)
        for value in dict.fromkeys(values):
            title, known = titles.get(key(value), str(value)), key(value) in titles
            icon = None if known else severity_icon("error")
            self.lines.chip(f"Remove {title} from {name}", title, partial(without, value), icon)
        taken = set(map(key, values))
        others = {"": [(title, value) for value, title in titles.items() if value not in taken]}
        adder = self.lines.blank(
            f"Add to {name}",
            others,
            NOTHING,
            lambda new: self.set(path, (*self.value(path), new)),
            "add…" if values else empty,
        )
        self.mark(path, adder)

    def remover(self, name: str, act: Callable[[], object]) -> None:
        self.lines.button(f"Remove {name}", "×", act, last=True)

    def _chosen(self, path: Path, value: Any) -> OwnRule:
        return drafts.chosen(self.rule, path, value, fuels_anywhere(self.board))

    def _take(self, use: RuleUse) -> None:
        reading = read_leniently(use)
        if reading is not None and isinstance(reading.rule, OwnRule):
            self.use, self.rule, self.unread = use, reading.rule, reading.faults


def _knock_on(asked: OwnRule, new: OwnRule) -> str:
    keys = [key for key in BLANKS if getattr(asked, key) != getattr(new, key)]
    if asked.where and not any(getattr(asked.where, key) for key in asked.where.stated):
        # Only a gap has gone.
        keys = [key for key in keys if key != "where"]
    if len(new.then) < len(asked.then):
        return "What could not happen then has been taken out. Undo brings it back."
    if keys == ["where", "if_"] and len(clauses_of(new.if_)) > len(clauses_of(asked.if_)):
        return 'The places are now under "If": the rule is for players with a house there.'
    blanks = listed(f'"{BLANKS[key]}"' for key in keys)
    return f"{blanks} changed too, to go with that." if keys else ""
