"""The blank for places, plants and fuels, and the one for a count that they narrow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QIcon

from editor.board import Part
from editor.board.group_icons import group_icon
from editor.forms.group_editor import GroupEditor, free_group_name, selected_members
from editor.forms.own_rule.draft import NOTHING, Draft
from editor.forms.own_rule.lines import Option
from editor.panel_parts.defaults import deck_or_none, fuels_anywhere, words_on_offer
from editor.panel_parts.typed_values import natural_order
from editor.widgets import severity_icon, swatch
from editor.wording.own_rules import BY_PRICE, COUNTS, NAMED
from mapkit.geometry.colors import region_colors
from mapkit.model import Map, edits
from mapkit.rules.catalogue.split_market import SplitMarket
from mapkit.rules.edits import read_leniently
from mapkit.rules.own import grammar
from mapkit.rules.own.drafts import counts_for, narrowed
from mapkit.rules.own.places import cities_of, links_of
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own.sentence import Path
from mapkit.rules.own.vocabulary import Tally, Where
from mapkit.rules.phrases import card_in_words

_NEW_GROUP, _EDIT_GROUP, _NO_LIMIT = "new group", "edit group", "no limit"
# Parts of the board that are picked, by their key in a `Where`.
_PICKED = {"cities": "a city", "links": "a link", "regions": "a region's land"}


def parts_named(rule: OwnRule, board: Map) -> Iterator[Part]:
    """Every city, link and region that a rule is about."""
    for _, where in rule.wheres():
        yield from map(Part.region, where.regions or ())
        yield from map(Part.city, sorted(cities_of(where, board) or ()))
        ends = (sorted(link) for link in links_of(where, board) or ())
        yield from (Part.link(names[0], names[-1]) for names in ends)


def kinds_of_plant(board: Map) -> dict[str, str]:
    fuels = fuels_anywhere(board)
    return {kind: str(fuels.kind_name(kind)) for kind in words_on_offer(board, names_plants=True)}


def show_count(draft: Draft, name: str, path: Path, *, each: bool = False) -> None:
    """With `each`, in the singular."""
    tally: Tally = draft.value(path)
    allowed = (*counts_for(draft.rule, path), tally.count)
    titles = {count: words[not each] for count, words in COUNTS.items() if count in allowed}

    def choose(count: Any) -> None:
        keys = grammar.TALLY_KEYS.get(count, ())
        draft.set(path, narrowed(replace(draft.value(path), count=count), keys))

    options = {"": [(title, count) for count, title in titles.items()]}
    draft.mark(path, draft.lines.blank(f"{name}: what is counted", options, tally.count, choose))
    Places(draft, name, path, grammar.TALLY_KEYS.get(tally.count, ())).show()


class Places:
    """A chip for each thing that a `Where` names, one list to add from, and picking."""

    def __init__(
        self, draft: Draft, name: str, path: Path, keys: Sequence[str], *, needed: bool = False
    ) -> None:
        """If it is `needed`, naming nothing is a gap, and does not mean anywhere."""
        self._draft, self._name, self._path, self._needed = draft, name, path, needed
        self._board, self._fuels = draft.board, fuels_anywhere(draft.board)
        self._keys = [key for key in NAMED if key in keys or key in self._where.stated]

    @property
    def _where(self) -> Any:
        return self._draft.value(self._path) or Where()

    def show(self) -> None:
        draft, lines, name = self._draft, self._draft.lines, self._name
        if not self._keys:
            return
        options: dict[str, list[Option]] = {"": []}
        is_empty = True
        for key in self._keys:
            known = {self._identity(key, each[1]): each for each in self._known(key)}
            for value in dict.fromkeys(self._values(key)):
                self._chip(key, value, known.pop(self._identity(key, value), None))
                is_empty = False
            options[NAMED[key][0]] = [(o[0], (key, o[1]), *o[2:]) for o in known.values()]  # type: ignore[misc]
        if "groups" in self._keys:
            used = (group for group in self._values("groups") if group in self._board.group_named)
            options[NAMED["groups"][0]] += [
                ("New group…", (_NEW_GROUP, None)),
                *((f"Change {group}…", (_EDIT_GROUP, group)) for group in used),
            ]
        anything = NAMED[self._keys[0]][1]
        if self._where.stated and not self._needed:
            options[""] = [(anything, (_NO_LIMIT, None))]
        empty = "choose…" if self._where.stated or self._needed else anything
        adder = lines.blank(
            f"Add to {name}", options, NOTHING, self._choose, empty if is_empty else "add…"
        )
        for path in (self._path, *((*self._path, key) for key in self._keys)):
            draft.mark(path, adder)
        # An open group has such a button of its own.
        if not self._show_group() and _PICKED.keys() & self._keys:
            draft.takers[name] = self._picked
            pick = lines.button(f"Pick {name} on the board", "Pick on board", self._toggle_picking)
            pick.setCheckable(True)
            pick.setChecked(draft.picking == name)

    def _chip(self, key: str, value: Any, known: Option | None) -> None:
        title = "–".join(value) if key == "links" else str(value)
        icon: QIcon | None = severity_icon("error")
        if known is not None:
            title = f"plant {value}" if key == "plants" else known[0]
            icon = known[2] if len(known) > 2 else None
        if known is not None and key == "cities":
            color = region_colors(self._board).get(self._board.city_named[value].region or "")
            icon = swatch(color) if color else None
        remove = partial(self._toggle, key, value)
        self._draft.lines.chip(f"Remove {title} from {self._name}", title, remove, icon)

    def _known(self, key: str) -> Sequence[Option]:
        board = self._board
        match key:
            case "cities":
                return [(name, name) for name in sorted(board.city_named, key=natural_order)]
            case "regions":
                return [(n, n, swatch(color)) for n, color in region_colors(board).items()]
            case "groups":
                return [(n, n, group_icon(group.icon)) for n, group in board.group_named.items()]
            case "links":
                return sorted((f"{c.a}–{c.b}", (c.a, c.b)) for c in board.links.values())
            case "slots":
                most = max((len(city.slot_prices) for city in board.cities), default=3)
                return [(f"slot {slot}", slot) for slot in range(1, most + 1)]
            case "plants":
                cards = deck.plants if (deck := deck_or_none(board)) else ()
                return [(str(card_in_words(card, self._fuels)), card.label) for card in cards]
            case "kinds":
                return [(f"{title} plants", kind) for kind, title in kinds_of_plant(board).items()]
            case "fuels":
                return [(t, k) for k, t in words_on_offer(board, names_plants=False).items()]
            case "by_price":
                return [(title, value) for value, title in BY_PRICE.items()]
        return [(f"the {name} market", name) for name in _markets(board)]

    def _values(self, key: str) -> tuple[Any, ...]:
        value = getattr(self._where, key)
        return (value,) if isinstance(value, str) else value or ()

    def _identity(self, key: str, value: Any) -> object:
        if key in ("kinds", "fuels"):
            return self._fuels.kind(value)
        return frozenset(value) if key == "links" else value

    def _choose(self, choice: tuple[str, Any]) -> None:
        key, value = choice
        if key == _NEW_GROUP:
            self._add_group()
        elif key == _EDIT_GROUP:
            self._open_group(value)
        elif key == _NO_LIMIT:
            self._draft.set(self._path, self._stored(narrowed(self._where, ())))
        else:
            self._toggle(key, value)

    def _toggle(self, key: str, value: Any) -> None:
        self._draft.set(self._path, self._stored(self._toggled(self._where, key, value)))

    def _toggled(self, where: Any, key: str, value: Any) -> Any:
        old, wanted = self._values(key), self._identity(key, value)
        rest = tuple(each for each in old if self._identity(key, each) != wanted)
        new = rest if len(rest) < len(old) else (*old, value)
        stated: dict[str, Any] = {key: (new[-1] if key == "by_price" else new) if new else None}
        if key in grammar.LINKS:
            # A place of any kind fills the gap that was left for another.
            stated = {k: None for k in grammar.LINKS if getattr(where, k) == ()} | stated
        return replace(where, **stated)

    def _stored(self, where: Where) -> Where | None:
        return None if self._path == ("where",) and where == Where() else where

    def _toggle_picking(self) -> None:
        draft, name = self._draft, self._name
        is_wanted = draft.picking != name
        draft.document.stop_picking()
        if is_wanted:
            *others, last = (words for key, words in _PICKED.items() if key in self._keys)
            things = f"{', '.join(others)} or {last}" if others else last
            # A gap was left for a region.
            draft.picks_regions = self._where.regions == () and self._where.cities is None
            things = "a region" if draft.picks_regions else things
            prompt = f"{name}: click {things} to add or remove it."
            draft.document.start_picking(prompt, lambda part: draft.takers[name](part))
            draft.picking = name

    def _picked(self, part: Part) -> None:
        owner = part.owner
        key = {"city": "cities", "link": "links", "region": "regions"}[owner.kind]
        city = self._board.city_named.get(owner.name) if key == "cities" else None
        if key == "links" and key in self._keys:
            link = self._draft.document.board.links[owner.ends]
            self._toggle(key, (link.a, link.b))
        elif city and city.region and self._draft.picks_regions:
            self._toggle("regions", city.region)
        elif key in self._keys:
            self._toggle(key, owner.name)

    def _add_group(self) -> None:
        """Of the single cities and links that are named here, or else of the selected ones."""
        where, name = self._where, free_group_name(self._board)
        cities, links = where.cities or (), where.links or ()
        if not cities and not links:
            cities, links = selected_members(self._draft.document)
        grouped = self._toggled(replace(where, cities=None, links=None), "groups", name)

        def add(board: Map) -> tuple[Map, Where]:
            return edits.add_group(board, name, cities=cities, links=links), grouped

        if self._draft.change(self._path, add):
            self._open_group(name)

    def _open_group(self, group: str) -> None:
        self._draft.open_group = (self._name, group)
        self._draft.next_blank = "Name of the group" if group else f"Add to {self._name}"
        self._draft.binding.page.schedule()

    def _show_group(self) -> bool:
        draft = self._draft
        name, group = draft.open_group
        if name != self._name or group not in self._board.group_named:
            return False

        def make() -> GroupEditor:
            made = GroupEditor(draft.binding.page, done=partial(self._open_group, ""))
            made.renamed.connect(lambda new: setattr(draft, "open_group", (name, new)))
            return made

        editor = draft.lines.kept(("group", name), make)
        editor.show_group(group)
        draft.lines.row.below.append(editor)
        return True


def _markets(board: Map) -> list[str]:
    uses = (*board.rules, *(use for changes in board.changes for use in changes.rules))
    rules = (reading.rule for reading in map(read_leniently, uses) if reading)
    split = (rule for rule in rules if isinstance(rule, SplitMarket))
    return list(dict.fromkeys(market.name for rule in split for market in rule.markets))
