"""Verdicts on regions and cities."""

from collections.abc import Iterator
from statistics import fmean

from mapkit.checks import playtests as codes
from mapkit.playtest import map_facts
from mapkit.playtest.estimates import Estimate
from mapkit.playtest.measures import MEASURES
from mapkit.playtest.summary import DEAD
from mapkit.playtest.tally import Example
from mapkit.playtest.verdicts.case import Case, Verdict, percent, whose, with_interval
from mapkit.text import Message, all_of, msg, paragraph

# Exact figures are stored rounded.
_ROUNDING = 0.001
_MOST_NAMED = 4
# A region stands out on its map if its houses' links cost this share of the others', or less.
_APART = 0.75


def regions(case: Case) -> Iterator[Verdict]:
    for region, wins in case.family("region_start").items():
        if wins.excludes(case.fair):
            strong = wins.value > case.fair
            beyond = _beyond_official_regions(case, region, wins)
            message = paragraph(_start(case, region, wins), beyond or _official_regions(case))
            code = codes.UNFAIR_REGION if beyond else codes.UNEVEN_REGION
            finding = case.finding(code, message, region=region)
            example = _start_example(case, "region_start", region, strong)
            yield Verdict(finding, f"{strong} {region}", example, "region_start")


def region_costs(case: Case) -> Iterator[Verdict]:
    """Free links may lift a weak region to no more than a fair share, so wins alone miss them."""
    costs, official = case.family("region_cost"), case.official("path_cost")
    if official is None or len(costs) < 2:
        return
    measure = MEASURES["region_cost"]
    told = {verdict.finding.regions for verdict in regions(case) if verdict.is_warning}
    for region, paid in costs.items():
        if (region,) in told:
            continue
        others = fmean(each.value for name, each in costs.items() if name != region)
        cheap = paid.high < _APART * others
        if (cheap or _APART * paid.low > others) and (beyond := _paths(case, region, cheap)):
            message = paragraph(
                msg(
                    "The links to a house in {region} cost {cost} in {count:,} {games}, and "
                    "{others} in the other regions.",
                    region=region,
                    cost=with_interval(measure, paid),
                    count=paid.n,
                    games=case.games,
                    others=measure.text(others),
                ),
                beyond,
            )
            finding = case.finding(codes.UNUSUAL_REGION_COST, message, region=region)
            example = _start_example(case, "region_start", region, cheap)
            yield Verdict(finding, region, example, "traffic")


def cities(case: Case) -> Iterator[Verdict]:
    for strong in (True, False):
        starts = {
            city: wins
            for city, wins in case.family("city_start").items()
            if wins.excludes(case.fair) and (wins.value > case.fair) == strong
        }
        if starts:
            first, *rest = sorted(starts, key=lambda city: starts[city].value, reverse=strong)
            message = _start(case, first, starts[first])
            if rest:
                also = (
                    msg("Also above it: {cities}.") if strong else msg("Also below it: {cities}.")
                )
                message = paragraph(message, also.with_values(cities=all_of(rest, _MOST_NAMED)))
            finding = case.finding(codes.UNEVEN_CITY, message, [first, *rest])
            example = _start_example(case, "city_start", first, strong)
            yield Verdict(finding, str(strong), example, "city_start", general=False)


def unbuilt_cities(case: Case) -> Iterator[Verdict]:
    rare = {city: built for city, built in case.family("built").items() if built.high < DEAD}
    quiet = []
    for city in sorted(rare, key=lambda city: rare[city].value):
        if beyond := _beyond_official_cities(case, city, rare[city]):
            message = paragraph(
                msg(
                    "{city} is built in {share}.", city=city, share=case.share_of_games(rare[city])
                ),
                beyond,
            )
            example = case.tally.with_none.get(("built", city))
            yield Verdict(case.finding(codes.DEAD_CITY, message, [city]), city, example, "built")
        else:
            quiet.append(city)
    if quiet:
        first, *rest = quiet
        message = msg(
            "{city} is built in {share}.", city=first, share=case.share_of_games(rare[first])
        )
        if rest:
            also = msg(
                "Also under {share}: {cities}.",
                share=percent(DEAD),
                cities=all_of(rest, _MOST_NAMED),
            )
            message = paragraph(message, also)
        if official := case.official("built"):
            message = paragraph(
                message,
                msg(
                    "Official boards go down to {low} ({official}).",
                    low=percent(official.low),
                    official=whose(official.lowest),
                ),
            )
        finding = case.finding(codes.QUIET_CITY, message, quiet)
        yield Verdict(finding, "", case.tally.with_none.get(("built", first)), "built", False)


def _start(case: Case, place: str, wins: Estimate) -> Message:
    return msg(
        "A start in {place} wins {share}; a fair share is {fair}.",
        place=place,
        share=case.share_of_starts(wins),
        fair=percent(case.fair),
    )


def _beyond_official_regions(case: Case, region: str, wins: Estimate) -> Message | None:
    shares = case.official("region_start")
    if shares and wins.low > shares.ceiling:
        return msg(
            "No official region wins more than {high} ({official}).",
            high=percent(shares.high),
            official=whose(shares.highest),
        )
    if shares and wins.high < shares.floor:
        return msg(
            "No official region wins less than {low} ({official}).",
            low=percent(shares.low),
            official=whose(shares.lowest),
        )
    return _paths(case, region, wins.value > case.fair)


def _paths(case: Case, region: str, cheap: bool) -> Message | None:
    """A sentence, if the region's paths are cheaper, or dearer, than any official region's."""
    costs = case.official("path_cost")
    if costs and (cost := map_facts.path_cost(case.rules, region)) is not None:
        if cheap and cost < costs.low - _ROUNDING:
            return msg(
                "A typical path within it costs {cost:g}, less than in any official region "
                "({low:g}, {official}).",
                cost=cost,
                low=costs.low,
                official=whose(costs.lowest),
            )
        if not cheap and cost > costs.high + _ROUNDING:
            return msg(
                "A typical path within it costs {cost:g}, more than in any official region "
                "({high:g}, {official}).",
                cost=cost,
                high=costs.high,
                official=whose(costs.highest),
            )
    return None


def _official_regions(case: Case) -> Message | None:
    shares = case.official("region_start")
    return (
        msg(
            "Official regions win {low} to {high}.",
            low=percent(shares.low),
            high=percent(shares.high),
        )
        if shares
        else None
    )


def _beyond_official_cities(case: Case, city: str, built: Estimate) -> Message | None:
    shares, costs = case.official("built"), case.official("way_in")
    if costs and (cost := map_facts.way_in(case.rules, city)) and cost > costs.high + _ROUNDING:
        return msg(
            "A house there costs at least {cost:g} with its link, more than in any official city "
            "({high:g}, {official}).",
            cost=cost,
            high=costs.high,
            official=whose(costs.highest),
        )
    if shares and built.high < shares.floor:
        return msg(
            "No official city is built in less than {low} ({official}).",
            low=percent(shares.low),
            official=whose(shares.lowest),
        )
    return None


def _start_example(case: Case, measure: str, subject: str, won: bool) -> Example | None:
    return (case.tally.with_some if won else case.tally.with_none).get((measure, subject))
