"""Pieces of wording that the findings share."""

from collections.abc import Iterable

from mapkit.model import Connection, RuleUse
from mapkit.model.records import Record
from mapkit.text import Key, Listing, Message, all_of, msg, plural, quoted

_MOST_NAMES = 6


def link_name(link: Connection) -> Message:
    return between(link.a, link.b)


def between(a: str, b: str) -> Message:
    return msg("{first} – {second}", first=a, second=b)


def some(names: Iterable[object]) -> Listing:
    """A list that stays short however many there are."""
    return all_of(names, most=_MOST_NAMES)


def on_line(what: object, record: Record) -> object:
    """Such as "Aden on line 12", to point to another place in the file, if the record has one."""
    place = record.place()
    return msg("{what} on line {line}", what=what, line=place.line) if place else what


def rule_name(use: RuleUse) -> Message:
    """In quotes: its title, or else its name in the file."""
    return quoted(use.title or Key(use.name))


def of_rule(use: RuleUse, fault: Message) -> Message:
    return msg("{rule}: {fault}", rule=rule_name(use) if use.title else Key(use.name), fault=fault)


def about_rule(use: RuleUse) -> str:
    """For `Finding.about`. An acceptance may give either part."""
    return f"{use.name}: {use.title}" if use.title else use.name


def cities_counted(count: int) -> Message:
    return plural("{count:,} city", "{count:,} cities", count)
