from dataclasses import replace
from types import SimpleNamespace

import numpy as np

from mapkit.formats.mapfile import load_map
from mapkit.playtest import Estimate
from mapkit.playtest.verdicts import Culprit, Fault
from mapkit.playtest.verdicts.questions import Question
from mapkit.playtest.verdicts.yardsticks import YARDSTICKS
from mapkit.text import msg

ESSEN = "fuel-discount: {fuel: coal, cities: [Essen], amount: 3}"
_SUBJECTS = {"city": "Essen", "region": "South", "link": "Kiel–Hamburg", "fuel": "oil"}
_SUBJECTS |= {"plant": "25", "place": "1", "map": ""}


def fault_of(name, subject=None, value=0.7, usual=0.25, bar=0.5):
    """A warning that a playtest of Germany might give."""
    stick = YARDSTICKS[name]
    subject = subject or _SUBJECTS[stick.part]
    figure = Estimate(value, 0.95 * value, 1.05 * value, 500)
    question = Question(stick, subject, 4, "fault", figure, usual, bar, 1.1 * bar, 0, None)
    links = (tuple(subject.split("–")),) if stick.part == "link" else ()
    return Fault(question, Culprit(stick.part, subject, links), None, None, msg("A fault."))


def repriced(board, cost):
    links = tuple(replace(link, cost=cost(link)) for link in board.connections)
    return replace(board, connections=links)


def walled_tours():
    return repriced(load_map("france"), lambda link: 90 if "Tours" in link.ends else link.cost)


def summary(board, shares=None, rounds=10.0):
    """What a long playtest might say."""
    shares = {region: (shares or {}).get(region, 0.25) for region in board.members}
    return SimpleNamespace(
        players=4,
        games=4000,
        finished=4000,
        findings=(),
        region_starts={r: Estimate(s, s - 0.03, s + 0.03, 1500) for r, s in shares.items()},
        start_spread=float(np.sqrt(np.mean([(s - 0.25) ** 2 for s in shares.values()]))),
        built=dict.fromkeys(board.city_named, Estimate(0.99, 0.97, 1, 1500)),
        figures={"rounds": Estimate(rounds, rounds - 0.04, rounds + 0.04, 2000)},
    )


def seen_in(games, board, stray):
    """The regions' shares lie so far from a fair one, with the noise of so many games."""
    shares = {region: 0.25 + stray * (-1) ** n for n, region in enumerate(board.members)}
    seen = summary(board, shares)
    starts = {region: e._replace(n=games // 3) for region, e in seen.region_starts.items()}
    return SimpleNamespace(
        **vars(seen) | {"games": games, "finished": games, "region_starts": starts}
    )
