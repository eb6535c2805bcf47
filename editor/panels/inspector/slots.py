"""The slots of the selected cities."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtWidgets import QWidget

from editor.panels.kit.cells import Cell, Entry
from editor.panels.kit.grid import Grid
from editor.panels.kit.page import Page
from editor.panels.kit.parsing import whole, wholes_text
from editor.widgets import button, menu_button, row, stack
from mapkit.model import City, Map
from mapkit.model.bulk_edits import put_cities, slot_fields
from mapkit.model.settings import BASE_SLOTS, STEPS

Slots = list[list[int]]
_PRESETS = (
    ("Usual", BASE_SLOTS, STEPS),
    ("Two open at once", (10, 10, 20), (1, 1, 3)),
    ("Small", (10, 15), (1, 2)),
    ("Small and late", (15, 20), (2, 3)),
)
_PRICE_RISE = 5


def slots_of(city: City) -> Slots:
    """The price and the Step of each slot, also where a broken city lacks a Step."""
    steps = city.slot_steps[: len(city.slot_prices)]
    return [list(slot) for slot in zip_longest(city.slot_prices, steps, fillvalue=STEPS[-1])]


class SlotsEditor(QWidget):
    """Where the cities differ, a cell says so. An edit changes only that cell of each."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._page = page
        self._names: list[str] = []
        self._grid = Grid("Slots", ("Price", "Opens in Step"), fitted=True)
        self._grid.title_rows(lambda slot: f"Slot {slot + 1}")
        self._grid.entered.connect(self._set_cells)
        self._remove = button(
            "Remove", partial(self._change, "Remove slot", _shorter), "Remove slot"
        )
        add = button("Add slot", partial(self._change, "Add slot", _longer))
        presets = menu_button("Set to", self._presets, "Set slots to")
        stack(self._grid, row(add, self._remove, presets), into=self)

    def show_cities(self, cities: Sequence[City]) -> None:
        self._names = [city.name for city in cities]
        kinds = [slots_of(city) for city in {(c.slots, c.opens): c for c in cities}.values()]
        usual = slots_of(City(""))

        def cell(slot: int, column: int) -> Cell:
            values = {slots[slot][column] if slot < len(slots) else None for slots in kinds}
            if len(values) > 1:
                return Cell(placeholder="various")
            (value,) = values
            return Cell(str(value), changed=slot >= len(usual) or value != usual[slot][column])

        most = max(map(len, kinds))
        self._grid.show_rows(range(most), cell)
        self._remove.setEnabled(most > 1)

    def _set_cells(self, entries: list[Entry]) -> None:
        def change(slots: Slots) -> Slots:
            for slot, column, text in entries:
                if slot < len(slots):
                    slots[slot][column] = whole(text, ("A price", "A Step")[column])
            return slots

        self._change("Change slots", change)

    def _presets(self) -> Iterator[tuple[str, Callable[[], object]]]:
        for title, prices, steps in _PRESETS:
            slots = [list(slot) for slot in zip(prices, steps, strict=True)]
            yield (
                f"{title}: {wholes_text(prices)} from Steps {wholes_text(steps)}",
                partial(self._change, "Change slots", partial(_instead, slots)),
            )

    def _change(self, title: str, change: Callable[[Slots], Slots]) -> None:
        def changed(board: Map) -> Map:
            fields = {}
            for name in board.city_named.keys() & self._names:
                slots = change(slots_of(board.city_named[name]))
                fields[name] = slot_fields([s[0] for s in slots], [s[1] for s in slots])
            return put_cities(board, fields)

        self._page.edit(title, changed)


def _longer(slots: Slots) -> Slots:
    price, step = slots[-1] if slots else (BASE_SLOTS[0] - _PRICE_RISE, 0)
    return [*slots, [price + _PRICE_RISE, min(step + 1, STEPS[-1])]]


def _shorter(slots: Slots) -> Slots:
    return slots[:-1] or slots


def _instead(new: Slots, old: Slots) -> Slots:
    return new
