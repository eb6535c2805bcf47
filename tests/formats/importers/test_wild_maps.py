import json

import pytest

from mapkit.formats.import_options import ImportOptions
from mapkit.formats.loader import open_files
from mapkit.formats.mapfile import map_text, parse_map
from tests.formats.samples import marked
from tests.shared import shared


def wild(*names, **options):
    paths = (shared("wild-maps", name) for name in names)
    return open_files(*paths, options=ImportOptions(**options))


def test_all_ten_are_read_whole():
    expected = json.loads(shared("wild-maps", "expected.json").read_text(encoding="utf-8"))
    assert len(expected) == 10
    for name, facts in expected.items():
        board, _ = wild(name)
        counts = (len(board.cities), len(board.regions), len(board.links))
        assert counts == (facts["cities"], facts["regions"], facts["connections"]), name
        assert {remark.kind for remark in board.source.remarks} <= {"one-sided-link"}, name
        # One file writes its free links as 0.1, which the validator explains.
        odd = {link.cost for link in board.connections if not link.has_good_cost}
        assert odd == ({"0.1"} if name.startswith("STEP") else set()), name
        assert all(city.name in marked(board, city.place()) for city in board.cities), name
        assert parse_map(map_text(board)) == board, name


def test_the_mistakes_are_still_there():
    board, _ = wild("tomwetjens-germany.yaml")
    twice = [k for k in board.connections if k.ends == {"Regensburg", "Nürnberg"}]
    assert sorted(marked(board, link.place(2)) for link in twice) == ["12", "18"]

    board, _ = wild("STEP-tw-travelling_costs.json")
    strays = {end for link in board.connections for end in link.ends} - set(board.city_named)
    assert strays == {"boise", "oklahoma_city", "san_diego", "dalla", "kansan_city", "santa-fe"}
    assert board.source.remarks == ()

    board, _ = wild("mathewmariani-map_canada.xml")
    assert [remark.cities for remark in board.source.remarks] == [
        ("Lethbridge", "Vancouver"),
        ("Yorkton", "Brandon"),
        ("Winnipeg", "Brandon"),
    ]
    assert (board.city_named["Lethbridge"].region, len(board.connections)) == (None, 47)


def test_a_list_of_links_joins_its_list_of_cities():
    board, _ = wild("grnt426-germany_connections.txt", "grnt426-germany_cities.txt")
    assert (len(board.cities), len(board.regions), len(board.links)) == (42, 6, 83)


@pytest.mark.parametrize(("fields", "regions"), [({}, 4), ({"region": "region"}, 3)])
def test_colours_or_countries_can_be_the_regions(fields, regions):
    board, notes = wild("rkdarst-benelux.yaml", fields=fields)
    assert len(board.regions) == regions
    assert any("--field region=" in note for note in notes) == (not fields)
