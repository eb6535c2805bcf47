"""Makes our engine do what the peer does at each marked line, so that the rest can be compared.

docs/rulings.md gives our reading of each point.
"""

from dataclasses import replace

from mapkit.game import Phase, events
from mapkit.game.base_triggers import (
    BEFORE_STEP3,
    DISCARD_EACH_ROUND,
    DISCARD_FOR_STEP2,
    DISCARD_OBSOLETE,
)
from mapkit.game.dealer import hook
from mapkit.game.effects import Measure, exactly
from mapkit.game.phases.building import start_step
from mapkit.text import msg

AS_THE_PEER = msg("the peer discards it")


def _agrees(rules):
    """Our ruling is the peer's."""


def _step3_before_step2(rules):
    in_step2 = replace(DISCARD_FOR_STEP2, when=exactly(Measure.STEP, 2))
    rules.triggers[events.Step2ChangeDue] = [in_step2]


def _obsolete_last_card(rules):
    def discard(dealer, _):
        state = dealer.state
        if dealer.pile:
            if state.plants and state.plants[0].number <= state.most_cities:
                dealer.discard_lowest(AS_THE_PEER)
        elif isinstance(dealer.log[-1], events.HouseBuilt):
            for plant in [p for p in state.plants if p.number <= len(state.player.cities)]:
                dealer.discard(plant, AS_THE_PEER)

    if rules.has(DISCARD_OBSOLETE):
        rules.triggers[events.MarketChanged] = [hook("", events.MarketChanged, discard)]


def _obsolete_on_draw(rules):
    def discard(dealer, _):
        last = dealer.log[-1]
        is_draw = isinstance(last, events.PlantDrawn)
        if is_draw and dealer.pile and last.plant.number <= dealer.state.most_cities:
            dealer.discard(last.plant, AS_THE_PEER)

    rules.add(hook("", events.MarketChanged, discard))


def _benelux_order(rules):
    def update(dealer, _):
        dealer.discard_lowest(AS_THE_PEER)
        dealer.settle()
        if not dealer.state.step3_due:
            dealer.bury_highest()

    early = hook("", events.MarketUpdateDue, update, BEFORE_STEP3)
    rules.triggers[events.MarketUpdateDue] = [early, DISCARD_EACH_ROUND]


def _quebec_50_buried(rules):
    rules.plant_market = replace(rules.plant_market, kept=("ecological",))


def _china_step3(rules):
    def start_at_once(dealer, _):
        dealer.settle()
        if dealer.state.step3_due:
            dealer.state.step3_due = False
            start_step(dealer, 3)

    in_phase5 = exactly(Measure.PHASE, Phase.BUREAUCRACY)
    rules.add(hook("", events.PhaseStarted, start_at_once, in_phase5))


def _step3_in_a_market_of_nine(rules):
    """The peer cuts the market to six, which loses its highest plant, and then plays a Step 2."""

    def put_off(dealer, _):
        for plant in dealer.state.plants[6:]:
            dealer.discard(plant, AS_THE_PEER, replace=False)
        dealer.state.step3_due, dealer.state.memory["put off"] = False, 1

    def take_up(dealer, _):
        dealer.state.step3_due = bool(dealer.state.memory.pop("put off", 0))

    _step3_before_step2(rules)
    rules.add(
        hook("", events.Step3ChangeDue, put_off),
        hook("", events.MarketUpdateDue, take_up, BEFORE_STEP3),
    )


# A fault of the peer that its record does not mark: a plant vanishes from the market.
UNMARKED = {"europe-original-6p-1.jsonl": [{"line": 328, "what": "step3-in-a-market-of-nine"}]}
DEPARTURES = {
    "step3-in-a-market-of-nine": _step3_in_a_market_of_nine,
    "step3-at-step2-start": _agrees,
    "india-last-round-payout": _agrees,
    "vienna-free-garbage": _agrees,
    "step3-before-step2": _step3_before_step2,
    "obsolete-last-card": _obsolete_last_card,
    "obsolete-on-draw": _obsolete_on_draw,
    "benelux-order": _benelux_order,
    "quebec-50-buried": _quebec_50_buried,
    "china-step3": _china_step3,
}
