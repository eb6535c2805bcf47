"""Hands each file to its importer, and makes a map of the draft, with the mistakes left in."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from mapkit.errors import FileError
from mapkit.formats.file_types import FILE_TYPES, File
from mapkit.formats.import_options import ImportOptions, Role
from mapkit.formats.importers.draft import Draft, Entry, Link
from mapkit.formats.importers.numbers import cost_of
from mapkit.formats.importers.positions import board_positions
from mapkit.formats.importers.references import Directory, commonest_spellings
from mapkit.formats.importers.regions import regions_of
from mapkit.formats.importers.vocabulary import POSITION_ROLES, folded
from mapkit.formats.mapfile import require_map_size
from mapkit.formats.reader_messages import Note, error_at
from mapkit.model.map import City, Connection, Map, Point
from mapkit.model.nodes import Items, Node, Pairs, Scalar, entries
from mapkit.model.records import Origin
from mapkit.text import msg, paragraph, quoted
from mapkit.text.phrases import closest

# Such as "Aden: Brill 8".
_CITY_WITH_LINKS = re.compile(r"[^:]+: *[^:/\d]+ \d+")
# In a plain list, fewer mirrored links than this are slips, not the file's habit.
_FEWEST_MIRRORED = 3
_MOST_UNREAD_NOTES = 3


def import_files(files: Sequence[File], options: ImportOptions) -> tuple[Map, tuple[Note, ...]]:
    """One map from all the files, and notes on how they were read."""
    draft = _filled(Draft(options), files)
    if draft.own_map is not None and len(files) == 1:
        return draft.own_map, ()
    if draft.needs_names:
        # "New York Boston 3" can be split once the names further on are known.
        draft = _filled(Draft(options, known=draft.names()), files)
    return _assemble(draft, files[0].name), tuple(draft.notes)


def _filled(draft: Draft, files: Sequence[File]) -> Draft:
    for file in files:
        import_module(FILE_TYPES[file.file_type].module, __package__).read(draft, file)
    return draft


def _assemble(draft: Draft, file: str) -> Map:
    """The map is called after `file`, unless the draft has a title."""
    first = draft.parts[0]
    for role, key in draft.options.fields.items():
        if folded(key) not in draft.keys_used:
            cause = msg(
                'There is no header or key "{key}" to take for --field {role}.',
                key=key,
                role=Role(role),
            )
            raise FileError(cause, first.file)
    if draft.options.part and not draft.had_parts:
        draft.note(msg("This holds only one map, so --part chose nothing."), first.file)
    if not draft.links:
        _refuse_lost_links(draft)
    _tell_namesakes_apart(draft)
    entries = _merged_cities(draft)
    ends = (end for link in draft.links for end in (link.a, link.b))
    directory = Directory(entries or commonest_spellings(ends))
    if any(not city.passing for city in draft.cities):
        directory.allow_numbers(draft)
    links = [k._replace(a=directory.name(k.a), b=directory.name(k.b)) for k in draft.links]
    directory.note_loose_matches(draft)
    declared = {entry.name.text for entry in entries}
    both_ways = _lists_both_ways(links, declared)
    if all(city.passing and "region" not in city.values for city in draft.cities) and not (
        both_ways and declared
    ):
        entries += _cities_of_links(links, declared)
        draft.note(msg("There is no list of cities, so each name in a link is a city."))
    links = _join_mirrors(draft, links, {entry.name.text for entry in entries}, both_ways)
    regions, homes = regions_of(draft, entries)
    places = board_positions(draft, entries, links)
    _note_unread(draft)
    board = Map(
        name=draft.title or _title_of(file),
        regions=regions,
        cities=tuple(map(_city, entries, homes, places)),
        connections=tuple(map(_connection, links)),
        source=replace(first, remarks=tuple(draft.remarks), parts=tuple(draft.parts)),
    )
    require_map_size(board)
    return _onto(draft.own_map, board) if draft.own_map else board


def _refuse_lost_links(draft: Draft) -> None:
    """For a draft with no link. Links show as values that name other cities again and again."""
    for key, remark in draft.lost_links[:1]:
        if key:
            cause = msg('No link could be read, so all of "{key}" would be left out.', key=key)
        else:
            cause = msg('No link could be read, so all of "the list" would be left out.')
        raise error_at(paragraph(cause, remark.text), remark.place, draft.file)
    lists = [
        cell
        for city in draft.cities
        for cell in city.values.values()
        if _CITY_WITH_LINKS.match(cell.text)
    ]
    if 2 * len(lists) > len(draft.cities):
        cause = msg(
            'No link could be read: "{cell}" would be a name, its links left out.',
            cell=lists[0].text,
        )
        advice = msg('Write a line such as "Aden: Brill 8, Corby 3" for each city, in a .txt file.')
        raise error_at(paragraph(cause, advice), lists[0])
    # The longest word stands for a name, however the file sets it off from a cost.
    names = {
        max(_words(name), key=len, default="") for c in draft.cities for name in (c.name, c.code)
    }
    mentions: defaultdict[str, int] = defaultdict(int)
    for file, key, value, owner in draft.unused:
        own = set(_words(owner))
        mentions[key] += sum(word in names and word not in own for word in _words(value))
        if mentions[key] >= max(2, len(draft.cities) / 2):
            what = quoted(key) if key else msg("rows that fit no table")
            cause = msg(
                "No link could be read, but cities are named in {what}, which would be left out. "
                'Call a list of links "links" and a city\'s own "neighbours", or name their '
                "headers or keys with --field, as in --field from=Start --field to=Goal.",
                what=what,
            )
            raise error_at(cause, value, file)


def _words(node: Node | None) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield from re.findall(r"[^\W\d_][^\W_]*", node.text.casefold())
    elif node is not None:
        for key, value in entries(node):
            yield from (*_words(key), *_words(value))


def _lists_both_ways(links: Sequence[Link], declared: set[str]) -> bool:
    ways = {(link.a.text, link.b.text) for link in links if link.a.text != link.b.text}
    mirrored = sum((b, a) in ways for a, b in ways) // 2
    if not any(link.one_way for link in links):
        return mirrored >= _FEWEST_MIRRORED and 3 * mirrored > len(ways)
    # A link to a city that has no list of its own cannot be mirrored.
    possible = sum(a in declared and b in declared for a, b in ways) if declared else len(ways)
    return mirrored > 0 and 3 * mirrored >= possible


def _join_mirrors(
    draft: Draft, links: Sequence[Link], declared: set[str], both_ways: bool
) -> list[Link]:
    """Halves that differ in cost both stay, as do true repeats: the validator reports them."""
    kept: list[Link] = []
    waiting: Counter[tuple[str, str, int | str]] = Counter()
    for link in links:
        a, b, cost = link.a.text, link.b.text, cost_of(link.cost.text) if link.cost else ""
        if (both_ways or link.one_way) and waiting[b, a, cost]:
            waiting[b, a, cost] -= 1
        else:
            waiting[a, b, cost] += 1
            kept.append(link)
    if joined := len(links) - len(kept):
        draft.note(
            msg("Links given from both their ends count once: {joined:,} here.", joined=joined)
        )
    if both_ways:
        _remark_on_one_sided(draft, links, declared)
    return kept


def _remark_on_one_sided(draft: Draft, links: Sequence[Link], declared: set[str]) -> None:
    neighbours: defaultdict[str, set[str]] = defaultdict(set)
    for link in links:
        neighbours[link.a.text].add(link.b.text)
    for link in links:
        a, b = link.a.text, link.b.text
        if a not in declared or b not in declared or a in neighbours[b]:
            continue
        # If b lists a misspelling of a, that is the one mistake, and it is in the map.
        if closest(a, sorted(neighbours[b] - declared)[:50]) is None:
            message = msg(
                "{first} lists a link to {second}, but {second} does not list {first}.",
                first=a,
                second=b,
            )
            draft.remark("one-sided-link", message, link.place, (a, b))


def _onto(own: Map, joined: Map) -> Map:
    """A Mapkit map among the files keeps its rules, its bends and all else that no import holds."""
    assert own.source and joined.source
    regions = {region.name: region for region in own.regions}
    cities = {city.name: city for city in own.cities}
    links = {(link.a, link.b, link.cost): link for link in own.connections}

    def completed(city: City) -> City:
        old = cities.pop(city.name, city)
        return replace(old, region=old.region or city.region, at=old.at or city.at)

    return replace(
        own,
        regions=tuple(regions.pop(region.name, region) for region in joined.regions),
        cities=tuple(map(completed, joined.cities)),
        connections=tuple(links.pop((k.a, k.b, k.cost), k) for k in joined.connections),
        # Its places, and its paths to a deck or a picture, go by its own file.
        source=replace(own.source, remarks=joined.source.remarks, parts=joined.source.parts),
    )


def _tell_namesakes_apart(draft: Draft) -> None:
    """Where links go by ids, two cities of one name are still two, each with its own links."""
    ends = {end.text for link in draft.links for end in (link.a, link.b)}
    if ends.isdisjoint(city.code.text for city in draft.cities if city.code != city.name):
        return
    codes: dict[tuple[str, str], Scalar] = {}
    for index, city in enumerate(draft.cities):
        name, code = city.name, city.code
        file = name.place.file if name.place else ""
        if not city.passing and codes.setdefault((file, name.text), code) != code:
            new = replace(name, text=f"{name.text} ({code.text})")
            draft.cities[index] = Entry({**city.values, "id": code, "name": new})
            message = msg(
                'Two cities are named {name}. The second is now "{new}".',
                name=name.text,
                new=new.text,
            )
            draft.remark("duplicate-city", message, name.place, [name.text, new.text])


def _title_of(file: str) -> str:
    # macOS may give accents apart from their letters, and Linux bytes that are no letters at all.
    return unicodedata.normalize("NFC", Path(file).stem.encode(errors="replace").decode())


def _note_unread(draft: Draft) -> None:
    """Not every command runs the validator, and none may drop a row in silence."""
    unread = [remark for remark in draft.remarks if remark.kind != "one-sided-link"]
    for remark in unread[:_MOST_UNREAD_NOTES]:
        text, place = remark.text, remark.place
        if remark.kind == "unread-row":
            text = paragraph(msg("Left out."), text)
        draft.notes.append(
            Note(text, place.file, place.line, place.column) if place else Note(text)
        )
    if (more := len(unread) - _MOST_UNREAD_NOTES) > 0:
        draft.note(msg("Left out {count:,} more. mapkit check lists them all.", count=more))


def _merged_cities(draft: Draft) -> list[Entry]:
    """One entry for a city that several files or lists speak of. A list's own repeats stay."""
    listed: list[Entry] = []
    seen: dict[str, tuple[int, set[str]]] = {}
    for city in draft.cities:
        if not city.passing:
            file = city.name.place.file if city.name.place else ""
            index, files = seen.setdefault(city.name.text, (len(listed), {file}))
            if file in files:
                listed.append(city)
            else:
                files.add(file)
                listed[index] = Entry({**city.values, **listed[index].values})
    directory, is_closed = Directory(listed), bool(listed)
    # The members of regions come first: theirs is the nearest thing to a list of cities.
    passing = (city for city in draft.cities if city.passing)
    for city in sorted(passing, key=lambda city: "region" not in city.values):
        name, region = directory.name(city.name).text, city.values.get("region")
        if name not in seen and not is_closed:
            seen[name] = (len(listed), set())
            listed.append(city)
        elif name in seen:
            old = listed[seen[name][0]].values
            if region and "region" in old and folded(old["region"].text) != folded(region.text):
                message = msg(
                    "{city} is listed in {region}, but is in {other}.",
                    city=name,
                    region=region.text,
                    other=old["region"].text,
                )
                draft.remark("unread-value", message, city.name.place, [name])
            listed[seen[name][0]] = Entry({**city.values, **old})
        elif len(city.values) > 1:
            draft.unread(msg('"{name}" is not in the list of cities.', name=name), city.name.place)
    return listed


def _cities_of_links(links: Sequence[Link], declared: set[str]) -> list[Entry]:
    found: dict[str, Entry] = {}
    for link in links:
        for end in (link.a, link.b):
            if end.text not in declared:
                found.setdefault(end.text, Entry({"name": end}))
    return list(found.values())


def _city(entry: Entry, region: Scalar | None, at: Point | None) -> City:
    """Its origin has Mapkit's own keys, so that `place("region")` works as it does in YAML."""
    position = next((entry.values[r] for r in POSITION_ROLES if r in entry.values), None)
    stated = ((Scalar(key), value) for key, value in (("region", region), ("at", position)))
    node = Pairs(tuple((key, value) for key, value in stated if value), entry.name.place)
    origin = Origin(node, entry.name.place)
    return City(entry.name.text, region.text if region else None, at, origin=origin)


def _connection(link: Link) -> Connection:
    node = Items((link.a, link.b, *filter(None, [link.cost])), link.place)
    cost = cost_of(link.cost.text) if link.cost else ""
    return Connection(link.a.text, link.b.text, cost, origin=Origin(node))
