"""Maps whose verdicts are known beforehand. The benchmarks use them too."""

from dataclasses import replace

from mapkit.formats.deckfile import deck_of
from mapkit.formats.mapfile import parse_map
from mapkit.model import FuelMarket, FuelTrack
from mapkit.model.settings import by_players
from mapkit.playtest.map_facts import ways_out


def ring_map(regions=6):
    """Every region is the next one, turned a sixth."""
    inner = [(0, 1, 4), (0, 2, 7), (1, 2, 5), (1, 3, 9), (2, 4, 11), (3, 4, 6), (3, 5, 12)]
    inner += [(4, 6, 8), (5, 6, 10)]
    onward = [(0, 0, 12), (2, 1, 10), (6, 5, 14)]
    lines = ["format: 1", "name: Ring", "regions:", *(f"  R{r}: {{}}" for r in range(regions))]
    lines += ["cities:"]
    lines += [f"  R{r}c{c}: {{region: R{r}}}" for r in range(regions) for c in range(7)]
    lines += ["connections:"]
    for r in range(regions):
        lines += [f"  - [R{r}c{a}, R{r}c{b}, {cost}]" for a, b, cost in inner]
        lines += [f"  - [R{r}c{a}, R{(r + 1) % regions}c{b}, {cost}]" for a, b, cost in onward]
    return parse_map("\n".join(lines))


def repriced(board, chosen, cost):
    links = (replace(link, cost=cost) if chosen(link) else link for link in board.connections)
    return replace(board, connections=tuple(links))


def with_dear_city(board, city):
    return repriced(board, lambda link: city in link.ends, 60)


def with_free_region(board, region):
    """The links within it. Those that leave it keep their cost, which makes it harder to find."""
    return repriced(board, lambda link: link.ends <= set(board.members[region]), 0)


def with_starved_fuel(board, fuel):
    tokens = 0 if fuel == "uranium" else 1
    market = board.fuel or FuelMarket()
    track = replace(getattr(market, fuel) or FuelTrack(), resupply=by_players(*[(tokens,) * 3] * 5))
    return replace(board, fuel=replace(market, **{fuel: track}))


def with_card(board, card):
    """In place of the card of its number."""
    deck = deck_of(board)
    plants = tuple(card if each.label == card.label else each for each in deck.plants)
    return replace(board, deck=replace(deck, plants=plants))


def with_rules(board, *rules):
    """Each is an entry of `rules`, as YAML."""
    added = parse_map("\n".join(["format: 1", "rules:", *(f"  - {rule}" for rule in rules)])).rules
    return replace(board, rules=(*board.rules, *added))


def with_one_way_out(board, region, cost):
    """Of the links that leave a region, only the cheapest stays, at this cost."""
    kept, *cut = ways_out(board, region)
    links = tuple(link for link in board.connections if link not in cut)
    return repriced(replace(board, connections=links), lambda link: link == kept, cost)
