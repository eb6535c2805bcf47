"""A link's cost as a cell, for every grid that lists links."""

from editor.panels.kit.cells import Cell
from mapkit.model import Connection

BAD_COST = "A cost is a whole number, 0 or more."


def cost_cell(link: Connection) -> Cell:
    return Cell(str(link.cost), fault="" if link.has_good_cost else BAD_COST)
