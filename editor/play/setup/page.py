"""The page on which a game is set up."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QHBoxLayout,
    QLabel,
    QSpinBox,
    QWidget,
)

from editor.board import BoardScene
from editor.play.autosave import kept_games
from editor.play.look import accented, caption, choice_button, type_of
from editor.play.setup.choices import AreaPicker, OptionFields, SeatRow
from editor.widgets import (
    Notice,
    button,
    hint,
    label,
    menu_button,
    row,
    scrolling,
    stack,
)
from editor.wording.findings import in_window, refusal_in_words
from mapkit.checks.playability.deck_rules import deck_findings
from mapkit.errors import MapkitError
from mapkit.game import PlayArea, Ruleset
from mapkit.game.area_needs import playable_areas
from mapkit.model import PLAYER_COUNTS, Map
from mapkit.play import Seat, area_of, ignored_rules, playable_counts, playable_rules
from mapkit.play.match import Match, Options
from mapkit.play.start import area_by_seed
from mapkit.text.phrases import counted, listed

_USUAL_PLAYERS = 4
_MOST_SEED = 2**31 - 1


class SetupPage(QWidget):
    # A `Match`.
    started = Signal(object)
    # The path of an autosaved game.
    resumed = Signal(object)

    def __init__(self, scene: BoardScene) -> None:
        super().__init__()
        self._board = Map()
        self._rules: Ruleset | None = None
        self._area: PlayArea | None = None
        # Until the players pick an area, the seed does.
        self._picked = False
        self.title, self._area_words, self._house_rules = label(), label(), hint()
        self.title.setFont(type_of(22, bold=True))
        self.counts = QButtonGroup(self)
        for count in PLAYER_COUNTS:
            choice = choice_button(str(count), 40)
            choice.setAccessibleName(f"{count} players")
            choice.setChecked(count == _USUAL_PLAYERS)
            self.counts.addButton(choice, count)
        self.rows = [SeatRow(number) for number in range(max(PLAYER_COUNTS))]
        self.fields, self.picker = OptionFields(), AreaPicker(scene)
        self.seed = QSpinBox(maximum=_MOST_SEED)
        self.seed.setToolTip("The same seed deals the same cards")
        self.seed.setAccessibleName("Seed")
        self.fields.lines.addRow("Seed", self.seed)
        self.hide_money = QCheckBox("Hide money, for play round one screen")
        self.problem = Notice("error")
        self.problem.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.start = button("Start the game", self._start)
        self.start.setFont(type_of(15, bold=True))
        self.start.setMinimumHeight(38)
        self.start.setAutoDefault(True)
        accented(self.start)
        self.resume = menu_button("Resume", self._kept, "Resume a game")
        self.resume.setMinimumHeight(38)
        self.shuffle = button("Another", self._draw_another, "Another play area")
        self._lay_out()
        self.counts.idClicked.connect(self._review)
        self.fields.changed.connect(self._review)
        self.picker.changed.connect(self._keep_area)
        self.seed.valueChanged.connect(self._draw_area)
        for seat in self.rows:
            seat.changed.connect(self._judge)

    @property
    def seats(self) -> list[Seat]:
        return [seat.seat for seat in self.rows[: self.counts.checkedId()]]

    def begin(self, board: Map, options: Options, seats: Sequence[Seat] = ()) -> None:
        """For a new game, with a new seed."""
        for seat_row, seat in zip(self.rows, seats, strict=False):
            seat_row.set_seat(seat)
        if seats:
            self.counts.button(len(seats)).setChecked(True)
        self._picked = False
        self.seed.setValue(secrets.randbelow(1_000_000))
        self.resume.setVisible(bool(kept_games()))
        self._show_map(board, options)
        self.start.setFocus()

    def follow(self, board: Map) -> None:
        """The map may have been edited."""
        if board != self._board:
            self._show_map(board, self.fields.options)
        elif self._rules is not None:
            self._judge()

    def _lay_out(self) -> None:
        column = stack(
            self.title,
            _section("PLAYERS"),
            row(*self.counts.buttons(), None),
            *self.rows,
            _section("PLAY AREA"),
            area_line := row(self._area_words, self.shuffle),
            _section("OPTIONS"),
            self.fields,
            self.hide_money,
            self._house_rules,
            self.problem,
            None,
        )
        area_line.setStretch(0, 1)
        buttons = row(self.start, self.resume)
        buttons.setStretch(0, 1)
        side = stack(scrolling(column), buttons)
        side.setFixedWidth(390)
        across = QHBoxLayout(self)
        across.setContentsMargins(14, 10, 8, 10)
        across.setSpacing(14)
        across.addWidget(side)
        across.addWidget(self.picker, 1)

    def _show_map(self, board: Map, options: Options) -> None:
        self._board = board
        self.title.setText(board.name or "Untitled map")
        self.fields.show_options(board, options)
        self._review()

    def _review(self) -> None:
        """The map, an option or the number of players has changed."""
        played, self._rules = self._board, None
        try:
            played = self.fields.options.on(played)
            counts = playable_counts(played)
            for count in PLAYER_COUNTS:
                self.counts.button(count).setEnabled(count in counts or not counts)
            if counts:
                nearest = min(counts, key=lambda count: abs(count - self.counts.checkedId()))
                self.counts.button(nearest).setChecked(True)
            self._rules = playable_rules(played, self.counts.checkedId())
        except MapkitError as error:
            self.problem.say(refusal_in_words(error))
        for number, seat in enumerate(self.rows):
            seat.setVisible(number < self.counts.checkedId())
        ignored = ignored_rules(played) if self._rules else []
        notes = [f"The table ignores house rules: {' '.join(ignored)}"] if ignored else []
        if self._rules:
            notes += [in_window(finding.text) for finding in deck_findings(played)]
        self._house_rules.setText(" ".join(notes))
        self._house_rules.setVisible(bool(notes))
        self.picker.board_scene.set_map(played)
        if self.picker.fitted:
            self.picker.fit()
        self.picker.show_choice(self._rules, self.picker.chosen)
        self._judge()
        self._picked &= self._area is not None
        self._draw_area()

    def _draw_area(self) -> None:
        if self._rules is not None and not self._picked:
            self._show_area(area_by_seed(self._rules, self.seed.value()))

    def _draw_another(self) -> None:
        if self._rules is not None:
            areas = playable_areas(self._rules)
            self._show_area(areas[areas.index(self._area) - 1 if self._area in areas else 0])
            self._picked = True

    def _show_area(self, area: PlayArea) -> None:
        self.picker.show_choice(self._rules, list(area.zones or area.cities))
        self._judge()

    def _keep_area(self) -> None:
        self._picked = True
        self._judge()

    def _judge(self) -> None:
        rules, self._area = self._rules, None
        self.shuffle.setEnabled(rules is not None)
        if rules is None:
            self.start.setEnabled(False)
            self._area_words.setText("")
            return
        chosen, by_zones = self.picker.chosen, rules.cities_in_play is None
        names = " · ".join(chosen) if by_zones and chosen else counted(len(chosen), "city")
        what = "a region" if by_zones else "a city"
        required = rules.area_limits.required_places()
        must = f" {listed(required, most=6)} must be in play." if required else ""
        self._area_words.setText(f"{names}. Click {what} to take it in or out.{must}")
        try:
            self._area = area_of(rules, chosen)
            if len({seat.name for seat in self.seats}) < len(self.seats):
                raise MapkitError("Two players have the same name.")
        except MapkitError as error:
            self.problem.say(str(error))
        else:
            self.problem.say("")
        # Only now: a button that is disabled even for a moment loses the focus.
        self.start.setEnabled(not self.problem.text())

    def _kept(self) -> Iterator[tuple[str, Callable[[], object]]]:
        return ((title, partial(self.resumed.emit, path)) for path, title in kept_games())

    def _start(self) -> None:
        if self._rules is not None:
            options, seed = self.fields.options, self.seed.value()
            self.started.emit(Match.start(self._rules, self.seats, seed, self._area, options))


def _section(title: str) -> QLabel:
    made = caption(title)
    made.setContentsMargins(0, 12, 0, 0)
    return made
