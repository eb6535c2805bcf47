"""The explore and compare panels."""

from dataclasses import replace

import networkx as nx
import pytest
from shapely import box

from editor.board import Part
from editor.board.tags import tag_size
from editor.panels.compare import figures_of
from mapkit.checks.compare import compare
from mapkit.formats.mapfile import load_map
from mapkit.geometry import Box
from mapkit.model import edits
from tests.editor.panels.hands import settle
from tests.editor.panels.samples import SMALL


@pytest.fixture
def marked(monkeypatch):
    """What was last put on a document's board, by the kind of mark."""

    def watch(hands):
        marks = {}
        for kind in ("dimmed", "tags", "route"):
            monkeypatch.setattr(
                hands.document.scene, f"set_{kind}", lambda new, k=kind: marks.update({k: new})
            )
        return marks

    return watch


def test_stepping_through_the_play_areas(docked, marked):
    hands = docked("germany")
    marks, seen = marked(hands), []
    hands.open("explore")
    hands.choose("Players", "2 players")
    hands.wait()
    for _ in range(14):
        seen.append(frozenset(hands.board.city_named.keys() - marks["dimmed"]))
        hands.click("Next play area")
    assert (len(set(seen)), seen[-1]) == (13, seen[0])
    assert all(len(s) == 21 and nx.is_connected(hands.board.graph.subgraph(s)) for s in seen)

    hands.tab("Cheapest costs")
    hands.choose("From", "Kassel")
    cheapest = nx.single_source_dijkstra_path_length(hands.board.graph, "Kassel", weight="cost")
    assert marks["tags"] == {city: str(n) for city, n in cheapest.items() if city != "Kassel"}
    hands.click_row("Cheapest costs", "München")
    assert nx.path_weight(hands.board.graph, marks["route"], "cost") == cheapest["München"]
    hands.click("Only within the chosen play area")
    assert not marks["tags"].keys() & marks["dimmed"]
    hands.open("regions")
    assert not any(marks.values())


def test_costs_follow_edits_the_rules_and_a_whole_network(docked, marked):
    hands = docked(SMALL + "rules:\n  - path-cap: {cost: 25}\n")
    marks = marked(hands)
    hands.document.select([Part.city("Aden")])
    hands.open("explore")
    hands.tab("Cheapest costs")
    assert marks["tags"] == {"Brill": "8", "Corby": "20", "Dover": "25"}
    hands.document.select([Part.city("Aden"), Part.city("Dover")])
    hands.document.edit("Reprice", lambda board: edits.connect(board, "Aden", "Brill", 2))
    hands.wait()
    assert marks["tags"] == {"Brill": "2", "Corby": "9"}


def test_an_area_that_cannot_be_played_says_why(docked):
    hands = docked(SMALL)
    hands.open("explore")
    hands.choose("Players", "3 players")
    hands.wait()
    assert hands.notices() == "It has 4 cities, and needs 17 to end the game."


def test_differences_are_drawn_and_can_be_taken_over(docked):
    germany = load_map("germany")
    board = edits.remove_cities(edits.connect(germany, "Kiel", "Rostock", 9), ["Passau"])
    hands = docked(edits.connect(board, "Kassel", "Hannover", 5))
    hands.open("compare")
    scene = hands.document.scene
    figures = figures_of(compare(hands.board, germany), germany, scene)
    assert {part: f.arguments[0] for (kind, part), f in figures.items() if kind == "tag"} == {
        Part.link("Kiel", "Rostock"): "−",
        Part.link("Kassel", "Hannover"): "→ 15",
        Part.city("Passau"): "+ Passau",
    }
    assert ("outline", Part.link("Passau", "München")) in figures
    shown = len(scene.items())
    hands.open("regions")
    assert shown - len(scene.items()) == len(figures)
    hands.open("compare")
    hands.click_row("Differences", "costs 5")
    hands.click("Make the cost 15, as in Germany")
    hands.wait()
    assert (len(hands.rows("Differences")), hands.document.undo_stack.count()) == (2, 1)


def test_comparing_with_a_file(docked, tmp_path):
    hands, path = docked(SMALL), tmp_path / "older.yaml"
    hands.open("compare")
    path.write_text(SMALL.replace("Brill, 8", "Brill, 7"))
    hands.will_choose(path)
    hands.click("File")
    hands.wait()
    assert "costs 8, but 7" in hands.rows("Differences")[0][0]
    path.write_bytes(b"\0\1\2")
    hands.choose("Compare with", "older.yaml")
    settle()
    assert "older.yaml" in hands.notices()


def test_a_copy_is_compared_with_its_board_and_no_tag_hides_a_name(docked):
    germany = load_map("germany")
    board = replace(germany, name="Mine", source=None)
    for name in ("Essen", "Kassel", "Fulda", "Halle", "Hamburg", "Mannheim"):
        board = edits.rename_city(board, name, f"{name}e")
    for link in board.connections[::7]:
        board = edits.connect(board, link.a, link.b, link.cost + 1)
    hands = docked(board)
    hands.open("problems")
    hands.click_row("Problems", "looks like a copy")
    hands.click("Go to Compare")
    assert hands.sidebar.current == "compare"
    hands.open("compare")
    assert len(hands.rows("Differences")) == 18
    scene = hands.document.scene
    figures = figures_of(compare(board, germany), germany, scene)
    tags = [
        Box.around(f.at, tag_size(*f.arguments[:2])) for k, f in figures.items() if k[0] == "tag"
    ]
    # The name is lettered this far inside its plate.
    names = [box(*plate.grown(-2)) for plate in scene.plan.plates.values()]
    assert len(tags) == 18
    assert not any(box(*tag).intersects(name) for tag in tags for name in names)
