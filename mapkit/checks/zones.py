"""The cities of each zone."""

from mapkit.model import Map
from mapkit.rules import zones_of


def zone_members(board: Map) -> dict[str, list[str]]:
    return {
        zone: [city for region in regions for city in board.members.get(region, ())]
        for zone, regions in zones_of(board).items()
    }
