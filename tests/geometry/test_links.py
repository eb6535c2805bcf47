import pytest

from mapkit import geometry as g
from tests.geometry.boards import scattered, sketch

CORNERS = {"A": (0, 0), "B": (200, 200), "C": (200, 0), "D": (0, 200)}


def crossed(board):
    return [crossing.at for crossing in g.crossings(board, g.stated_positions(board))]


def test_diagonals_cross_in_the_middle():
    assert crossed(sketch(CORNERS, [("A", "B", 1), ("C", "D", 1), ("A", "C", 1)])) == [(100, 100)]


def test_a_bend_can_avoid_a_crossing():
    assert not crossed(sketch(CORNERS, [("A", "B", 1, ((300, -100),)), ("C", "D", 1)]))


def test_bent_links_from_one_city_can_cross():
    assert crossed(sketch(CORNERS, [("A", "B", 1), ("A", "C", 1, ((0, 150),))]))


def test_a_triangulation_has_no_crossing():
    assert not crossed(scattered(60))


@pytest.mark.parametrize(("y", "found"), [(18, ["C"]), (19, [])])
def test_a_pipe_that_touches_a_third_disc(y, found):
    board = sketch({"A": (0, 0), "B": (200, 0), "C": (100, y)}, [("A", "B", 1)])
    assert [p.city for p in g.links_through_cities(board, g.stated_positions(board))] == found


@pytest.mark.parametrize(("share", "at"), [(0, (0, 0)), (0.5, (30, 20)), (1, (30, 70))])
def test_shares_and_points_of_a_bent_path_agree(share, at):
    path = [(0, 0), (30, 0), (30, 70)]
    assert g.point_along(path, share) == at
    assert g.share_along(path, at) == pytest.approx(share)
