"""Results as JSON values."""

import math
from collections.abc import Callable, Mapping

from mapkit.checks import Finding
from mapkit.playtest.comparison import Change
from mapkit.playtest.estimates import Estimate
from mapkit.playtest.results import Results
from mapkit.playtest.summary import Summary
from mapkit.playtest.verdicts import Fault
from mapkit.playtest.verdicts.questions import Question


def results_json(results: Results, finding_json: Callable[[Finding], object]) -> dict[str, object]:
    """The keys of one player count stand at the top. Several stand under `by_players`."""
    stamp, comparison = results.stamp, results.comparison
    counts = []
    for summary in results.summaries:
        one = _summary(summary) | {"findings": [*map(finding_json, summary.findings)]}
        one["looked_for"] = [*map(_question, results.standings(summary.players))]
        if comparison:
            one["changes"] = [*map(_change, comparison.changes[summary.players])]
        counts.append(one)
    whole = {"by_players": counts, "findings": [*map(finding_json, results.findings)]}
    return {
        "map": stamp.map,
        "map_hash": stamp.hash,
        "version": stamp.version,
        "bots": stamp.bots,
        "seed": stamp.seed,
        "starts": stamp.starts,
        "complete": results.effort.complete,
        "games_of_every_kind": results.effort.spent,
        "practice_games": results.effort.adaptation.games,
        "scorecard": [
            {"topic": line.topic, "answer": line.answer, "text": str(line.text)}
            for line in results.scorecard
        ],
        "faults": [*map(_fault, results.faults)],
        **({"against": comparison.stamp.map} if comparison else {}),
        **({"against_hash": comparison.stamp.hash} if comparison else {}),
        **(counts[0] if len(counts) == 1 else whole),
        "caveats": [*map(str, results.caveats)],
    }


def _summary(summary: Summary) -> dict[str, object]:
    keys = ("players", "bots", "seed", "games", "finished", "stalled", "rounds_mean")
    more = ("winner_powered_mean", "wins", "lengths")
    return {
        **{key: getattr(summary, key) for key in keys + more},
        "figures": _estimates(summary.figures),
        **{name: _estimates(family) for name, family in summary.families.items()},
        "traffic": [{"link": link, **_estimate(uses)} for link, uses in summary.traffic.items()],
        "fuel": {
            track: [
                {"round": n, "price": price and _estimate(price), "sold_out": _estimate(sold_out)}
                for n, price, sold_out in rounds
            ]
            for track, rounds in summary.fuel.items()
        },
        "across_areas": [
            {
                "measure": measure,
                "subject": subject,
                "areas": span.areas,
                "lowest": {"area": str(span.lowest_area), **_estimate(span.lowest)},
                "highest": {"area": str(span.highest_area), **_estimate(span.highest)},
            }
            for (measure, subject), span in summary.across_areas.items()
        ],
    }


def _question(question: Question) -> dict[str, object]:
    rank = question.rank
    return {
        "fault": question.stick.name,
        "answer": question.answer,
        "measure": question.stick.measure,
        "subject": question.subject,
        "figure": _estimate(question.estimate) if question.estimate.n else None,
        "bar": _number(question.bar),
        "limit": _number(question.limit),
        "rank": rank and {"beyond": rank.passes, "official_boards": rank.boards},
    }


def _fault(fault: Fault) -> dict[str, object]:
    question, cause = fault.question, fault.cause
    return {
        "code": question.stick.code.name,
        "players": question.players,
        **_question(question),
        "links": fault.culprit.links,
        "cause": cause and {"rule": cause.key, "without": _estimate(cause.without)},
        "before_practice": fault.unpractised and _estimate(fault.unpractised),
    }


def _change(change: Change) -> dict[str, object]:
    return {
        "measure": change.measure,
        "subject": change.subject,
        "before": _number(change.before),
        "after": _number(change.after),
        "difference": _estimate(change.difference),
        "more_than_noise": change.is_real,
    }


def _estimates(estimates: Mapping[str, Estimate]) -> dict[str, object]:
    return {name: _estimate(estimate) for name, estimate in estimates.items()}


def _estimate(estimate: Estimate) -> dict[str, object]:
    value, low, high, games = estimate
    return {"value": _number(value), "low": _number(low), "high": _number(high), "games": games}


def _number(value: float) -> float | None:
    return round(value, 4) if math.isfinite(value) else None
