"""A list of rules. Each shows its sentence, and opens to a form made from its parameters."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from editor.forms.field import GONE, Binding, Editor
from editor.forms.own_rule.form import OwnRuleForm
from editor.forms.record import Form, other_fields
from editor.forms.rule_catalogue import INVENT, Catalogue, Entry
from editor.panel_parts.containers import Fold, scroll_to
from editor.widgets import Notice, button, clear, hint, label, row, stack, tip, tool
from editor.wording.keys import words
from editor.wording.own_rules import with_gaps
from mapkit.checks import Finding
from mapkit.errors import EditError
from mapkit.formats.schema import Field
from mapkit.formats.yaml_writer import inline
from mapkit.model import Map, RuleUse
from mapkit.model.locks import is_rule_locked, lock_name, with_lock
from mapkit.model.nodes import plain_key
from mapkit.model.settings import BASE_FUEL, overlay
from mapkit.rules import CATALOGUE, read_rules, rule_use, sentence_of
from mapkit.rules.catalogue.split_market import SplitMarket
from mapkit.rules.display import summary_of
from mapkit.rules.edits import (
    Reading,
    dropping_too,
    halves,
    read_leniently,
    split_fuel,
    with_parameter,
    without_other_places,
)
from mapkit.rules.loader import rule_class
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own_copies import as_own_rules
from mapkit.rules.ready_made import ReadyMade, add_own_rule, add_ready_made
from mapkit.text.message import Rewording
from mapkit.text.phrases import did_you_mean

_COPY = "Make it my own, to change it freely"


class RuleForm(QWidget):
    """`binding` holds a `RuleUse`. The form is for rules of that one's name."""

    def __init__(self, binding: Binding, *, bare: bool = False) -> None:
        """A `bare` form has no labels, for a page that says what it is."""
        super().__init__()
        self._binding, self._name = binding, binding.value.name
        self._kind = rule_class(self._name)
        fields = other_fields(self._kind) if self._kind else []
        self._form = Form(fields, self._parameter, bare=bare and len(fields) == 1)
        self._errors, self._doubts = Notice("error"), Notice("warning")
        stack(self._errors, self._doubts, self._form, into=self)
        if self._kind is not None and not fields and (column := self.layout()):
            column.addWidget(hint("This rule has nothing to fill in."))

    def refresh(self) -> None:
        board, use = self._binding.page.board, self._binding.value
        reading = read_leniently(use)
        if reading is None:
            written = f" It is kept as written: {inline(use.parameters)[:200]}"
            self._errors.say(
                f'Mapkit has no rule named "{use.name}".{did_you_mean(use.name, CATALOGUE)}'
                + written * bool(use.parameters.pairs)
            )
            return
        faults, errors, doubts = dict(reading.faults), [], []
        for problem in reading.rule.problems(board):
            key = plain_key(str(problem.path[0])) if problem.path else ""
            message = problem.message.words(Rewording({}, self._label))
            if problem.kind == "doubtful":
                doubts.append(message)
            elif key in self._form.rows:
                faults.setdefault(key, message)
            else:
                errors.append(message)
        self._errors.say(" ".join(errors))
        self._doubts.say(" ".join(doubts))
        self._form.refresh(faults)

    def _label(self, key: str) -> str:
        return words(key) if key in self._form.rows else key

    def _parameter(self, key: str) -> Binding:
        def get(board: Map) -> Any:
            return getattr(self._reading(self._binding.get(board)).rule, key)

        def put(board: Map, value: Any) -> Map:
            use = self._binding.get(board)
            if value == get(board) and key not in self._reading(use).faults:
                return board
            return self._binding.put(board, with_parameter(use, key, value))

        return Binding(self._binding.page, key.replace("_", " "), get, put)

    def _reading(self, use: RuleUse) -> Reading:
        if use.name != self._name or (reading := read_leniently(use)) is None:
            raise EditError(GONE)
        return reading


class RuleCard(Fold):
    def __init__(
        self, binding: Binding, remove: Callable[[], None], copy: Callable[[], None]
    ) -> None:
        self._binding, self._name = binding, binding.value.name
        self.is_own = rule_class(self._name) is OwnRule
        self._cross = tool("×", remove)
        build = partial(OwnRuleForm if self.is_own else RuleForm, binding)
        super().__init__("", build, self._cross)
        # The rule as it was last shown.
        self.use: RuleUse = binding.value
        self._sentence = label()
        self._sentence.setStyleSheet("background: #20808080; border-radius: 4px; padding: 5px;")
        self._copy = button(_COPY, copy, about="It plays the same until you change it.")
        self.column.addWidget(self._sentence)
        self._lock = QCheckBox("Locked for the tuner")
        self._lock.setToolTip(tip("The tuner leaves this rule alone. It changes nothing in play."))
        self._lock.clicked.connect(self._set_lock)
        self.column.addLayout(row(self._copy, None))
        self.column.addWidget(self._lock)
        self.toggled.connect(self._toggled)

    @property
    def heading(self) -> str:
        kind = rule_class(self._name)
        return (self.use.title if self.is_own else "") or (kind.title if kind else self._name)

    def refresh(self) -> None:
        self.use = self._binding.value
        board, reading = self._binding.page.board, read_leniently(self.use)
        if reading is None:
            sentence, note = "", "unknown"
        elif reading.faults or any(p.kind == "invalid" for p in reading.rule.problems(board)):
            # An official rule's sentence cannot show its gaps.
            has_words = self.is_own and not reading.faults
            whole = (
                sentence_of(reading.rule, board) if has_words else summary_of(type(reading.rule))
            )
            sentence, note = with_gaps(whole), "unfinished"
        else:
            # A map often has the same rule once for each family of decks.
            family = getattr(reading.rule, "deck", None)
            sentence = str(sentence_of(reading.rule, board))
            note = f"{family} decks" if family else ""
        self.set_title(self.heading, note or "locked" * is_rule_locked(board, self.use))
        self._cross.setAccessibleName(f"Remove {self.heading}")
        self._cross.setToolTip(tip(f"Remove {self.heading}"))
        self._sentence.setText(sentence)
        self._sentence.setAccessibleName(f"Sentence of {self.heading}")
        self._sentence.setAccessibleDescription(sentence)
        # The form of an own rule shows it where it stays in sight.
        self._sentence.setVisible(bool(sentence) and not (self.is_own and self.is_open))
        is_sound = self.is_open and reading is not None and not reading.faults
        self._copy.setVisible(bool(is_sound and reading and as_own_rules(reading.rule, board)))
        self._lock.setVisible(self.is_open)
        self._lock.setAccessibleName(f"Lock {self.heading}")
        self._lock.setChecked(is_rule_locked(board, self.use))
        if self.is_open and isinstance(self.content, RuleForm | OwnRuleForm):
            self.content.refresh()

    def _set_lock(self, locked: bool) -> None:
        def change(board: Map) -> Map:
            use = self._binding.get(board)
            return with_lock(
                with_lock(board, "rules", use.name, False), "rules", lock_name(use), locked
            )

        self._binding.page.edit(f"{'Lock' if locked else 'Unlock'} {self.heading}", change)

    def _toggled(self, opened: bool) -> None:
        # Beneath the form, which is built only now.
        self.column.removeWidget(self._lock)
        self.column.addWidget(self._lock)
        self.refresh()
        if opened and self.is_own:
            QTimer.singleShot(30, self, partial(scroll_to, self))

    def attend(self, finding: Finding | None) -> None:
        """Open, and turn to the blank at fault, or to the first that is to be filled."""
        self.set_open(True)
        QTimer.singleShot(30, self, partial(scroll_to, self))
        if isinstance(self.content, OwnRuleForm):
            self.content.take_focus(finding)
        else:
            self.take_focus()


class RulesEditor(Editor):
    """One rule is open at a time."""

    def __init__(self, binding: Binding, field: Field, *, of_variant: bool = True) -> None:
        """The map's own list leaves it to its page to place the buttons `add` and `invent`."""
        super().__init__(binding, field)
        self._of_variant = of_variant
        self._cards: list[RuleCard] = []
        self._holder = QVBoxLayout()
        self._holder.setSpacing(8)
        self.add = button("Add a rule…", self._choose)
        self.invent = button(INVENT, partial(self._append, OwnRule))
        self._none = hint(
            "No special rules. Invent one, or add a ready-made one or an official board's."
        )
        if of_variant:
            self.column.addLayout(row(self.add, self.invent, None))
        self.column.addWidget(self._none)
        self.column.addLayout(self._holder)
        # Room to scroll the last rule to the top, clear of the problems that come and go.
        self._tail = QWidget()
        self._tail.setFixedHeight(18 * self.fontMetrics().lineSpacing())
        self._tail.hide()
        self.column.addWidget(self._tail)

    def refresh(self) -> None:
        uses = self.binding.value
        if [use.name for use in uses] != [card.use.name for card in self._cards]:
            opened = [card.use for card in self._cards if card.is_open]
            clear(self._holder)
            self._cards = [self._card(place) for place in range(len(uses))]
            for old in opened:
                alike = [
                    c for c in self._cards if (c.use.name, c.use.title) == (old.name, old.title)
                ]
                for card in sorted(alike, key=lambda card: card.use != old)[:1]:
                    card.set_open(True)
        self._none.setVisible(not uses)
        for card in self._cards:
            card.refresh()
        self._make_room()

    def _make_room(self) -> None:
        self._tail.setVisible(any(card.is_open and card.is_own for card in self._cards[-1:]))

    def open_rule(self, place: int, finding: Finding | None = None) -> None:
        self.refresh()
        # New cards would be shown only later, and until then could not take the focus.
        self._cards[place].show()
        self._cards[place].attend(finding)

    def _card(self, place: int) -> RuleCard:
        remove, copy = partial(self._remove, place), partial(self._make_own, place)
        card = RuleCard(self.binding.item(place), remove, copy)
        card.toggled.connect(partial(self._close_others, place))
        self._holder.addWidget(card)
        return card

    def _close_others(self, place: int, opened: bool) -> None:
        for other, card in enumerate(self._cards):
            if opened and other != place:
                card.set_open(False)
        self._make_room()

    def _remove(self, place: int) -> None:
        self.add.setFocus()
        title = f"Remove the rule {self._cards[place].heading}"

        def change(board: Map) -> Map:
            old, name = self.binding.get(board), lock_name(self.binding.item(place).get(board))
            board = self.binding.put(board, (*old[:place], *old[place + 1 :]))
            left = map(lock_name, (*board.rules, *(use for c in board.changes for use in c.rules)))
            return board if name in left else with_lock(board, "rules", name, False)

        self.binding.page.edit(title, change)

    def _choose(self) -> None:
        readings = map(read_leniently, self.binding.value)
        dialog = Catalogue(self, [reading.rule for reading in readings if reading])
        dialog.chosen.connect(self._append)
        dialog.copy_chosen.connect(self._append_copy)
        dialog.open()

    def _append(self, entry: Entry) -> None:
        page, title, end = self.binding.page, f"Add the rule {entry.title}", len(self.binding.value)
        if isinstance(entry, ReadyMade):
            is_done = page.edit(title, partial(self._with_ready_made, entry))
        elif entry is OwnRule:
            is_done = page.edit(INVENT, partial(self._with_own, [OwnRule(title="New rule")], end))
        elif entry is SplitMarket and not self._of_variant:
            is_done = page.edit(title, split_fuel)
        else:
            use = RuleUse(entry.name)
            if entry is SplitMarket:
                # Nobody should have to type two whole markets in.
                use = rule_use(halves(overlay(BASE_FUEL, page.board.fuel)))
            is_done = self.binding.change(lambda old: (*old, use), title)
        if is_done:
            self.open_rule(-1)

    def _append_copy(self, example: Map) -> None:
        board, end = self.binding.page.board, len(self.binding.value)
        (rule,) = read_rules(example)
        copies = (without_other_places(copy, board) for copy in as_own_rules(rule, example))
        change = partial(self._with_own, list(copies), end)
        if self.binding.page.edit(f"Add a copy of {rule.label}", change):
            self.open_rule(end)

    def _make_own(self, place: int) -> None:
        def change(board: Map) -> Map:
            old = self.binding.item(place).get(board)
            reading = read_leniently(old)
            if reading is None or not (copies := as_own_rules(reading.rule, board)):
                raise EditError(GONE)
            board = self._with_own(copies, place, board)
            if self._of_variant:
                return board
            return dropping_too(board, old, board.rules[place : place + len(copies)])

        if self.binding.page.edit(f"Make {self._cards[place].heading} my own", change):
            self.open_rule(place)

    def _with_own(self, rules: Sequence[OwnRule], place: int, board: Map) -> Map:
        """With these in place of one entry of the list, or after the last."""
        old = self.binding.get(board)
        # A variant's rules are played together with the map's.
        beside = (*board.rules, *old) if self._of_variant else old
        for rule in rules:
            beside = add_own_rule(replace(board, rules=beside), rule).rules
        return self.binding.put(board, (*old[:place], *beside[-len(rules) :], *old[place + 1 :]))

    def _with_ready_made(self, ready: ReadyMade, board: Map) -> Map:
        if ready.plant is not None:
            # The plant goes into the deck of whichever has the rule: the map or the variant.
            owner = self.binding.owner or Binding.of_map(self.binding.page)
            holder = owner.get(board)
            played = replace(board, deck=holder.deck or board.deck, rules=())
            board = owner.put(board, replace(holder, deck=add_ready_made(played, ready).deck))
        return self._with_own([ready.rule], len(self.binding.get(board)), board)
