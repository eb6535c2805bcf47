"""Verdicts on how games go: their length, money, fuel, order and rules."""

from collections.abc import Iterator
from typing import NamedTuple

from mapkit.checks import Code
from mapkit.checks import playtests as codes
from mapkit.checks.playability.deck_rules import rules_not_for_deck
from mapkit.game.game import ROUND_LIMIT
from mapkit.play import ignored_rules
from mapkit.playtest import anatomy
from mapkit.playtest.estimates import LEAST_GAMES, Estimate
from mapkit.playtest.measures import MEASURES
from mapkit.playtest.reference import Range
from mapkit.playtest.verdicts.case import Case, Verdict, percent
from mapkit.wording import counted

# However sure, a figure this near to an official board's is not worth a warning.
_SLACK = 0.05
# A fuel that sells out less often is not scarce, whatever the official boards do.
_SCARCE = 0.25


class _Yardstick(NamedTuple):
    measure: str
    code: Code
    sentence: str
    less: str
    alike: str
    more: str
    heat: str = ""


_YARDSTICKS = (
    _Yardstick(
        "rounds", codes.UNUSUAL_LENGTH, "A game lasts {} rounds", "shorter", "as long", "longer"
    ),
    _Yardstick(
        "link_money",
        codes.UNUSUAL_SPENDING,
        "A player spends {} on links",
        "cheaper",
        "as dear",
        "dearer",
        "traffic",
    ),
    _Yardstick(
        "walled_in",
        codes.UNUSUAL_WALLS,
        "A player begins {} of building turns walled in",
        "roomier",
        "as tight",
        "tighter",
        "city_walled_in",
    ),
)


def stalls(case: Case) -> Iterator[Verdict]:
    summary = case.summary
    if summary.stalled:
        message = (
            f"{summary.stalled:,} of {counted(summary.games, 'game')} with {case.players} players "
            f"had not ended after {ROUND_LIMIT} rounds, which is "
            f"{MEASURES['stalls'].with_interval(summary.figures['stalls'])}."
        )
        official = case.official("stalls")
        rare = official is not None and summary.figures["stalls"].low <= official.ceiling
        code = codes.RARE_STALLS if rare else codes.GAMES_STALL
        yield Verdict(case.finding(code, message), example=case.tally.with_some["stalls", ""])


def house_rules(case: Case) -> Iterator[Verdict]:
    for text in ignored_rules(case.board):
        message = f"These games ignore the house rule: {text}"
        yield Verdict(codes.HOUSE_RULE_IGNORED.finding(message), text)


def rules_left_out(case: Case) -> Iterator[Verdict]:
    """A deck that is chosen for one playtest has never been checked with the map."""
    for finding in rules_not_for_deck(case.board):
        yield Verdict(finding, finding.message)


def against_official_boards(case: Case) -> Iterator[Verdict]:
    for stick in _YARDSTICKS:
        figure, official = case.summary.figures.get(stick.measure), case.official(stick.measure)
        if figure is None or figure.n < LEAST_GAMES or official is None:
            continue
        measure, more = MEASURES[stick.measure], figure.value > official.high
        nearest = official.nearest(figure.value)
        shown = f"{nearest}, {measure.text(nearest.value)}"
        unusual = _is_above(figure, official) or _is_below(figure, official)
        if unusual or figure.low > official.highest.high or figure.high < official.lowest.low:
            remark = f"{stick.more if more else stick.less} than any official board ({shown})"
        else:
            remark = f"about {stick.alike} as {nearest} ({measure.text(nearest.value)})"
        message = (
            f"{stick.sentence.format(measure.text(figure.value))} "
            f"({measure.span(figure.low, figure.high)}, in {figure.n:,} {case.games}): {remark}."
        )
        finding = case.finding(stick.code if unusual else codes.LIKE_OFFICIAL, message)
        extremes = case.tally.most if more or not unusual else case.tally.least
        example = extremes[stick.measure][1]
        yield Verdict(finding, f"{stick.measure} {unusual and more}", example, stick.heat, unusual)


def opening_order(case: Case) -> Iterator[Verdict]:
    places = {p: wins for p, wins in case.family("opening").items() if wins.excludes(case.fair)}
    if places:
        place = max(places, key=lambda place: abs(places[place].value - case.fair))
        wins, official = places[place], case.official("opening")
        message = (
            f"Place {place} in the opening order wins {case.share_of_games(wins)}; a fair share "
            f"is {percent(case.fair)}."
        )
        code = codes.UNEVEN_OPENING
        if official:
            span = f"{percent(official.low)} to {percent(official.high)}"
            message += f" On official boards a place wins {span}."
            if _is_above(wins, official) or _is_below(wins, official):
                code = codes.UNFAIR_OPENING
        examples = case.tally.with_some if wins.value > case.fair else case.tally.with_none
        example = examples.get(("opening", place))
        yield Verdict(case.finding(code, message), example=example, general=False)


def fuels(case: Case) -> Iterator[Verdict]:
    for fuel, short in case.family("shortage").items():
        price = case.summary.families["price"].get(fuel)
        if beyond := _beyond_official_fuel(case, fuel, short, price):
            cost = f" and costs {MEASURES['price'].with_interval(price)}" if price else ""
            message = (
                f"{fuel.capitalize()} sells out in {MEASURES['shortage'].with_interval(short)} "
                f"of rounds{cost}, in {short.n:,} {case.games}. {beyond}"
            )
            tally = case.tally
            example = tally.with_some.get(("shortage", fuel)) or tally.with_none["shortage", fuel]
            yield Verdict(case.finding(codes.STARVED_FUEL, message, about=fuel), fuel, example)


def idle_rules(case: Case) -> Iterator[Verdict]:
    for rule, games in case.family("rule_games").items():
        if not games.value:
            message = f"The rule {rule} comes into play in {case.share_of_games(games)}."
            yield Verdict(case.finding(codes.IDLE_RULE, message, about=rule), rule)


def _beyond_official_fuel(case: Case, fuel: str, short: Estimate, price: Estimate | None) -> str:
    shortages, prices = case.official("shortage", fuel), case.official("price", fuel)
    supplies = case.official("resupply", fuel)
    if shortages is None or prices is None or supplies is None:
        return ""
    if short.low > _SCARCE and _is_above(short, shortages):
        most = f"{percent(shortages.high)} ({shortages.highest.board})"
        return f"On no official board does it sell out in more than {most}."
    if price and _is_above(price, prices):
        return (
            f"It is dearer than on any official board ({prices.highest.board}, {prices.high:.1f})."
        )
    usual = prices.marks[len(prices.marks) // 2]
    tokens = anatomy.resupply(case.rules, fuel)
    felt = short.low > _SCARCE or (price is not None and price.low > usual.high * (1 + _SLACK))
    if felt and tokens < supplies.low * (1 - _SLACK):
        return (
            f"Only {tokens:.1f} tokens come back in a round, fewer than on any official board "
            f"({supplies.lowest.board}, {supplies.low:.1f})."
        )
    return ""


def _is_above(figure: Estimate, official: Range) -> bool:
    return figure.low > official.ceiling * (1 + _SLACK)


def _is_below(figure: Estimate, official: Range) -> bool:
    return figure.high < official.floor * (1 - _SLACK)
