"""Replays whole games from an independent engine, comparing every price and checkpoint."""

import pytest

from mapkit.game import STEP3_CARD, Game, deal
from mapkit.game.deck_setup import LayeredRecipe
from mapkit.rules.deck_rule import possible_plants
from tests.conformance.departures import DEPARTURES
from tests.conformance.records import FOLDER, Record
from tests.conformance.replay import Replay

ABSENT = pytest.param(None, marks=pytest.mark.skip(reason="the reference games are absent"))
GAMES = [pytest.param(path, id=path.name) for path in sorted(FOLDER.glob("*.jsonl"))]


def assert_we_could_deal(rules, theirs):
    """Our own set-up agrees in all that chance does not decide."""
    ours = Game.start(rules, deal(rules, theirs.area, seed=0))
    pile = ours.dealer.pile
    assert (len(ours.state.plants), len(pile)) == (len(theirs.market), len(theirs.pile))
    assert len(ours.dealt.blocked) == len(theirs.blocked)
    assert {*theirs.market, *theirs.pile} <= {STEP3_CARD, *possible_plants(rules, theirs.area)}
    if low := rules.low_plants:
        assert max(theirs.market).number <= low.up_to
        assert (pile[0].number <= low.up_to) == (theirs.pile[0].number <= low.up_to)
        assert lows(pile, low) == lows(theirs.pile, low)
    else:
        assert tuple(ours.state.plants) == theirs.market
        assert pile[0] == theirs.pile[0] or len(pile) < len(ours.dealt.pile)
    if STEP3_CARD in pile and not isinstance(rules.recipe, LayeredRecipe):
        assert pile.index(STEP3_CARD) == theirs.pile.index(STEP3_CARD)


def lows(pile, low):
    return sum(card != STEP3_CARD and card.number <= low.up_to for card in pile)


@pytest.mark.parametrize("path", GAMES or [ABSENT])
def test_reference_game(path):
    record = Record(path)
    rules = record.rules()
    replay = Replay(record, rules)
    assert_we_could_deal(rules, replay.game.dealt)
    replay.run(stop=min((mark["line"] for mark in record.marks), default=None))

    if record.marks:
        rules = record.rules()
        for what in dict.fromkeys(mark["what"] for mark in record.marks):
            DEPARTURES[what](rules)
        replay = Replay(record, rules)
        replay.run()
    assert replay.checkpoints == sum(line["t"] == "check" for _, line in record.lines)
