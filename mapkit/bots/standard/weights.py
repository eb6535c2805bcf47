"""The standard bot's weights. `scripts/tune_bots.py` writes the values, by self-play.

The number beside each type is how far the script varies that weight. Worths are in Elektro,
roughly. A weight named `late_` is added to the one before it in proportion as the game goes on.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Final, final


@final
@dataclass(frozen=True, slots=True)
class Weights:
    # Money that goes on plants and fuel before cities, and the price of the cities to come as a
    # multiple of that of the three cheapest.
    overheads: Annotated[float, 10] = 76.0
    markup: Annotated[float, 0.06] = 1.079
    # How far beyond its capacity a player is expected to build.
    overbuilding: Annotated[float, 0.7] = 4.5
    # How soon the end is feared, in cities, and how fast the fear grows with each.
    wariness: Annotated[float, 0.5] = 1.46
    alarm: Annotated[float, 0.05] = 0.393

    # Fuel prices to come, in places on the track: for each token that the players burn, for each
    # that is resupplied, and for each that the plant itself burns.
    queue: Annotated[float, 0.15] = 0.73
    relief: Annotated[float, 0.15] = -0.11
    appetite: Annotated[float, 0.3] = 1.62
    # What each token that will be missing adds to a token's price.
    shortage: Annotated[float, 0.25] = 0.28
    # The share of their needs that those who buy first take from the market.
    taken: Annotated[float, 0.2] = 0.69
    # A hybrid's fuel, as a share of the cheaper of coal and oil.
    hybrid: Annotated[float, 0.1] = 1.21

    # A plant's worth for each city that it adds: in this round, in the last, soon, and by the end.
    capacity_now: Annotated[float, 1.5] = 8.9
    late_capacity_now: Annotated[float, 2] = -4.7
    capacity_last: Annotated[float, 6] = 45.7
    capacity_soon: Annotated[float, 1.2] = 7.2
    late_capacity_soon: Annotated[float, 2] = -2.4
    capacity_later: Annotated[float, 1] = 6.4
    late_capacity_later: Annotated[float, 2] = 1.1
    # What "soon" and "by the end" mean: so many cities past its network, and past the last one.
    lookahead: Annotated[float, 0.6] = 5.22
    overshoot: Annotated[float, 0.5] = 2.7
    # A plant's worth for its size, of a plant that can stay to the end, and where that begins.
    output: Annotated[float, 4] = 20.3
    keeper: Annotated[float, 8] = 47.4
    late_keeper: Annotated[float, 10] = -6.0
    keeper_size: Annotated[float, 0.06] = 0.662
    # The worth of an Elektro of fuel saved in a round: once, and for each city still to be built.
    thrift: Annotated[float, 0.2] = 0.89
    lasting_thrift: Annotated[float, 0.015] = 0.094
    # How long the smallest plant lasts. One that can stay to the end lasts 1 longer.
    small_life: Annotated[float, 0.2] = 0.69
    # What a purchase must gain to be made at all, if it scraps a plant, and for each rival who
    # could bid against its offer.
    inertia: Annotated[float, 2.5] = 6.7
    scrapping: Annotated[float, 3] = 14.5
    opening_risk: Annotated[float, 1] = 1.8
    # The worth of an Elektro at an auction, and how that falls with each Elektro in hand.
    money: Annotated[float, 0.08] = 1.063
    late_money: Annotated[float, 0.1] = 0.03
    wealth: Annotated[float, 0.001] = 0.0054
    # What a plant's number adds, for its quality and its place in the order: at first, and later.
    first_number: Annotated[float, 0.4] = -2.19
    number: Annotated[float, 0.08] = -0.016
    # A mine's sales: how often they count, once and for each city still to be built, and what it
    # hopes for above today's price.
    mine: Annotated[float, 0.3] = 0.55
    lasting_mine: Annotated[float, 0.05] = 0.235
    mine_price: Annotated[float, 1] = 2.8
    # How much of a plant's lead it bids away, what it adds for each further rival, and the chance
    # that the next future plant comes down.
    eagerness: Annotated[float, 0.12] = 0.56
    rivalry: Annotated[float, 0.7] = 0.34
    patience: Annotated[float, 0.15] = 0.52

    # Fuel for cities that it may not reach, and the worth of a city supplied in the last round.
    optimism: Annotated[float, 0.25] = 0.54
    fuel_last: Annotated[float, 8] = 22.0
    # The share of fuel's price that counts when it is bought, and when it is burnt.
    fuel_bought: Annotated[float, 0.12] = 1.27
    fuel_burnt: Annotated[float, 0.15] = 0.84
    # Spare tokens: so many; more for each that is left over or missing next round, and when it buys
    # early; fewer for its weakest plant, for a dear token, and in the last round.
    stock: Annotated[float, 0.8] = -0.75
    late_stock: Annotated[float, 1] = -2.6
    stock_plenty: Annotated[float, 0.06] = 0.087
    stock_turn: Annotated[float, 1] = -2.1
    stock_weak: Annotated[float, 1] = 0.2
    stock_shortage: Annotated[float, 0.3] = 0.33
    stock_price: Annotated[float, 0.15] = 0.51
    stock_last: Annotated[float, 1.5] = 9.0
    # The share of the price of the cities that it could supply which spare fuel may not touch.
    building_fund: Annotated[float, 0.2] = 0.95

    # A city's worth, against its price: in any case, near the end, in Step 1, for its income, and
    # if it has the plants for it. Then what each city beyond its plants takes away.
    city: Annotated[float, 3] = 7.3
    late_city: Annotated[float, 5] = -3.1
    city_last: Annotated[float, 5] = 7.7
    city_step1: Annotated[float, 3] = 0.4
    city_income: Annotated[float, 0.4] = 4.21
    city_capacity: Annotated[float, 3] = 3.8
    city_beyond: Annotated[float, 1.2] = 3.3
    # What it costs to be ahead of the others by a city, to pass one, and to start Step 2.
    leading: Annotated[float, 1] = 1.3
    passing: Annotated[float, 1.2] = 3.9
    late_passing: Annotated[float, 2] = -1.5
    step2: Annotated[float, 4] = -3.3
    # What a house changes in the income that special rules give or take: the worth of an Elektro of
    # it in this round, and of an Elektro a round from then on, for each city still to be built.
    rule_income: Annotated[float, 0.3] = 0.89
    lasting_rule_income: Annotated[float, 0.08] = 0.3
    # Money wanted for the next round, and the worth of each Elektro under that and over it.
    reserve: Annotated[float, 8] = 53.8
    late_reserve: Annotated[float, 15] = 87.0
    under_reserve: Annotated[float, 0.15] = 0.34
    over_reserve: Annotated[float, 0.05] = 0.054

    # Choosing a city: the paths that it shortens, and a rival close by.
    opening: Annotated[float, 0.08] = 0.292
    contest: Annotated[float, 0.12] = 0.55
    # Choosing a start: the next few cities, the wider country, and rivals within a distance.
    start_near: Annotated[float, 0.4] = 1.13
    start_wide: Annotated[float, 0.4] = 1.63
    crowding: Annotated[float, 0.15] = 0.3
    elbow_room: Annotated[float, 5] = 18.4
    # What it costs to use up the right to another network, and the worth of a right in a city.
    second_network: Annotated[float, 4] = -6.5
    privilege: Annotated[float, 2] = 2.2


TUNED: Final = Weights()


def _leaning(**changes: float) -> Weights:
    return replace(TUNED, **{name: getattr(TUNED, name) + by for name, by in changes.items()})


TEMPERAMENTS: Final = {
    "balanced": TUNED,
    # Pays more for the plant that it wants, and wants big ones.
    "bold": _leaning(eagerness=0.1, keeper=6, capacity_later=0.7),
    # Takes ground early, and gets in the others' way.
    "builder": _leaning(city=4, leading=-0.7, contest=0.15, crowding=-0.1),
    # Likes cheap fuel, keeps a stock of it, and stays back in the order.
    "thrifty": _leaning(lasting_thrift=0.01, stock=1.2, leading=0.7, eagerness=-0.08),
}
