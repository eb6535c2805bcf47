"""Which panels a map needs beside it, to be played with the base game's pieces."""

from collections.abc import Iterator, Mapping, Sequence

from editor.printing.markets import Track, heap_panel, market_panels, table_panel
from editor.printing.panel import Panel, reminder_panels
from editor.printing.tracks import city_track, order_track
from mapkit.game import Ruleset
from mapkit.model import PLAYER_COUNTS, Map
from mapkit.rules import entry_costs, fixtures, played_rules, rulesets, sentence_of
from mapkit.text.phrases import listed

# Rules that take more letters than this are only named, which leaves the room to the map.
_MOST_LETTERS = 400

Reminder = tuple[str, str]


def reminders(board: Map) -> list[Reminder]:
    """The figures that players look up during a game, each after its title."""
    notes = [(str(f.title), str(f.note or "")) for f in fixtures(board) if not (f.fuel or f.table)]
    if entry_costs(board):
        notes.append(("Entry costs", "The figure with a + is what a path pays to enter a city"))
    return notes


def wordings(board: Map) -> Iterator[list[Reminder]]:
    """What the board could say, from the fullest to the least."""
    notes = reminders(board)
    told = {title for title, _ in notes}
    if rules := [rule for rule in played_rules(board) if str(rule.heading) not in told]:
        whole = [(str(rule.heading), str(sentence_of(rule, board)).rstrip(".")) for rule in rules]
        if sum(len(title + sentence) for title, sentence in whole) <= _MOST_LETTERS:
            yield [*notes, *whole]
        yield [*notes, ("On the rule sheet", listed(dict.fromkeys(r.heading for r in rules)))]
    yield notes


_FILL_HINT = "At the start, put a token on each place that has a mark in it."


def panels_of(board: Map, room: float, notes: Sequence[Reminder]) -> list[list[Panel]]:
    """For each panel, the shapes that it can take in a band that is `room` wide."""
    counts = tuple(n for n in PLAYER_COUNTS if n in board.players) or PLAYER_COUNTS
    tables, room = rulesets(board, counts), room - 6
    panels = [*_markets(tables[counts[0]], room), *_resupplies(tables), *_fixtures(board, room)]
    # Two players may be joined by a dummy.
    places = max(*counts, 3)
    shapes = [*([panel] for panel in panels), city_track(tables, room), order_track(places)]
    return [*shapes, reminder_panels(notes, room)] if notes else shapes


def _fixtures(board: Map, room: float) -> Iterator[Panel]:
    for fixture in fixtures(board):
        title, note = str(fixture.title), str(fixture.note or "")
        fuel, prices, start = (
            board.fuel_table.find(fixture.fuel or ""),
            fixture.prices,
            fixture.start,
        )
        table = [[str(cell) for cell in row] for row in fixture.table]
        if fuel and prices:
            yield from market_panels(title, note, [Track(fuel, prices, start)], room)
        elif fuel:
            yield heap_panel(title, note, fuel)
        if table:
            yield table_panel(title, "" if fuel else note, table)


def _markets(rules: Ruleset, room: float) -> Iterator[Panel]:
    for market in rules.markets:
        tracks = map(Track, rules.fuel_table, market.tracks, market.start)
        title = f"{market.name or 'Fuel'} market"
        yield from market_panels(title, _FILL_HINT, [t for t in tracks if t.prices], room)


def _resupplies(tables: Mapping[int, Ruleset]) -> Iterator[Panel]:
    first = next(iter(tables.values()))
    for index, market in enumerate(first.markets):
        columns = [rules.markets[index].resupply for rules in tables.values()]
        # A game that never leaves Step 1 has one figure where others have three.
        if alike := all(len(set(steps)) == 1 for steps in columns):
            columns = [steps[:1] for steps in columns]
        sold = {n: fuel for n, fuel in enumerate(first.fuel_table) if market.tracks[n]}
        rows = [
            [str(fuel.title), *("/".join(str(step[n]) for step in steps) for steps in columns)]
            for n, fuel in sold.items()
        ]
        if rows:
            yield table_panel(
                f"{market.name} resupply" if market.name else "Resupply",
                "each round" if alike else "in Steps 1/2/3",
                [["", *(f"{count} players" for count in tables)], *rows],
                list(sold.values()),
            )
