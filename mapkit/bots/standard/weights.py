"""The standard bot's weights. `scripts/tune_bots.py` writes the values, by self-play.

The number beside each type is how far the script varies that weight. A plant's worths are in
points, of which `money` make an Elektro. The others are in Elektro, roughly.

A weight with a prefix is added to the one without: `late_` in proportion as the game goes on,
`closing_` as it nears its last two rounds, and `step3_` as Step 3 comes into view. One named
`first_` is for its first plant, in place of the other.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Final, final


@final
@dataclass(frozen=True, slots=True)
class Weights:
    # Money that goes on plants and fuel before cities, and the price of the cities to come as a
    # multiple of that of the three cheapest.
    overheads: Annotated[float, 14] = 88.0
    markup: Annotated[float, 0.06] = 1.128
    # How far beyond its capacity a player is expected to build.
    overbuilding: Annotated[float, 0.7] = 5.47
    # The stage from which the game is closing, and how fast that grows sure.
    closing_stage: Annotated[float, 0.04] = 0.735
    closing_rate: Annotated[float, 0.7] = 6.21
    # How soon the last round is feared, in cities, and how fast the fear grows with each.
    wariness: Annotated[float, 0.5] = 1.5
    alarm: Annotated[float, 0.05] = 0.482

    # Fuel prices in this round, in places on the track: for each token that the players burn, for
    # each that is resupplied, and for each that the plant itself burns.
    queue: Annotated[float, 0.15] = 0.28
    relief: Annotated[float, 0.15] = -0.19
    appetite: Annotated[float, 0.3] = 1.34
    # And in later rounds: for each token burnt beyond the resupply, and for each that it burns
    # already. Then how far a price returns to the usual, and the worth of needing no fuel.
    trend: Annotated[float, 0.4] = 1.59
    own_fuel: Annotated[float, 0.56] = -1.81
    return_to_mean: Annotated[float, 0.12] = 0.49
    no_fuel: Annotated[float, 1.4] = 4.6
    # The share of their needs that those who buy first take from the market.
    taken: Annotated[float, 0.2] = 0.98
    # How many tokens to spare make a plant's fuel safe, and what each one fewer costs. Then the
    # share of that which it gains by scrapping such a plant.
    fuel_margin: Annotated[float, 1.5] = 4.8
    shortage: Annotated[float, 1.5] = 2.8
    closing_shortage: Annotated[float, 3] = 5.6
    old_short: Annotated[float, 0.3] = 0.78
    # A hybrid's fuel, as a share of the cheapest that it burns.
    hybrid: Annotated[float, 0.1] = 1.0

    # A plant's worth for each city that it adds: in this round, in the last, soon, by the end, and
    # whether it is needed or not.
    capacity_now: Annotated[float, 2.5] = 18.3
    late_capacity_now: Annotated[float, 2] = -13.7
    capacity_last: Annotated[float, 7.5] = 97.6
    capacity_soon: Annotated[float, 1.5] = 10.7
    late_capacity_soon: Annotated[float, 2] = -3.2
    capacity_later: Annotated[float, 1.9] = 19.5
    late_capacity_later: Annotated[float, 2] = -1.1
    capacity_any: Annotated[float, 1.4] = 3.0
    # What "soon" and "by the end" mean: so many cities past its network, and past the last one.
    lookahead: Annotated[float, 0.6] = 4.95
    overshoot: Annotated[float, 0.5] = 3.65
    # The worth of plants that can supply the cities that end the game, and that come within two.
    enough: Annotated[float, 6.2] = 13.5
    closing_enough: Annotated[float, 11] = 9.0
    nearly_enough: Annotated[float, 5.6] = -12.1
    # A plant's worth for its size, of a plant that can stay to the end, and where that begins.
    output: Annotated[float, 7.5] = 39.2
    keeper: Annotated[float, 15] = 69.0
    late_keeper: Annotated[float, 20] = 74.0
    step3_keeper: Annotated[float, 14] = -48.0
    keeper_size: Annotated[float, 0.06] = 0.574
    # The worth of an Elektro of fuel saved in a round: once, and for each city still to be built.
    thrift: Annotated[float, 0.44] = 4.74
    lasting_thrift: Annotated[float, 0.015] = 0.151
    # How long the smallest plant lasts. One that can stay to the end lasts 1 longer.
    small_life: Annotated[float, 0.2] = 0.58
    # What a purchase must gain to be made at all, what each Elektro in hand takes from that, and
    # what scrapping a plant adds.
    inertia: Annotated[float, 5] = 21.0
    late_inertia: Annotated[float, 7.5] = 34.9
    step3_inertia: Annotated[float, 7.5] = 34.1
    idle_money: Annotated[float, 0.062] = 0.349
    scrapping: Annotated[float, 3.8] = 25.1
    # With so many cards above it, Step 3 and its big plants come into view.
    step3_cards: Annotated[float, 2.5] = 6.9
    # The worth of an Elektro at an auction.
    money: Annotated[float, 0.19] = 2.92
    late_money: Annotated[float, 0.1] = -0.29
    closing_money: Annotated[float, 0.18] = 0.62
    # What a plant's number adds, for its quality and its place in the order. Then what a first
    # plant's output and cheap fuel add.
    number: Annotated[float, 0.08] = 0.118
    first_number: Annotated[float, 1.2] = -14.9
    first_output: Annotated[float, 5] = -0.5
    first_thrift: Annotated[float, 0.8] = -1.48
    # In Elektro, the range of the liking that it takes to a plant by chance. It is not tuned: it
    # varies its play, at a small cost in strength.
    whim: Annotated[float, 0] = 2.0
    first_whim: Annotated[float, 0] = 30.0
    # A mine's sales: how often they count, once and for each city still to be built, and what it
    # hopes for above today's price.
    mine: Annotated[float, 0.3] = 0.5
    lasting_mine: Annotated[float, 0.05] = 0.23
    mine_price: Annotated[float, 1] = 2.5

    # What an offer must gain for each rival who could bid against it, and how much less it need if
    # none can.
    opening_risk: Annotated[float, 1.9] = -3.8
    last_buyer: Annotated[float, 4.4] = 6.1
    # The share of its edge that counts against bringing a better plant down: with rivals still to
    # buy, with none, and in a bid.
    gift: Annotated[float, 0.12] = 0.58
    last_gift: Annotated[float, 0.1] = 0.13
    bid_gift: Annotated[float, 0.1] = 0.19
    # How much of a plant's lead it bids away, and what it adds in any case and for each further
    # rival.
    eagerness: Annotated[float, 0.12] = 0.86
    late_eagerness: Annotated[float, 0.2] = 0.03
    first_eagerness: Annotated[float, 0.2] = 0.1
    keenness: Annotated[float, 2.5] = -8.0
    first_keenness: Annotated[float, 3] = 17.1
    rivalry: Annotated[float, 1.4] = 2.0
    # The chance that it gets the next future plant if it passes, and that if no other rival is
    # left.
    patience: Annotated[float, 0.2] = 0.54
    last_patience: Annotated[float, 0.2] = 0.79
    # Bidding a rival up: the share of a plant's edge over the next best that it adds, the edge that
    # it ignores, and the most that counts for each Elektro that the rival could add.
    push: Annotated[float, 0.16] = 0.82
    late_push: Annotated[float, 0.25] = -0.07
    first_push: Annotated[float, 0.3] = 0.3
    push_from: Annotated[float, 6] = 24.9
    push_purse: Annotated[float, 0.12] = 0.81

    # The last round, seen from the auctions. A house's price as a multiple of today's, what
    # building last adds to that, and what each house before it takes away.
    race_markup: Annotated[float, 0.05] = 0.973
    race_turn: Annotated[float, 0.06] = 0.125
    race_chain: Annotated[float, 0.02] = 0.043
    # What a rival pays over a plant's number, and how much likelier each Elektro makes it that a
    # player can end the game.
    race_premium: Annotated[float, 5] = 8.2
    race_doubt: Annotated[float, 0.004] = 0.0156
    # How fast a lead in cities becomes a win.
    race_sharpness: Annotated[float, 0.3] = 1.81
    # The worth of ending the game ahead, and of a city if a rival can.
    race_win: Annotated[float, 50] = 324.0
    race_city: Annotated[float, 8.8] = 22.3

    # Fuel for cities that it may not reach, and the worth of a city supplied in the last round.
    optimism: Annotated[float, 0.25] = 0.54
    fuel_last: Annotated[float, 11] = 22.0
    # The share of fuel's price that counts when it is bought, and when it is burnt.
    fuel_bought: Annotated[float, 0.12] = 1.28
    fuel_burnt: Annotated[float, 0.15] = 0.8
    # Spare tokens: so many, and how that changes for each that is left over or missing next round.
    stock: Annotated[float, 1] = 1.9
    late_stock: Annotated[float, 1] = 2.3
    closing_stock: Annotated[float, 1.2] = -0.6
    stock_plenty: Annotated[float, 0.06] = 0.12
    stock_shortage: Annotated[float, 0.35] = -0.08
    # More for each that later buyers need, and for each that is resupplied beyond what is burnt.
    stock_rivals: Annotated[float, 0.18] = 1.33
    stock_glut: Annotated[float, 0.25] = 0.59
    # Fewer for a dear token, for a fuel that only a hybrid burns, and in the last round.
    stock_price: Annotated[float, 0.15] = 0.95
    stock_hybrid: Annotated[float, 1.4] = 2.3
    stock_last: Annotated[float, 1.5] = -0.6
    # The share of the price of the cities that it could supply which spare fuel may not touch.
    building_fund: Annotated[float, 0.2] = 0.89
    # The most that it pays for tokens that leave a rival short of a run.
    corner: Annotated[float, 7] = 13.4
    closing_corner: Annotated[float, 14] = 25.0

    # A city's worth, against its price: in any case, in the last round and in the first, in Steps 1
    # and 3, and once Step 2 is due.
    city: Annotated[float, 5] = -19.9
    late_city: Annotated[float, 5] = 7.1
    closing_city: Annotated[float, 6] = -6.8
    city_last: Annotated[float, 7] = -11.7
    city_first_round: Annotated[float, 6] = -17.5
    city_step1: Annotated[float, 3] = -11.4
    city_step3: Annotated[float, 6] = 26.7
    city_step2_due: Annotated[float, 5] = -9.0
    # For its income, and if it has the plants for it. Then what each city beyond its plants takes
    # away.
    city_income: Annotated[float, 0.4] = 7.06
    city_capacity: Annotated[float, 3.8] = 14.6
    city_beyond: Annotated[float, 1.2] = 3.3
    # What it costs (below 0, gains) to be a city ahead of the others, to pass one who has built, to
    # be ahead of one who has not, and to start Step 2.
    leading: Annotated[float, 1] = -4.7
    passing: Annotated[float, 1.8] = 2.6
    late_passing: Annotated[float, 3] = 10.5
    closing_passing: Annotated[float, 3.5] = 4.3
    outbuilding: Annotated[float, 1.2] = 2.0
    step2: Annotated[float, 4] = 6.4
    # With fewer tokens than this to spare next round, its fuel may run out. What that adds to the
    # cost of passing a rival, and the share of it for a rival who has yet to build.
    dry_margin: Annotated[float, 1.5] = 3.0
    dry_passing: Annotated[float, 4] = 8.7
    closing_dry_passing: Annotated[float, 9] = 40.5
    dry_outbuilding: Annotated[float, 0.15] = 0.79
    # Money wanted for the next round, with more for each city that its plants lack as the game
    # closes, and the worth of each Elektro under that and over it.
    reserve: Annotated[float, 8] = 14.2
    late_reserve: Annotated[float, 15] = 174.0
    closing_reserve: Annotated[float, 6] = -2.8
    under_reserve: Annotated[float, 0.12] = 0.29
    over_reserve: Annotated[float, 0.04] = 0.03

    # Choosing a city: the paths that it shortens, a rival close by, and cheap country around it.
    opening: Annotated[float, 0.08] = 0.206
    late_opening: Annotated[float, 0.15] = 0.25
    contest: Annotated[float, 0.12] = 0.16
    late_contest: Annotated[float, 0.2] = 0.31
    open_country: Annotated[float, 0.4] = 2.31
    # Choosing a start: the next few cities, the wider country, and rivals within a distance.
    start_near: Annotated[float, 0.4] = 1.56
    start_wide: Annotated[float, 0.4] = 3.93
    crowding: Annotated[float, 0.21] = 1.01
    elbow_room: Annotated[float, 7] = 24.4
    # What it costs to use up the right to another network.
    second_network: Annotated[float, 4] = -6.5

    # What special rules give or take, in Elektro. The worth of an Elektro in this round, of an
    # Elektro a round from then on for each city still to be built, and of one when a Step starts or
    # the game ends.
    rule_income: Annotated[float, 0.3] = 0.9
    lasting_rule_income: Annotated[float, 0.08] = 0.3
    rule_milestone: Annotated[float, 0.2] = 0.6
    # For a round: one more city of output, room for a token, and a place further back in the order.
    # Then one more city of output at the end.
    rule_output: Annotated[float, 1.5] = 4.0
    rule_storage: Annotated[float, 0.3] = 0.5
    rule_place: Annotated[float, 1] = 2.5
    rule_final_output: Annotated[float, 3] = 8.0
    # The share of a discount on its next houses that it expects to get, and the worth of the right
    # to bid for the whole deck.
    rule_house_prices: Annotated[float, 0.2] = 0.5
    rule_permit: Annotated[float, 15] = 40.0
    # The worth of an Elektro less on the path to a bonus: for a house, and for a start.
    towards_bonus: Annotated[float, 0.2] = 0.9
    start_towards_bonus: Annotated[float, 0.15] = 0.4
    # The share of a card's worth that it bids.
    card: Annotated[float, 0.15] = 0.7


TUNED: Final = Weights()
# What `expert` starts from.
STEADY: Final = replace(TUNED, whim=0.0, first_whim=0.0)


def _leaning(**changes: float) -> Weights:
    return replace(TUNED, **{name: getattr(TUNED, name) + by for name, by in changes.items()})


TEMPERAMENTS: Final = {
    "balanced": TUNED,
    # Pays more for the plant that it wants, and wants big ones.
    "bold": _leaning(eagerness=0.1, keeper=15, capacity_later=1.5, first_output=15),
    # Takes ground early, and gets in the others' way.
    "builder": _leaning(city=5, passing=-1.5, contest=0.15, crowding=-0.15),
    # Likes cheap fuel, keeps a stock of it and its old plants, and stays back in the order.
    "thrifty": _leaning(lasting_thrift=0.01, stock=1.0, scrapping=15, passing=1.5),
}
