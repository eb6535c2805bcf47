"""Works out the regions, from their names, their colours or both."""

import re
from collections import Counter
from collections.abc import Sequence

from mapkit.formats.importers.draft import Draft, Entry
from mapkit.formats.importers.references import Directory, commonest_spellings
from mapkit.formats.importers.vocabulary import folded
from mapkit.limits import MAX_REGIONS
from mapkit.model.map import Region
from mapkit.model.nodes import Pairs, Scalar
from mapkit.model.records import Origin
from mapkit.text import msg

_USUAL_SIZES = range(5, 10)
_HEX = re.compile(r"#([0-9a-f]{6})(?:[0-9a-f]{2})?|#([0-9a-f]{3})")
# Softened, as befits land on a board.
COLORS = {
    "red": "#d9776a",
    "orange": "#ee9d55",
    "yellow": "#e6c455",
    "green": "#7fb069",
    "cyan": "#5dc6d0",
    "teal": "#4fa89c",
    "blue": "#6d9fd1",
    "purple": "#a888c4",
    "violet": "#b58fd9",
    "pink": "#e39bbd",
    "brown": "#b98d62",
    "grey": "#9aa3ad",
    "gray": "#9aa3ad",
}


def regions_of(
    draft: Draft, cities: Sequence[Entry]
) -> tuple[tuple[Region, ...], list[Scalar | None]]:
    """The regions, and each city's."""
    role = _grouping_role(draft, cities)
    entries = list(draft.regions)
    stated = (city.values[role] for city in cities if role in city.values)
    directory = Directory(entries or commonest_spellings(stated))
    homes = [directory.name(city.values[role]) if role in city.values else None for city in cities]
    directory.note_loose_matches(draft)
    firsts: dict[str, Entry] = {}
    for city, home in zip(cities, homes, strict=True):
        if home is not None:
            firsts.setdefault(home.text, Entry({**city.values, "name": home}))
    if not entries:
        entries = [Entry({"name": first.name}) for first in firsts.values()]
    # Colours that differ within a region are not the region's.
    by_city = firsts if _colors_follow(cities, role) else {}
    return tuple(_region(entry, by_city.get(entry.name.text)) for entry in entries), homes


def _grouping_role(draft: Draft, cities: Sequence[Entry]) -> str:
    names, colors = _sizes(cities, "region"), _sizes(cities, "color")
    if draft.regions and not names:
        return "color"
    if not 1 < len(colors) <= MAX_REGIONS or draft.regions or "region" in draft.options.fields:
        return "region"
    if not names:
        draft.note(msg("Took the cities' colours for their regions."))
        return "color"
    if _colors_follow(cities, "region"):
        return "region"
    by_color = _usual(colors) > _usual(names)
    draft.note(
        msg(
            "Colours group the cities in {colors} and regions in {regions}. Took the {taken}, "
            "whose groups are nearer to seven cities. --field region=KEY settles it.",
            colors=len(colors),
            regions=len(names),
            taken=msg("colours") if by_color else msg("regions"),
        )
    )
    return "color" if by_color else "region"


def _sizes(cities: Sequence[Entry], role: str) -> Counter[str]:
    return Counter(city.values[role].text for city in cities if role in city.values)


def _usual(sizes: Counter[str]) -> int:
    return sum(size for size in sizes.values() if size in _USUAL_SIZES)


def _colors_follow(cities: Sequence[Entry], role: str) -> bool:
    both = [city.values for city in cities if role in city.values and "color" in city.values]
    pairs = {(values[role].text, values["color"].text) for values in both}
    is_default = len(pairs) > 1 and len({color for _, color in pairs}) == 1
    return len(pairs) == len({name for name, _ in pairs}) and not is_default


def _region(entry: Entry, member: Entry | None) -> Region:
    name = entry.name
    stated = entry.values.get("color") or (member.values.get("color") if member else None)
    color = _color((stated or name).text)
    node = Pairs(((Scalar("color"), stated),) if stated else (), name.place)
    return Region(name.text, color, origin=Origin(node, name.place))


def _color(text: str) -> str | None:
    if match := _HEX.fullmatch(text.strip().lower()):
        return "#" + (match[1] or "".join(digit * 2 for digit in match[2]))
    return COLORS.get(folded(text))
