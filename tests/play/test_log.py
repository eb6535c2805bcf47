"""The sentences of a game's log, and what messages tell of a player's money."""

import ast
from pathlib import Path

import pytest

import mapkit
from editor.play.words import DISCREET
from mapkit.errors import IllegalActionError
from mapkit.game import Bid, Build, Buy, Offer, Phase, events
from mapkit.game.dealer import hook
from mapkit.game.effects import Modifier, Operation, Quantity
from mapkit.game.plants import RuleCard, make_plant
from mapkit.play.log import describe
from mapkit.rules import ruleset
from mapkit.text import msg
from tests.game.tables import Table, shipped

NAMES = ("Ann {0}", "Bo")
PLANT, NONE, SOME = make_plant(46, "coal", (0,), 3, 7, plus=True), (0, 0, 0, 0), (2, 1, 0, 0)
CARD = RuleCard("own-rule: Tax {x}", "Tax {x}", 0, 10, False, 1)
SENTENCES = [
    (events.CardDrawn(CARD), 'The card "Tax {x}" is drawn.'),
    (events.CardBought(1, CARD, 12), 'Bo buys the card "Tax {x}" for 12.'),
    (events.RoundStarted((1, 0)), "Round 0. Player order: Bo, Ann {0}."),
    (events.OrderChanged((0, 1)), "New player order: Ann {0}, Bo."),
    (events.PhaseStarted(Phase.SETUP), "Set-up."),
    (events.PhaseStarted(Phase.AUCTION), "Phase 2: Auctions."),
    (events.PhaseStarted(Phase.FUEL), "Phase 3: Fuel."),
    (events.PhaseStarted(Phase.BUILDING), "Phase 4: Building."),
    (events.PhaseStarted(Phase.BUREAUCRACY), "Phase 5: Bureaucracy."),
    (events.StepStarted(2), "Step 2 begins."),
    (events.PlantOffered(0, PLANT, 47), "Ann {0} offers plant 46+ at 47."),
    (events.BidRaised(1, 48), "Bo bids 48."),
    (events.BidPassed(1), "Bo passes."),
    (events.BidPassed(1, msg("It is taboo.")), "Bo passes. It is taboo."),
    (events.AuctionDeclined(1), "Bo buys no plant this round."),
    (events.AuctionDeclined(1, msg("None fits.")), "Bo buys no plant this round. None fits."),
    (events.PlantBought(1, PLANT, 48, False), "Bo buys plant 46+ for 48."),
    (events.PlantScrapped(1, PLANT, NONE), "Bo discards plant 46+."),
    (events.PlantScrapped(1, PLANT, SOME), "Bo discards plant 46+ and loses 2 coal and 1 oil."),
    (events.FuelBought(1, NONE, 0, "", 0, SOME), "Bo buys no fuel."),
    (events.FuelBought(1, SOME, 5, "", 0, NONE), "Bo buys 2 coal and 1 oil for 5."),
    (
        events.FuelBought(0, (2, 0, 0, 0), 9, "{North}", 1, NONE),
        "Ann {0} buys 2 coal on the {North} market for 9. 1 token of it comes from the reserve.",
    ),
    (events.HouseBuilt(1, "{city}", 10, 10, False), "Bo builds in {city} for 10."),
    (events.HouseBuilt(1, "Kiel", 14, 10, False), "Bo builds in Kiel for 14 (4 for the links)."),
    (events.HouseBuilt(1, "Kiel", 30, 10, True), "Bo starts another network in Kiel for 30."),
    (events.PlantsRun(1, (), NONE, 0, 10), "Bo supplies 0 cities and earns 10."),
    (
        events.PlantsRun(1, (PLANT,), (3, 0, 0, 0), 1, 22),
        "Bo supplies 1 city with 3 coal and earns 22.",
    ),
    (events.FuelResupplied(0, SOME), "The fuel market gains 2 coal and 1 oil."),
    (events.FuelResupplied(0, NONE), "The fuel market gains no fuel."),
    (events.PlantDrawn(PLANT), "Plant 46+ is drawn."),
    (events.PlantDiscarded(PLANT, msg("it is old")), "Plant 46+ leaves the game: it is old."),
    (events.PlantBuried(PLANT), "Plant 46+ goes under the pile."),
    (events.Step3CardDrawn(), "The Step 3 card is drawn."),
    (events.GameEnded(17), "The game ends: a player has 17 cities."),
    (events.GameStalled(), "The game stalls: nobody has ended it in 0 rounds."),
    (events.Remark(msg("It rains.")), "It rains."),
    (events.Remark(msg("{player} waits."), 1), "Bo waits."),
    (events.Payout(1, 5, msg("{player} wins {amount}.", amount=5)), "Bo wins 5."),
]
# Moments at which rules may act.
NOT_LOGGED = {
    *(events.SetUpStarted, events.CityChosen, events.MarketChanged, events.SaleSettled),
    *(events.NothingSold, events.AuctionsEnded, events.IncomePaid, events.MarketUpdateDue),
    *(events.Step2ChangeDue, events.Step3CardDue, events.Step3ChangeDue, events.PileEmpty),
    *(events.QuestionsDue, events.Answered),
    *(events.PlantAcquired, events.OrderSet, events.RoundEnded),
}


@pytest.mark.parametrize(("event", "sentence"), SENTENCES, ids=[words for _, words in SENTENCES])
def test_an_event_has_its_sentence(event, sentence):
    assert str(describe(event, NAMES, ruleset(shipped("germany"), 2))) == sentence


def test_one_of_several_markets_is_named():
    told = describe(events.FuelResupplied(1, SOME), NAMES, ruleset(shipped("korea"), 2))
    assert str(told) == "The South market gains 2 coal and 1 oil."


def test_every_kind_of_event_has_a_sentence_or_is_never_logged():
    kinds = [kind for kind in vars(events).values() if isinstance(kind, type)]
    kinds = {kind for kind in kinds if issubclass(kind, events.Event)} - {events.Event}
    assert kinds - NOT_LOGGED == {type(event) for event, _ in SENTENCES}
    heard = set()

    def install(rules):
        # Some moments are signalled only on a map with rules of its own.
        rules.own_rules["rule"] = msg("Rule")
        rules.add(*(hook("", kind, lambda _, event: heard.add(type(event))) for kind in NOT_LOGGED))

    table = Table(install=install)
    table.do(Offer(table.cards[3], 3))
    while not table.game.over:
        table.idle()
    # Nobody is asked anything in this game.
    assert NOT_LOGGED - heard == {events.CityChosen, events.QuestionsDue, events.Answered}
    assert NOT_LOGGED.isdisjoint(map(type, table.game.log))


def test_no_refusal_and_no_line_of_the_log_tells_hidden_money():
    prices = (Quantity.TOKEN_PRICE, Quantity.SLOT_PRICE)
    dear = [Modifier("dear", quantity, Operation.SET, 900) for quantity in prices]
    table = Table(install=lambda rules: rules.add(*dear))
    for seat, money in enumerate([779, 770, 778]):
        table.give(seat, [(20, 25, 31)[seat]], money=money)

    def refusal(action):
        with pytest.raises(IllegalActionError) as caught:
            table.do(action)
        return caught.value.reason

    told = [refusal(Offer(table.cards[3], 800))]
    table.do(Offer(table.cards[3], 769), Bid(770))
    told.append(refusal(Bid(800)))
    table.do(Bid(771))
    table.state.players[1].money = table.state.players[2].money = 777
    table.do(Bid(779))
    told += [describe(e, "ABC", table.rules) for e in table.game.log if getattr(e, "reason", None)]
    table.jump(Phase.FUEL)
    told.append(refusal(Buy((1, 0, 0, 0))))
    table.jump(Phase.BUILDING)
    told.append(refusal(Build("Kiel")))
    assert len(told) == 6
    for message in told:
        assert "77" in str(message) and "77" not in message.words(DISCREET)


def test_only_the_message_that_a_table_can_reword_holds_a_players_money():
    holders = []
    for folder in ("game", "rules", "play"):
        for path in (Path(mapkit.__file__).parent / folder).rglob("*.py"):
            for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                name = ast.unparse(call.func).split(".")[-1] if isinstance(call, ast.Call) else ""
                if name in ("msg", "plural", "with_values"):
                    read = {ast.unparse(n) for n in ast.walk(call) if isinstance(n, ast.Attribute)}
                    if any(text.endswith(".money") for text in read - {"rules.money"}):
                        holders.append(call.args[0].value if call.args else ast.unparse(call))
    assert holders == ["the {money} in hand"]
    assert "{" not in DISCREET.gettext(holders[0])
