"""Bots plan for rules that are in no catalogue, since they ask the queries."""

import pytest

from mapkit.bots import make_bot
from mapkit.game import Build, Decision, events, ranking
from mapkit.game.effects import (
    Count,
    Measure,
    Modifier,
    Operation,
    Quantity,
    Where,
    at_least,
    has_house_in,
)
from mapkit.play import start_game
from mapkit.playtest import play_out
from mapkit.rules import ruleset
from mapkit.rules.rule import logged
from tests.bots.tables import builds, line_rules, position, shipped

BOT = "standard:balanced"


class Ignorant:
    """A bot that is shown the game under other rules than those in force."""

    def __init__(self, bot, rules):
        self.bot, self.rules = bot, rules

    def choose(self, state):
        in_force, state.rules = state.rules, self.rules
        action = self.bot.choose(state)
        state.rules = in_force
        return action


def adding(rules, *effects):
    changed = ruleset(rules.board, rules.players)
    changed.add(*effects)
    return changed


def income_for(city, amount):
    return Modifier(
        "new", Quantity.INCOME, Operation.ADD, amount, when=has_house_in(frozenset([city]))
    )


def choices(effect, *arguments, **more):
    """What the bot does in a position on the line: kept ignorant, and knowing the rule."""
    rules = adding(line_rules(), effect)
    bots = Ignorant(make_bot(BOT), line_rules()), make_bot(BOT)
    return [bot.choose(position(*arguments, rules=rules, **more).state) for bot in bots]


@pytest.mark.parametrize(("city", "amount", "choice"), [("H", 10, "H"), ("D", -10, "CF")])
def test_it_goes_out_of_its_way_for_a_bonus_and_round_a_penalty(city, amount, choice):
    ignorant, knowing = choices(income_for(city, amount), Decision.BUILD, [44], houses=["E"])
    assert ignorant == Build("D") and knowing.city in choice


def test_it_starts_where_the_bonus_is():
    ignorant, knowing = choices(income_for("I", 15), Decision.BUILD, [4])
    assert ignorant != knowing == Build("I")


def test_it_builds_less_under_a_tax_on_houses():
    tax = Modifier("new", Quantity.INCOME, Operation.ADD, -12, for_each=Count(Measure.OWN_HOUSES))
    rules = adding(line_rules(), tax)
    ignorant, knowing = (
        builds(position(Decision.BUILD, [50], money=90, houses=["ABCDE"], rules=rules), bot)
        for bot in (Ignorant(make_bot(BOT), line_rules()), make_bot(BOT))
    )
    assert len(knowing) < len(ignorant)


@pytest.mark.parametrize("amount", [20, -20])
def test_over_whole_games_it_makes_more_of_the_rule_than_a_bot_kept_ignorant(amount):
    plain = shipped("germany")
    area = next(area for area in plain.play_areas.areas if "Kassel" in area.cities)
    rules = adding(plain, income_for("Kassel", amount))

    def record(knows):
        """Seat 0's wins, and what the rule has paid it. Its rivals are always ignorant."""
        wins = paid = 0
        for seed in range(30):
            bots = [make_bot("standard", f"{seed}/{seat}") for seat in range(4)]
            bots[knows:] = [Ignorant(bot, plain) for bot in bots[knows:]]
            game = play_out(start_game(rules, seed, area), bots)
            runs = [run for run in logged(game, events.PlantsRun) if run.seat == 0]
            paid += sum(run.income - plain.income[min(run.supplied, 20)] for run in runs)
            wins += ranking(game.state)[0].seat == 0
        return wins, paid

    (wins, paid), (ignorant_wins, ignorant_paid) = record(True), record(False)
    # Anybody may keep out of a city, so only the bonus decides games.
    assert amount < 0 or wins > 2 * ignorant_wins
    assert paid > (2 * ignorant_paid if amount > 0 else ignorant_paid / 2)


def test_it_buys_the_plant_whose_output_a_rule_raises():
    small = Where(plant_numbers=frozenset([14]))
    boost = Modifier("new", Quantity.OUTPUT, Operation.ADD, 5, small)
    offers = choices(boost, owns=[4], market=[14, 15, 16, 25], money=60, houses=["ABC"])
    assert [offer.plant.number for offer in offers] == [25, 14]


@pytest.mark.parametrize("name", [BOT, "robot"])
def test_bots_run_fewer_plants_when_one_supplies_more(name):
    def run(rules):
        state = position(Decision.RUN, [10, 15], fuel=(4, 0, 0, 0), houses=["ABCDE"], rules=rules)
        return [plant.number for plant in make_bot(name).choose(state.state).plants]

    boost = Modifier("new", Quantity.OUTPUT, Operation.ADD, 3, Where(plant_numbers=frozenset([10])))
    assert (sorted(run(line_rules())), run(adding(line_rules(), boost))) == ([10, 15], [10])


@pytest.mark.parametrize(("name", "room"), [(BOT, 0), ("robot:all-fuel", 2), ("robot:all-fuel", 9)])
def test_bots_buy_for_the_storage_that_a_rule_gives(name, room):
    def bought(rules):
        game = position(Decision.BUY, [25], houses=["ABCDE"], rules=rules)
        return sum(make_bot(name).choose(game.state).fuel)

    rules = adding(line_rules(), Modifier("new", Quantity.STORAGE, Operation.SET, room))
    assert bought(line_rules()) != bought(rules) == room


@pytest.mark.parametrize("quantity", Quantity, ids=lambda quantity: quantity.value)
def test_bots_make_only_legal_moves_whichever_quantity_a_rule_changes_midway(quantity):
    steps, late = Count(Measure.STEP), at_least(Measure.OWN_HOUSES, 4)
    # Slots that always open in the next Step would leave nowhere to build.
    amount = -1 if quantity is Quantity.SLOT_STEP else 1
    effects = [
        Modifier("new", quantity, Operation.ADD, amount, for_each=steps),
        Modifier("new", quantity, Operation.SCALE, 50, when=late),
        Modifier(
            "new", quantity, Operation.AT_MOST, 2 if quantity.value == "tokens_a_turn" else 99
        ),
    ]
    rules = adding(shipped("japan"), *effects)
    for seed in range(2):
        bots = [make_bot(name, seed) for name in ("standard", "robot", "standard", "random")]
        assert not play_out(start_game(rules, seed), bots).state.stalled
