"""Two maps, with the second told in the first one's names."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from mapkit.checks.compare.matching import match_cities, match_groups
from mapkit.checks.slips import as_meant
from mapkit.formats.shipped import is_shipped
from mapkit.model import Map
from mapkit.model.references import follow_renames


@dataclass(frozen=True)
class Pairing:
    ours: Map
    # With our names for the cities and regions that both have.
    theirs: Map
    # What messages call the other map.
    title: str
    # From our names to the other map's own.
    cities: Mapping[str, str]
    regions: Mapping[str, str]


def pair_up(board: Map, other: Map) -> Pairing:
    ours, theirs = as_meant(board), as_meant(other)
    tells_apart = theirs.name != ours.name or (theirs.file and is_shipped(theirs.file))
    title = (theirs.name if tells_apart else "") or theirs.file or "Map B"
    cities = match_cities(ours, theirs)
    regions = match_groups(ours.members, theirs.members, cities)
    to_city = _our_names(cities, theirs.city_named, ours.city_named, title)
    to_region = _our_names(regions, theirs.region_named, ours.region_named, title)
    renamed = replace(
        follow_renames(follow_renames(theirs, "cities", to_city), "regions", to_region),
        cities=tuple(
            replace(c, name=to_city[c.name], region=to_region.get(c.region or "", c.region))
            for c in theirs.city_named.values()
        ),
        regions=tuple(replace(r, name=to_region[r.name]) for r in theirs.region_named.values()),
    )
    return Pairing(ours, renamed, title, cities, regions)


def _our_names(
    pairs: Mapping[str, str], theirs: Collection[str], ours: Collection[str], title: str
) -> dict[str, str]:
    """What only they have keeps its name, unless we use that name for something else."""
    names = {name: f"{name} ({title})" if name in ours else name for name in theirs}
    return names | {their: our for our, their in pairs.items()}
