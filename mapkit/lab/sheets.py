"""Tables that fit a narrow panel. Each row keeps its intervals for a tooltip."""

from collections.abc import Iterator, Sequence

from mapkit.lab.before_after import worth_telling
from mapkit.lab.protocol import Sheet, SheetRow, Spot
from mapkit.playtest import Results, Summary
from mapkit.playtest.comparison import Change
from mapkit.playtest.estimates import LEAST_GAMES
from mapkit.playtest.measures import MEASURES
from mapkit.playtest.output.heat_maps import CHANGE_MAPS, HeatMap
from mapkit.playtest.output.tables import figure_rows, rank_text, standing_title
from mapkit.playtest.rule_trials import RuleTrial
from mapkit.playtest.scorecard import LABELS
from mapkit.playtest.verdicts.questions import ANSWERS

SHEETS = {
    "ranks": "Among the official boards",
    "places": "The heat map's places",
    "plants": "Plants",
    "rules": "Rules, with and without",
    "changes": "Since the pinned version",
    "figures": "All figures",
}
_OF_PLANTS = ("plant_bought", "plant_premium", "plant_wins")
_OF_EVERY_RULE = ("rounds", "profit")


def ranks(results: Results, players: int) -> Sheet:
    rows: dict[str, SheetRow] = {}
    # A figure may be looked at for too much and for too little. The graver answer stands.
    for question in sorted(results.standings(players), key=lambda q: ANSWERS.index(q.answer)):
        if question.estimate.n >= LEAST_GAMES:
            measure = MEASURES[question.stick.measure]
            cells = (
                standing_title(results, question),
                measure.text(question.estimate.value),
                rank_text(question),
                str(LABELS[question.answer]),
            )
            detail = (
                f"Looks for {question.stick.fault}: {'over' if question.stick.high else 'under'} "
                f"{measure.text(question.bar)}. Here {measure.with_interval(question.estimate)}."
            )
            rows.setdefault(cells[0], SheetRow(cells, detail, Spot(question.stick.heat)))
    about = "The figures that come nearest to a fault, the worst first."
    return Sheet(about, ("", "Here", "Official boards", "Verdict"), [*rows.values()])


def places(heat: HeatMap | None) -> Sheet:
    if heat is None:
        return Sheet("Choose a heat map to list its figures.", ("",), [])
    rows: dict[str, Spot] = {}
    for link, shade in sorted(heat.links.items(), key=lambda item: -item[1].value):
        rows[shade.detail] = Spot(links=(link,))
    # The cities of a region share one shade.
    for city, shade in sorted(heat.cities.items(), key=lambda item: -item[1].value):
        rows[shade.detail] = Spot(cities=(*rows.get(shade.detail, Spot()).cities, city))
    return Sheet(heat.about, ("",), [SheetRow((text,), "", spot) for text, spot in rows.items()])


def plants(summary: Summary) -> Sheet:
    rows = []
    for plant in summary.families["plant_bought"]:
        found = [(MEASURES[name], summary.families[name].get(plant)) for name in _OF_PLANTS]
        cells = (m.text(e.value) if e and e.n >= LEAST_GAMES else "" for m, e in found)
        detail = " ".join(
            f"{m.title.format(plant)}: {m.with_interval(e)}, from {e.n:,} games."
            for m, e in found
            if e
        )
        rows.append(SheetRow((f"Plant {plant}", *cells), detail))
    about = f"A fair share of the wins is {1 / summary.players:.0%}. A gap has too few games."
    return Sheet(about, ("", "Bought", "Overbid by", "Buyer wins"), rows)


def rules(trials: Sequence[RuleTrial]) -> Sheet:
    about = "The same games with and without each rule: length, money, and all that surely differs."
    if not trials:
        about = "No special rule was tried. That takes standard bots, and 1,000 games or more."
    return Sheet(about, ("", "Without", "With"), [row for t in trials for row in _of_rule(t)])


def _of_rule(trial: RuleTrial) -> Iterator[SheetRow]:
    name = str(trial.label)
    name = name[:1].upper() + name[1:]
    if trial.without is None:
        yield SheetRow((f"{name}: no game can start without it.",))
    elif trial.games < LEAST_GAMES:
        yield SheetRow((f"{name} has not been tried yet.",))
    else:
        yield SheetRow((f"{name} changed {trial.changed:,} of {trial.games:,} games.",))
        changes = trial.changes()
        real = worth_telling(changes)
        usual = (c for c in changes if c.measure in _OF_EVERY_RULE and c not in real)
        yield from map(_of_change, (*real, *usual))


def since_pinned(changes: Sequence[Change] | None) -> Sheet:
    about = "Only differences that are more than luck, the largest first."
    if changes is None:
        about = "Pin a version and edit the map, to see here what the edits do."
    return Sheet(about, ("", "Pinned", "Now"), [*map(_of_change, worth_telling(changes or ()))])


def _of_change(change: Change) -> SheetRow:
    text = MEASURES[change.measure].text
    spot = Spot(change.measure) if change.measure in CHANGE_MAPS else None
    return SheetRow((change.title, text(change.before), text(change.after)), str(change), spot)


def figures(results: Results, summary: Summary) -> Sheet:
    rows = []
    for row in figure_rows(summary, results.has_official_bots):
        detail = (
            f"From {row.games} games.",
            row.area_span and f"By play area: {row.area_span}.",
            row.official and f"Official boards: {row.official}.",
        )
        rows.append(SheetRow((row.title, row.value), " ".join(filter(None, detail))))
    about = "In brackets is the range that allows for luck. Point at a row for the official boards."
    return Sheet(about, ("", "Figure"), rows)
