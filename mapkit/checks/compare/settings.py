"""Differences in the tables, decks, rules and variants of two maps."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, TypeAlias

from mapkit.checks.compare import codes
from mapkit.checks.compare.city_pairs import Pairing
from mapkit.checks.components import zone_members
from mapkit.checks.findings import Finding, Fix
from mapkit.checks.phrases import about_rule, between, some
from mapkit.errors import EditError, MapkitError
from mapkit.formats.deckfile import deck_of
from mapkit.formats.schema import SchemaError
from mapkit.model import ByPlayers, Figures, FuelMarket, FuelTable, Group, Map, MapFuel, RuleUse
from mapkit.model.deck import PlantCard
from mapkit.model.map import Changes, Recharged
from mapkit.model.nodes import Items, Node, Pairs, Scalar, written_key
from mapkit.model.records import Named, Record
from mapkit.model.references import key_names
from mapkit.model.settings import BASE_FIGURES, overlay, plain_word
from mapkit.model.variants import with_changes
from mapkit.rules import read_rule
from mapkit.rules.catalogue.merged_regions import MergedRegions
from mapkit.rules.edits import unplaced
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own.vocabulary import If, Outcome
from mapkit.text import Key, Listing, Message, all_of, clauses, in_turn, msg, one_of, quoted
from mapkit.text.terms import fuel_name

# Each value of a setting, by the keys, names and phrases that say where it stands.
CellPath: TypeAlias = tuple[str | Message, ...]
Cells: TypeAlias = dict[CellPath, str | Message | Listing]

TABLES = ("players", "edition", "figures", "fuel", "deck")
_UNSET, _UNCHANGED = msg("unset"), msg("unchanged")
_MOST_CELLS = 4
_MOST_UNSPACED = 6
# Lists whose order means nothing, beside those of cities and regions.
_SETS = ("fuels", "groups", "links", "kinds", "owns", "owns_no", "players", "hold_back", "bands")


def table_differences(both: Pairing, key: str) -> Iterator[Finding]:
    """One finding for each of the figures, for each fuel, and for the deck."""
    if getattr(both.ours, key) == getattr(both.theirs, key):
        return
    ours, theirs = _table(both.ours, key), _table(both.theirs, key)
    if key == "fuel":
        yield from _other_looks(both)
    depth = 1 if key in ("figures", "fuel") else 0
    for group in dict.fromkeys(path[:depth] for path in ours | theirs):
        own, other = (
            {p[depth:]: v for p, v in cells.items() if p[:depth] == group}
            for cells in (ours, theirs)
        )
        if changes := _changes(own, other):
            if key == "fuel" and not (own and other):
                only = msg("only this map has it") if own else msg("this map does not have it")
                changes = clauses([only])
            part = "".join(map(str, group))
            name = msg("{table}: {part}", table=Key(key), part=Key(part)) if part else Key(key)
            take = partial(_take, other=both.theirs, key=key, part=part)
            yield codes.DIFFERENT_TABLE.finding(
                msg(
                    '"{name}" differs from {other_map}: {changes}.',
                    name=name,
                    other_map=both.title,
                    changes=changes,
                ),
                both.ours.place(key, *map(str, group)) if getattr(both.ours, key) else None,
                fixes=[
                    Fix(
                        msg('Take "{name}" from {other_map}', name=name, other_map=both.title),
                        False,
                        take,
                    )
                ],
                about=part or key,
            )


def rule_differences(both: Pairing) -> Iterator[Finding]:
    if both.ours.rules == both.theirs.rules:
        return
    ours, theirs = _rules(both.ours), _rules(both.theirs)
    if _zones(both.ours) == _zones(both.theirs):
        # One region plays as two merged ones do.
        ours, theirs = ([r for r in side if r[0] != MergedRegions.name] for side in (ours, theirs))
    # Those with the same title are paired first, and then those that only play the same.
    for start in (0, 1):
        for rule in list(ours):
            alike = (o for o in theirs if _likeness(o)[start:] == _likeness(rule)[start:])
            if same := next(alike, None):
                ours.remove(rule)
                theirs.remove(same)

    def take(name: str, old: RuleUse | None, new: RuleUse | None) -> list[Fix]:
        if new:
            title = msg('Take "{name}" from {other_map}', name=name, other_map=both.title)
        else:
            title = msg("Remove {rule}", rule=quoted(name))
        at = both.ours.rules.index(old) if old else both.theirs.rules.index(new)
        return [Fix(title, False, partial(_swap_rule, at=at, old=old, new=new))]

    for kind, cells, use in ours:
        name, about = use.title or Key(kind), about_rule(replace(use, name=kind))
        message = msg(
            '{other_map} does not have the rule "{name}".', other_map=both.title, name=name
        )
        if like := next((o for o in theirs if (o[0], o[2].title) == (kind, use.title)), None):
            theirs.remove(like)
            message = msg(
                'The rule "{name}" differs from {other_map}: {changes}.',
                name=name,
                other_map=both.title,
                changes=_changes(cells, like[1]),
            )
        yield codes.DIFFERENT_RULE.finding(
            message, use.place(), fixes=take(name, use, like[2] if like else None), about=about
        )
    for kind, _, use in theirs:
        name, about = use.title or Key(kind), about_rule(replace(use, name=kind))
        place = both.ours.place("rules") if both.ours.rules else None
        message = msg(
            'The rule "{name}" of {other_map} is missing.', name=name, other_map=both.title
        )
        yield codes.DIFFERENT_RULE.finding(message, place, fixes=take(name, None, use), about=about)


def group_differences(both: Pairing) -> Iterator[Finding]:
    """Icons change no play. A city that only one map has is one difference, groups and all."""
    ours, theirs = both.ours.group_named, both.theirs.group_named
    for name in {**ours, **theirs}:
        if name not in ours:
            message = msg('The group "{name}" of {other_map} is missing.')
        elif name not in theirs:
            message = msg('{other_map} has no group "{name}".')
        else:
            own, other = (_members(side[name], both.cities) for side in (ours, theirs))
            changes = [
                words.with_values(places=some(v for k, v in these.items() if k not in those))
                for words, these, those in (
                    (msg("it also has {places}"), own, other),
                    (msg("it lacks {places}"), other, own),
                )
                if these.keys() - those.keys()
            ]
            if not changes:
                continue
            message = msg(
                'The group "{name}" differs from {other_map}: {changes}.', changes=clauses(changes)
            )
        title = msg('Take "{name}" from {other_map}', name=name, other_map=both.title)
        take = partial(_take_group, name=name, new=theirs.get(name))
        yield codes.DIFFERENT_GROUP.finding(
            message.with_values(name=name, other_map=both.title),
            ours[name].place() if name in ours else None,
            fixes=[Fix(title if name in theirs else msg("Remove the group"), False, take)],
            about=name,
        )


def _members(group: Group, shared: Collection[str]) -> dict[object, object]:
    links = (ends for ends in group.links if all(end in shared for end in ends))
    return {
        **{city: city for city in group.cities if city in shared},
        **{frozenset(ends): between(*ends) for ends in links},
    }


def _take_group(board: Map, name: str, new: Group | None) -> Map:
    groups = {**board.group_named, name: unplaced(new)}
    return replace(board, groups=tuple(filter(None, groups.values())))


def _likeness(rule: tuple[str, Cells, RuleUse]) -> tuple[str, str, Cells]:
    return rule[2].title, rule[0], rule[1]


def variant_differences(both: Pairing) -> Iterator[Finding]:
    ours, theirs = ({v.name: v for v in board.variants} for board in (both.ours, both.theirs))
    for name in ours | theirs:
        if name not in ours:
            message = msg(
                'The variant "{name}" of {other_map} is missing.', name=name, other_map=both.title
            )
        elif name not in theirs:
            message = msg('{other_map} has no variant "{name}".', other_map=both.title, name=name)
        elif ours[name] == theirs[name]:
            # Whatever else it comes to follows from a difference between the maps themselves.
            continue
        elif changes := _changes(
            _effect(both.ours, ours[name], both.cities),
            _effect(both.theirs, theirs[name], both.cities),
            absent=_UNCHANGED,
        ):
            message = msg(
                'The variant "{name}" differs from {other_map}: {changes}.',
                name=name,
                other_map=both.title,
                changes=changes,
            )
        else:
            continue
        place = ours[name].place() if name in ours else None
        yield codes.DIFFERENT_VARIANT.finding(message, place, about=name)


def recharged_differences(both: Pairing) -> Iterator[Finding]:
    """They change play only where a map is played in that edition unasked."""
    if both.ours.recharged == both.theirs.recharged:
        return
    ours, theirs = (
        _effect(board, own := board.recharged or Recharged(), both.cities)
        | _cells(tuple(sorted(own.without)), ("without",))
        for board in (both.ours, both.theirs)
    )
    if changes := _changes(ours, theirs, absent=_UNCHANGED):
        message = msg(
            "In the Recharged edition, the map differs from {other_map}: {changes}.",
            other_map=both.title,
            changes=changes,
        )
        if not ours:
            message = msg(
                "{other_map} has changes for the Recharged edition, and this map has none.",
                other_map=both.title,
            )
        in_play = both.ours.edition == both.theirs.edition == "recharged"
        take = partial(_take, other=both.theirs, key="recharged")
        yield (codes.DIFFERENT_TABLE if in_play else codes.DIFFERENT_VARIANT).finding(
            message,
            both.ours.place("recharged") if both.ours.recharged else None,
            fixes=[
                Fix(
                    msg("Take the Recharged changes from {other_map}", other_map=both.title),
                    False,
                    take,
                )
            ],
            about="recharged",
        )


def _other_looks(both: Pairing) -> Iterator[Finding]:
    """A fuel's name, colour and shape change no play."""
    for fuel in both.ours.fuel_table:
        other = next((f for f in both.theirs.fuel_table if f.key == fuel.key), fuel)
        ours, theirs = (_looks(each) for each in (fuel, other))
        if changes := _changes(ours, theirs):
            message = msg(
                '"{name}" differs from {other_map}: {changes}.',
                name=msg("{table}: {part}", table=Key("fuel"), part=Key(fuel.key)),
                other_map=both.title,
                changes=changes,
            )
            place = both.ours.place("fuel", fuel.key) if both.ours.fuel else None
            yield codes.OTHER_SPELLING.finding(message, place, about=fuel.key)


def _looks(fuel: MapFuel) -> Cells:
    return {("name",): str(fuel.name), ("color",): fuel.color, ("shape",): fuel.shape}


def _take(board: Map, other: Map, key: str, part: str = "") -> Map:
    """With a `part`, only that figure or fuel, so that a remix keeps its other changes."""
    value = getattr(other, key)
    if part and key == "fuel":
        own, market = board.fuel or FuelMarket(), value or FuelMarket()
        value = own.with_track(own.key_for(part), market.stated.get(market.key_for(part)))
        value = None if value == FuelMarket() else value
    elif part:
        blank = Figures()
        value = replace(getattr(board, key) or blank, **{part: getattr(value or blank, part)})
        value = None if value == blank else value
    return replace(board, **{key: value})


def _swap_rule(board: Map, at: int, old: RuleUse | None, new: RuleUse | None) -> Map:
    """By its place, since the rule was compared with its misspelled names put right."""
    if old and [use.name for use in board.rules[at : at + 1]] != [old.name]:
        raise EditError("The rules have changed since the maps were compared.")
    rest = board.rules[at + 1 if old else at :]
    return replace(board, rules=(*board.rules[:at], *([new] if new else []), *rest))


def _zones(board: Map) -> set[frozenset[str]]:
    return {frozenset(cities) for cities in zone_members(board).values() if cities}


def _table(board: Map, key: str) -> Cells:
    if key == "players":
        return _cells(tuple(sorted(set(board.players))))
    if key == "edition":
        return _cells(board.edition)
    if key == "figures":
        return _cells(overlay(BASE_FIGURES, board.figures))
    if key == "fuel":
        cells: Cells = {}
        for fuel in board.fuel_table:
            hybrid = fuel.hybrid or None
            figures = replace(
                fuel.track, name=None, color=None, shape=None, drop=None, hybrid=hybrid
            )
            cells |= _cells(figures, (fuel.key,))
        return cells
    try:
        deck = deck_of(board)
    except MapkitError:
        return {("name",): str(board.deck)}
    return {
        **_cells(replace(deck, name="", notes="", plants=())),
        **_plant_cells(deck.plants, board.fuel_table),
    }


# Most maps and variants share a deck.
@lru_cache(maxsize=8)
def _plant_cells(plants: tuple[PlantCard, ...], fuels: FuelTable) -> Cells:
    cards: dict[str, list[Message]] = {}
    for card in plants:
        kind = msg(
            "{burns} {fuel} for {powers}",
            burns=card.burns,
            # By key, so that a fuel's new name is one difference and not one for each plant.
            fuel=one_of(map(fuel_name, sorted(set(map(fuels.kind, card.fuel_words))))),
            powers=card.powers,
        )
        if card.called:
            kind = msg("{plant} ({label})", plant=kind, label=card.called)
        cards.setdefault(card.label, []).append(kind)
    return {
        (msg("plant {plant}", plant=label),): all_of(sorted(kinds, key=str))
        for label, kinds in cards.items()
    }


def _rules(board: Map) -> list[tuple[str, Cells, RuleUse]]:
    found = []
    for use in board.rules:
        try:
            rule = read_rule(use, board.fuel_table)
        except SchemaError:
            rule = None
        if rule is None:
            found.append((use.name, _as_written(use.parameters), use))
        elif isinstance(rule, OwnRule):
            # Its words change no play, and a default may be written out or not.
            plain = replace(rule, title="", text="", when=rule.moment, who=rule.for_whom)
            found.append((rule.name, _cells(replace(plain, card=rule.drawn_card)), use))
        else:
            found.append((rule.name, _cells(rule), use))
    return found


def _as_written(node: Node, path: CellPath = ()) -> Cells:
    """The parameters of a rule that cannot be read."""
    if isinstance(node, Scalar):
        return {path: node.text}
    keyed = isinstance(node, Pairs) and [(key.text, value) for key, value in node.pairs]
    items = (
        [(str(i), item) for i, item in enumerate(node.items, 1)] if isinstance(node, Items) else []
    )
    return {
        p: v for key, item in keyed or items for p, v in _as_written(item, (*path, key)).items()
    }


def _effect(board: Map, changes: Changes, cities: Collection[str]) -> Cells:
    """The values that a variant or an edition changes. Other names for cities change no play."""

    def everything(board: Map) -> Cells:
        cells: Cells = {
            (key, *path): value for key in TABLES for path, value in _table(board, key).items()
        }
        for kind, parameters, use in _rules(board):
            name = use.title or kind
            cells[name,] = msg("on")
            cells |= {(name, *path): value for path, value in parameters.items()}
        # A city that only one map has is one difference, with all its links.
        links = (link for link in board.connections if all(end in cities for end in link.ends))
        return cells | {
            (between(min(c.ends), max(c.ends)) if c.a != c.b else c.a,): str(c.cost) for c in links
        }

    before, after = everything(board), everything(with_changes(board, replace(changes, renamed=())))
    return {p: after.get(p, msg("off")) for p in before | after if before.get(p) != after.get(p)}


def _cells(value: Any, path: CellPath = ()) -> Cells:
    inner: dict[str | Message, Any]
    if isinstance(value, FuelMarket):
        inner = {plain_word(key): track for key, track in value.stated.items()}
    elif isinstance(value, Record):
        inner = {written_key(key): getattr(value, key) for key in value.keys_in_file()}
    elif isinstance(value, Mapping):
        row = msg("{row} players") if isinstance(value, ByPlayers) else msg("at {row}")
        inner = {row.with_values(row=key): value[key] for key in sorted(value)}
    elif value and isinstance(value, tuple) and isinstance(value[0], Named):
        inner = {msg("order"): ", ".join(item.name for item in value)}
        inner.update((item.name, item) for item in value)
    elif value and isinstance(value, tuple) and isinstance(value[0], Outcome | If):
        if len(value) == 1:
            return _cells(value[0], path)
        inner = {str(number): item for number, item in enumerate(value, start=1)}
    elif isinstance(value, tuple):
        key = str(path[-1]) if path else ""
        in_where = path[-2:-1] == ("where",)
        if key == "links":
            value = tuple(str(between(*sorted(ends))) for ends in value)
        names_places = key_names(key, "cities") or key_names(key, "regions")
        unordered = key in _SETS or in_where or names_places
        items = sorted(set(value)) if unordered else value
        # A long list needs spaces, at which a line can break.
        joint = "/" if len(items) <= _MOST_UNSPACED else ", "
        return {path: joint.join(map(str, items))} if value else {}
    else:
        return (
            {}
            if value is None
            else {path: str(value).lower() if isinstance(value, bool) else str(value)}
        )
    return {p: v for key, item in inner.items() for p, v in _cells(item, (*path, key)).items()}


def _changes(ours: Cells, theirs: Cells, absent: Message = _UNSET) -> Listing | None:
    changes = [
        msg(
            "{setting} is {ours}, not {theirs}",
            setting=in_turn(path) if path else msg("it"),
            ours=ours.get(path, absent),
            theirs=theirs.get(path, absent),
        )
        for path in ours | theirs
        if ours.get(path) != theirs.get(path)
    ]
    if len(changes) > _MOST_CELLS:
        changes[_MOST_CELLS:] = [msg("and {count} more", count=len(changes) - _MOST_CELLS)]
    return clauses(changes) if changes else None
