"""Notes: what games show that is a map's character, and no fault."""

from collections.abc import Iterator, Sequence

from mapkit.checks import playtests as codes
from mapkit.checks.playability.deck_rules import rules_not_for_deck
from mapkit.game.game import ROUND_LIMIT
from mapkit.play import ignored_rules
from mapkit.playtest.estimates import LEAST_GAMES, Estimate
from mapkit.playtest.measures import MEASURES, rule_title
from mapkit.playtest.summary import DEAD
from mapkit.playtest.verdicts.case import Case, percent
from mapkit.playtest.verdicts.faults import in_words
from mapkit.playtest.verdicts.questions import Question, has_shifted
from mapkit.playtest.verdicts.verdict import Verdict
from mapkit.text import Message, all_of, msg, paragraph, plural

_MOST_NAMED = 4
# A plant that is bought in a smaller share of the games in which it is on sale is a dud.
_DUD = 0.1
_LIKENESSES = (
    (
        "rounds",
        msg(
            "A game lasts {figure} rounds ({span}, in {count:,} {games}): about as long as "
            "{official} ({theirs})."
        ),
        "",
    ),
    (
        "link_money",
        msg(
            "A player spends {figure} on links ({span}, in {count:,} {games}): about as dear as "
            "{official} ({theirs})."
        ),
        "traffic",
    ),
    (
        "walled_in",
        msg(
            "A player begins {figure} of building turns walled in ({span}, in {count:,} {games}): "
            "about as tight as {official} ({theirs})."
        ),
        "city_walled_in",
    ),
)


def notes(case: Case, questions: Sequence[Question]) -> Iterator[Verdict]:
    """None about what has a warning, or is accepted."""
    told = {(q.stick.measure, q.subject) for q in questions if q.answer in ("fault", "accepted")}

    def untold(measure: str) -> dict[str, Estimate]:
        return {s: e for s, e in case.family(measure).items() if (measure, s) not in told}

    if case.summary.stalled and ("stalls", "") not in told:
        yield _rare_stalls(case)
    for text in ignored_rules(case.board):
        message = msg("These games ignore the house rule: {text}", text=text)
        yield Verdict(codes.HOUSE_RULE_IGNORED.finding(message), text)
    # A deck that is chosen for one playtest has never been checked with the map.
    for finding in rules_not_for_deck(case.board):
        yield Verdict(finding, finding.message)
    for measure in ("region_start", "city_start"):
        yield from _uneven_starts(case, measure, untold(measure))
    yield from _quiet_cities(case, untold("built"))
    yield from _duds(case, untold("plant_bought"))
    yield from _uneven_opening(case, untold("opening"))
    for measure, sentence, heat in _LIKENESSES:
        if (measure, "") not in told:
            yield from _likeness(case, measure, sentence, heat)
    yield from _idle_rules(case)


def faded(
    first: Case, at_first: Sequence[Question], case: Case, questions: Sequence[Question]
) -> Iterator[Verdict]:
    """Faults of the games before the bots' practice, which their later games do not have."""
    now = {question.key: question for question in questions}
    for old in at_first:
        new, measure = now.get(old.key), old.stick.measure
        if old.answer == "fault" and new and new.answer != "fault" and new.excess < old.excess:
            before, after = first.sums[measure][old.subject], case.sums[measure].get(old.subject)
            if after and has_shifted(new, before, after, case.risk):
                message = msg(
                    "{fault} That was in the bots' first games. Once they have learnt the map, it "
                    "fades to {figure}.",
                    fault=in_words(first.rules, old),
                    figure=MEASURES[measure].text(after.ratio),
                )
                finding = case.finding_about(
                    codes.FADING_FAULT, message, old.stick.part, old.subject
                )
                yield Verdict(finding, " ".join(old.key), heat=old.stick.heat)


def _rare_stalls(case: Case) -> Verdict:
    message = plural(
        "{stalled:,} of {count:,} game with {players} players had not ended after {rounds} rounds.",
        "{stalled:,} of {count:,} games with {players} players had not ended after {rounds} "
        "rounds.",
        case.summary.games,
        stalled=case.summary.stalled,
        players=case.players,
        rounds=ROUND_LIMIT,
    )
    example = case.tally.with_some["stalls", ""]
    return Verdict(case.finding(codes.RARE_STALLS, message), example=example, general=False)


def _uneven_starts(case: Case, measure: str, starts: dict[str, Estimate]) -> Iterator[Verdict]:
    """One for those above a fair share, and one for those below."""
    for strong in (True, False):
        places = [
            place
            for place, wins in starts.items()
            if wins.excludes(case.fair) and (wins.value > case.fair) == strong
        ]
        if not places:
            continue
        first, *rest = sorted(places, key=lambda place: starts[place].value, reverse=strong)
        also = msg("Also above it: {places}.") if strong else msg("Also below it: {places}.")
        message = paragraph(
            msg(
                "A start in {place} wins {share}; a fair share is {fair}.",
                place=first,
                share=case.share_of_starts(starts[first]),
                fair=percent(case.fair),
            ),
            also.with_values(places=all_of(rest, _MOST_NAMED)) if rest else None,
        )
        if measure == "city_start":
            finding = case.finding(codes.UNEVEN_CITY, message, [first, *rest])
        else:
            finding = case.finding(codes.UNEVEN_REGION, message, region=first)
        example = (case.tally.with_some if strong else case.tally.with_none).get((measure, first))
        yield Verdict(finding, str(strong), example, measure, general=False)


def _quiet_cities(case: Case, built: dict[str, Estimate]) -> Iterator[Verdict]:
    if quiet := sorted((c for c in built if built[c].high < DEAD), key=lambda c: built[c].value):
        first, *rest = quiet
        also = msg("Also under {share}: {cities}.", share=percent(DEAD))
        message = paragraph(
            msg("{city} is built in {share}.", city=first, share=case.share_of_games(built[first])),
            also.with_values(cities=all_of(rest, _MOST_NAMED)) if rest else None,
        )
        finding = case.finding(codes.QUIET_CITY, message, quiet)
        yield Verdict(finding, "", case.tally.with_none.get(("built", first)), "built", False)


def _duds(case: Case, bought: dict[str, Estimate]) -> Iterator[Verdict]:
    if duds := [plant for plant, share in bought.items() if share.high < _DUD]:
        message = plural(
            "Plant {plants} is bought in under {share} of the {games} in which it is on sale.",
            "Plants {plants} are bought in under {share} of the {games} in which they are on sale.",
            len(duds),
            plants=all_of(duds),
            share=percent(_DUD),
            games=case.games,
        )
        example = case.tally.with_none.get(("plant_bought", duds[0]))
        yield Verdict(case.finding(codes.QUIET_PLANT, message), example=example, general=False)


def _uneven_opening(case: Case, places: dict[str, Estimate]) -> Iterator[Verdict]:
    if uneven := [place for place, wins in places.items() if wins.excludes(case.fair)]:
        place = max(uneven, key=lambda place: abs(places[place].value - case.fair))
        message = msg(
            "Place {place} in the opening order wins {share}; a fair share is {fair}.",
            place=place,
            share=case.share_of_games(places[place]),
            fair=percent(case.fair),
        )
        examples = case.tally.with_some if places[place].value > case.fair else case.tally.with_none
        example = examples.get(("opening", place))
        yield Verdict(case.finding(codes.UNEVEN_OPENING, message), example=example, general=False)


def _likeness(case: Case, name: str, sentence: Message, heat: str) -> Iterator[Verdict]:
    figure, official = case.summary.figures.get(name), case.official(name)
    if figure and figure.n >= LEAST_GAMES and official:
        measure, nearest = MEASURES[name], official.nearest(figure.value)
        message = case.about(sentence, measure, figure).with_values(
            official=nearest.board, theirs=measure.text(nearest.value)
        )
        example = case.tally.most[name][1]
        yield Verdict(case.finding(codes.LIKE_OFFICIAL, message), name, example, heat, False)


def _idle_rules(case: Case) -> Iterator[Verdict]:
    for rule, games in case.family("rule_games").items():
        if not games.value:
            message = msg(
                "The rule {rule} comes into play in {share}.",
                rule=rule_title(rule),
                share=case.share_of_games(games),
            )
            yield Verdict(case.finding(codes.IDLE_RULE, message, about=rule), rule)
