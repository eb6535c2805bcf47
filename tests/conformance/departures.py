"""Makes our engine do what the peer does at each marked line, so that the rest can be compared.

docs/rulings.md gives our reading of each point.
"""

from mapkit.game.dealer import Moment
from mapkit.game.phases.building import start_step
from mapkit.game.triggers import (
    bury_highest,
    discard_each_round,
    discard_for_step2,
    discard_obsolete,
)


def _agrees(rules):
    """Our ruling is the peer's."""


def _step3_before_step2(rules):
    rules.on[Moment.STEP2_STARTS] = [lambda d: d.state.step == 2 and discard_for_step2(d)]


def _just_drawn(dealer):
    entry = dealer.log[-1]
    return entry.values[0] if entry.kind == "draw" else None


def _obsolete_last_card(rules):
    def discard(dealer):
        state = dealer.state
        if dealer.pile:
            discard_obsolete(dealer)
        elif dealer.log[-1].kind == "build":
            for plant in [p for p in state.plants if p.number <= len(state.player.cities)]:
                dealer.discard(plant, "")

    if discard_obsolete in rules.on[Moment.MARKET_CHANGED]:
        rules.on[Moment.MARKET_CHANGED] = [discard]


def _obsolete_on_draw(rules):
    def discard(dealer):
        plant = _just_drawn(dealer)
        if plant and dealer.pile and plant.number <= dealer.state.most_cities:
            dealer.discard(plant, "")

    rules.when(Moment.MARKET_CHANGED, discard)


def _benelux_order(rules):
    def update(dealer):
        discard_each_round(dealer)
        dealer.settle()
        if not dealer.state.step3_due:
            bury_highest(dealer)

    rules.on[Moment.UPDATE] = [update]


def _quebec_50_buried(rules):
    rules.protected = [lambda plant: plant.fuel == "ecological"]


def _china_step3(rules):
    def start_at_once(dealer):
        dealer.settle()
        if dealer.state.step3_due:
            dealer.state.step3_due = False
            start_step(dealer, 3)

    rules.when(Moment.BUREAUCRACY_STARTS, start_at_once)


def _step3_in_a_market_of_nine(rules):
    """The peer cuts the market to six, which loses its highest plant, and then plays a Step 2."""

    def put_off(dealer):
        for plant in dealer.state.plants[6:]:
            dealer.discard(plant, "", replace=False)
        dealer.state.step3_due, dealer.state.marks["put off"] = False, True

    def take_up(dealer):
        dealer.state.step3_due = dealer.state.marks.pop("put off", False)

    _step3_before_step2(rules)
    rules.when(Moment.STEP3_CHANGE, put_off)
    rules.when(Moment.UPDATE, take_up)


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
