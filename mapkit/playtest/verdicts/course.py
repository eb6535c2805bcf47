"""Verdicts on how games go: their length, money, fuel, order and rules."""

from collections.abc import Iterator
from typing import NamedTuple

from mapkit.checks import Code
from mapkit.checks import playtests as codes
from mapkit.checks.playability.deck_rules import rules_not_for_deck
from mapkit.game.game import ROUND_LIMIT
from mapkit.play import ignored_rules
from mapkit.playtest import map_facts
from mapkit.playtest.estimates import LEAST_GAMES, Estimate
from mapkit.playtest.measures import MEASURES
from mapkit.playtest.reference import Range
from mapkit.playtest.verdicts.case import Case, Verdict, percent, whose, with_interval
from mapkit.text import Capitalised, Message, msg, paragraph, plural
from mapkit.text.terms import fuel_name

# However sure, a figure this near to an official board's is not worth a warning.
_SLACK = 0.05
# A fuel that sells out less often is not scarce, whatever the official boards do.
_SCARCE = 0.25


class _Yardstick(NamedTuple):
    measure: str
    code: Code
    sentence: Message
    # Its {comparison} with an official board.
    less: Message
    alike: Message
    more: Message
    heat: str = ""


_YARDSTICKS = (
    _Yardstick(
        "rounds",
        codes.UNUSUAL_LENGTH,
        msg("A game lasts {figure} rounds ({span}, in {count:,} {games}): {comparison}."),
        msg("shorter than any official board ({official}, {figure})"),
        msg("about as long as {official} ({figure})"),
        msg("longer than any official board ({official}, {figure})"),
    ),
    _Yardstick(
        "link_money",
        codes.UNUSUAL_SPENDING,
        msg("A player spends {figure} on links ({span}, in {count:,} {games}): {comparison}."),
        msg("cheaper than any official board ({official}, {figure})"),
        msg("about as dear as {official} ({figure})"),
        msg("dearer than any official board ({official}, {figure})"),
        "traffic",
    ),
    _Yardstick(
        "walled_in",
        codes.UNUSUAL_WALLS,
        msg(
            "A player begins {figure} of building turns walled in ({span}, in {count:,} {games}): "
            "{comparison}."
        ),
        msg("roomier than any official board ({official}, {figure})"),
        msg("about as tight as {official} ({figure})"),
        msg("tighter than any official board ({official}, {figure})"),
        "city_walled_in",
    ),
)


def stalls(case: Case) -> Iterator[Verdict]:
    summary = case.summary
    if summary.stalled:
        message = plural(
            "{stalled:,} of {count:,} game with {players} players had not ended after {rounds} "
            "rounds, which is {share}.",
            "{stalled:,} of {count:,} games with {players} players had not ended after {rounds} "
            "rounds, which is {share}.",
            summary.games,
            stalled=summary.stalled,
            players=case.players,
            rounds=ROUND_LIMIT,
            share=with_interval(MEASURES["stalls"], summary.figures["stalls"]),
        )
        official = case.official("stalls")
        rare = official is not None and summary.figures["stalls"].low <= official.ceiling
        code = codes.RARE_STALLS if rare else codes.GAMES_STALL
        yield Verdict(case.finding(code, message), example=case.tally.with_some["stalls", ""])


def house_rules(case: Case) -> Iterator[Verdict]:
    for text in ignored_rules(case.board):
        message = msg("These games ignore the house rule: {text}", text=text)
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
        unusual = _is_above(figure, official) or _is_below(figure, official)
        if unusual or figure.low > official.highest.high or figure.high < official.lowest.low:
            comparison = stick.more if more else stick.less
        else:
            comparison = stick.alike
        comparison = comparison.with_values(
            official=whose(nearest), figure=measure.text(nearest.value)
        )
        message = case.about(stick.sentence, measure, figure).with_values(comparison=comparison)
        finding = case.finding(stick.code if unusual else codes.LIKE_OFFICIAL, message)
        extremes = case.tally.most if more or not unusual else case.tally.least
        example = extremes[stick.measure][1]
        yield Verdict(finding, f"{stick.measure} {unusual and more}", example, stick.heat, unusual)


def opening_order(case: Case) -> Iterator[Verdict]:
    places = {p: wins for p, wins in case.family("opening").items() if wins.excludes(case.fair)}
    if places:
        place = max(places, key=lambda place: abs(places[place].value - case.fair))
        wins, official = places[place], case.official("opening")
        message = msg(
            "Place {place} in the opening order wins {share}; a fair share is {fair}.",
            place=place,
            share=case.share_of_games(wins),
            fair=percent(case.fair),
        )
        code = codes.UNEVEN_OPENING
        if official:
            low, high = percent(official.low), percent(official.high)
            message = paragraph(
                message, msg("On official boards a place wins {low} to {high}.", low=low, high=high)
            )
            if _is_above(wins, official) or _is_below(wins, official):
                code = codes.UNFAIR_OPENING
        examples = case.tally.with_some if wins.value > case.fair else case.tally.with_none
        example = examples.get(("opening", place))
        yield Verdict(case.finding(code, message), example=example, general=False)


def fuels(case: Case) -> Iterator[Verdict]:
    for fuel, short in case.family("shortage").items():
        price = case.summary.families["price"].get(fuel)
        if beyond := _beyond_official_fuel(case, fuel, short, price):
            if price:
                scarce = msg(
                    "{fuel} sells out in {figure} ({span}) of rounds and costs {price}, in "
                    "{count:,} {games}.",
                    price=with_interval(MEASURES["price"], price),
                )
            else:
                scarce = msg(
                    "{fuel} sells out in {figure} ({span}) of rounds, in {count:,} {games}."
                )
            scarce = case.about(scarce, MEASURES["shortage"], short)
            message = paragraph(scarce.with_values(fuel=Capitalised(fuel_name(fuel))), beyond)
            tally = case.tally
            example = tally.with_some.get(("shortage", fuel)) or tally.with_none["shortage", fuel]
            yield Verdict(case.finding(codes.STARVED_FUEL, message, about=fuel), fuel, example)


def idle_rules(case: Case) -> Iterator[Verdict]:
    for rule, games in case.family("rule_games").items():
        if not games.value:
            message = msg(
                "The rule {rule} comes into play in {share}.",
                rule=rule,
                share=case.share_of_games(games),
            )
            yield Verdict(case.finding(codes.IDLE_RULE, message, about=rule), rule)


def _beyond_official_fuel(
    case: Case, fuel: str, short: Estimate, price: Estimate | None
) -> Message | None:
    shortages, prices = case.official("shortage", fuel), case.official("price", fuel)
    supplies = case.official("resupply", fuel)
    if shortages is None or prices is None or supplies is None:
        return None
    if short.low > _SCARCE and _is_above(short, shortages):
        return msg(
            "On no official board does it sell out in more than {high} ({board}).",
            high=percent(shortages.high),
            board=shortages.highest.board,
        )
    if price and _is_above(price, prices):
        return msg(
            "It is dearer than on any official board ({board}, {high:.1f}).",
            board=prices.highest.board,
            high=prices.high,
        )
    usual = prices.marks[len(prices.marks) // 2]
    tokens = map_facts.resupply(case.rules, fuel)
    felt = short.low > _SCARCE or (price is not None and price.low > usual.high * (1 + _SLACK))
    if felt and tokens < supplies.low * (1 - _SLACK):
        return msg(
            "Only {tokens:.1f} tokens come back in a round, fewer than on any official board "
            "({board}, {low:.1f}).",
            tokens=tokens,
            board=supplies.lowest.board,
            low=supplies.low,
        )
    return None


def _is_above(figure: Estimate, official: Range) -> bool:
    return figure.low > official.ceiling * (1 + _SLACK)


def _is_below(figure: Estimate, official: Range) -> bool:
    return figure.high < official.floor * (1 - _SLACK)
