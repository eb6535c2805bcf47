import pytest

from mapkit.errors import FileError
from mapkit.formats.mapfile import load_map
from tests.formats.samples import HOMES, LINKS, homes_of, links_of, opened, plain_links

GERMANY = load_map("germany")
LINK_TABLE = "from,to,cost\n" + "".join(f"{a},{b},{cost}\n" for a, b, cost in LINKS)
TWO_COLUMNS = "North,South\nAden,Köln\nBrill,New York\n"


def sheet(rows):
    return "".join(",".join(row) + "\n" for row in rows)


def german_regions():
    """Under names that give no hint."""
    members = [[c.name for c in GERMANY.cities if c.region == r.name] for r in GERMANY.regions]
    return [[f"Land of {cities[0]}", *cities] for cities in members]


@pytest.mark.parametrize("above", ["", "Our map,\n,\n", "Regions\n", "Cities\n"])
def test_each_column_is_a_region(above, tmp_path):
    board, notes = opened(tmp_path, "m.csv", f"{above}{TWO_COLUMNS}\n{LINK_TABLE}")
    assert (homes_of(board), links_of(board)) == (HOMES, plain_links(LINKS))
    assert any("Took 2 columns for regions" in note for note in notes)


def test_a_board_of_the_usual_size_needs_no_telling_names(tmp_path):
    regions = german_regions()
    board, _ = opened(tmp_path, "m.csv", sheet(zip(*regions, strict=True)))
    assert homes_of(board) == {city: name for name, *cities in regions for city in cities}


def test_columns_may_differ_in_length_and_stand_apart(tmp_path):
    board, _ = opened(tmp_path, "m.csv", ",Hills,,Coast\n,Aden,,Köln\n,,,York\n")
    assert homes_of(board) == {"Aden": "Hills", "Köln": "Coast", "York": "Coast"}


def test_a_row_for_each_region_is_not_taken_for_columns(tmp_path):
    with pytest.raises(FileError, match="cannot tell what these columns hold"):
        opened(tmp_path, "m.csv", sheet(german_regions()))


def test_regions_with_their_colours_are_not_columns_of_cities(tmp_path):
    text = f"Regions\nNorth,red\nSouth,blue\nEast,green\n{LINK_TABLE}"
    board, _ = opened(tmp_path, "m.csv", text)
    assert [region.name for region in board.regions] == ["North", "South", "East"]
