"""A person plays from the set-up page to the ranking, by the widgets alone."""

import pytest
from PySide6.QtWidgets import QLabel

from mapkit.game import Build, Buy, Discard, Offer, Run, ranking
from mapkit.play.match import load_match
from tests.editor.play.sitting import click, open_window, shipped, type_in


@pytest.mark.parametrize(
    ("board", "players"), [("germany", 3), ("japan", 4), ("korea", 6), ("benelux", 5), ("china", 5)]
)
def test_a_person_plays_a_whole_game(qtbot, mapkit_home, board, players):
    sitter = open_window(qtbot, lambda: shipped(board))
    setup = sitter.window.setup
    # Painting is a third of the time, and one game covers it.
    sitter.window.setUpdatesEnabled(board == "korea")
    sitter.window.set_up()
    click(setup.counts.button(players))
    type_in(setup.rows[0].name, "Ann")
    type_in(setup.seed, 3)
    click(setup.start)

    taken = sitter.play_to_the_end()

    state, result = sitter.state, sitter.table.result
    assert not state.stalled
    assert {Offer, Discard, Buy, Build, Run} <= set(map(type, taken))
    assert len(taken) == sum(turn.seat == 0 for turn in sitter.line.turns)
    names, winner = sitter.session.match.names, ranking(state)[0]
    assert result.isVisible() and result.headline.text() == f"{names[winner.seat]} wins"
    first_line = [result.standings.itemAtPosition(1, n).widget() for n in (0, 2, 3, 4, 5)]
    assert list(map(QLabel.text, first_line)) == list(
        map(str, (1, names[winner.seat], *winner[2:]))
    )
    ann = state.players[0]
    ends = [(plot.series[0][0], plot.series[0][-1]) for plot in result.plots]
    assert ends == [
        (0, len(ann.cities)),
        (0, sum(plant.powers for plant in ann.plants)),
        (50, ann.money),
    ]
    assert len(result.plots[0].series[0]) == state.round + 1

    sitter.window.close()
    (autosave,) = (mapkit_home / "games").iterdir()
    assert load_match(autosave).game.log == sitter.session.game.log
