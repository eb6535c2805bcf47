from dataclasses import replace

from mapkit.checks import check_map
from mapkit.formats.deckfile import deck_of
from mapkit.formats.mapfile import load_map
from mapkit.rules import read_rules
from tests.editor.window import romania


def fuels(board):
    """The window writes a new fuel's looks out, and the shipped file leaves them to Mapkit."""
    return [
        (f.name, f.color, f.shape, replace(f.track, color=None, shape=None))
        for f in board.fuel_table
    ]


def test_romanias_five_rules_are_built_in_the_window(desks, tmp_path):
    desk = desks()
    hands = romania.open_bare(desk, tmp_path)
    hands.without_checks()
    romania.add_fuels(hands)
    romania.change_plants(hands)
    romania.start_river_power(desk, hands)
    romania.finish_river_power(hands)
    romania.search_for(hands, "opens")
    romania.add_late_region(desk, hands)
    romania.add_linking_bonus(desk, hands)
    hands.focus("Remove Sibiu from Where")
    desk.key("N", "Ctrl+S")
    built, shipped = load_map(tmp_path / "romania.yaml"), load_map(romania.SHIPPED)
    assert read_rules(built) == read_rules(shipped) and len(built.rules) == 3
    assert built.cities == shipped.cities
    assert built.groups == shipped.groups and fuels(built) == fuels(shipped)
    assert deck_of(built).plants == deck_of(shipped).plants
    assert [found for found in check_map(built) if found.severity != "info"] == []
