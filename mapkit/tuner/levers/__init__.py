"""The ways in which each kind of fault may be mended, the most natural first."""

from collections.abc import Iterator

from mapkit.model import Connection
from mapkit.playtest.verdicts import Fault
from mapkit.tuner.levers import places, plants, tables
from mapkit.tuner.levers.lever import Draft, Lever


def levers_for(draft: Draft, fault: Fault) -> Iterator[Lever]:
    """All but those on rules, which games must first show to be at fault.

    What departs from the usual comes first, since that is most likely the cause.
    """
    question, name = fault.question, fault.culprit.name
    stick, players = question.stick, question.players
    if stick.part in ("city", "region"):
        # A place is too good if it wins too often, or costs too little.
        yield from _place_levers(draft, fault, stick.high != (stick.measure == "region_cost"))
    elif stick.part == "link":
        a, b = fault.culprit.links[0]
        yield from places.odd_links(draft, lambda link: link.ends == {a, b}, dearer=False)
        yield from places.ways_round(draft, a, b)
        yield from places.links(draft, lambda link: link.ends == {a, b}, dearer=False)
    elif stick.part == "plant":
        yield from plants.card_levers(draft, name, weaker=stick.high)
        yield from plants.shipped_cards(draft, name)
        yield from tables.odd_resupply(draft, players, more=not stick.high)
    elif stick.part == "fuel":
        yield from tables.resupply(draft, name, players, more=stick.high)
        yield from tables.stock(draft, name, more=stick.high)
    elif stick.measure == "link_money":
        yield from places.odd_links(draft, bool, dearer=not stick.high)
        yield from places.all_links(draft, dearer=not stick.high)
    elif stick.measure == "walled_in":
        yield from places.more_slots(draft) if stick.high else ()
        yield from tables.odd_figures(draft, players)
        yield from places.ways_in(draft) if stick.high else ()
        yield from tables.figure(draft, "zones", players, higher=stick.high)
        yield from tables.figure(draft, "end_cities", players, higher=not stick.high)
    elif stick.topic == "length":
        yield from tables.odd_figures(draft, players)
        yield from tables.odd_resupply(draft, players, more=stick.high)
        yield from places.odd_slots(draft, draft.played.city_named, dearer=not stick.high)
        yield from places.more_slots(draft) if stick.high else ()
        yield from places.all_links(draft, dearer=not stick.high)
        yield from tables.figure(draft, "end_cities", players, higher=not stick.high)
    else:
        yield from plants.shipped_cards(draft)
        yield from tables.odd_figures(draft, players)
        yield from tables.odd_resupply(draft, players, more=False)
        yield from tables.odd_resupply(draft, players, more=True)
        yield from tables.figure(draft, "money", players, higher=True)
        yield from tables.figure(draft, "end_cities", players, higher=True)


def _place_levers(draft: Draft, fault: Fault, too_good: bool) -> Iterator[Lever]:
    part, name, ways = fault.culprit
    cities = (name,) if part == "city" else draft.played.members[name]

    def touches(link: Connection) -> bool:
        return not link.ends.isdisjoint(cities)

    def is_own(link: Connection) -> bool:
        return touches(link) if part == "city" else link.ends <= set(cities)

    of_slots = fault.question.stick.measure != "region_cost"
    yield from places.odd_slots(draft, cities, too_good) if of_slots else ()
    if part == "city" and not too_good:
        yield from places.few_odd_links(draft, touches)
    else:
        yield from places.odd_links(draft, touches, too_good)
    if ways:
        yield from places.ways_out(draft, cities)
    yield from places.links(draft, is_own, too_good)
    if not too_good and not ways:
        yield from places.ways_out(draft, cities)
    yield from places.first_slots(draft, cities, too_good) if of_slots else ()
