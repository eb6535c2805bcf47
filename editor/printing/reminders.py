"""What the printed board says of the map's special rules."""

from collections.abc import Iterator

from mapkit.model import Map
from mapkit.rules import entry_costs, fixtures, played_rules, sentence_of
from mapkit.wording import listed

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
