"""Plays a record's decisions on our engine, and compares all that follows from them."""

from mapkit.game import (
    Bid,
    Build,
    Buy,
    Decline,
    Discard,
    Done,
    Offer,
    Pass,
    Phase,
    Player,
    Run,
    events,
    prices,
    ranking,
)
from mapkit.game.dealer import hook
from mapkit.game.effects import NO_PRICE, Measure, exactly
from mapkit.game.phases import building
from mapkit.rules.catalogue import mines
from mapkit.rules.catalogue.discount_token import discounted
from mapkit.rules.rule import logged
from tests.conformance.records import four

UNASKED = {events.BidPassed: "pass", events.AuctionDeclined: "decline"}


class Replay:
    def __init__(self, record, rules):
        self.record = record
        in_phase2 = exactly(Measure.PHASE, Phase.AUCTION)
        rules.add(hook("", events.PhaseStarted, self._note_round, in_phase2))
        self.game = record.game(rules)
        self.plants = {plant.number: plant for plant in rules.plants_in(self.game.dealt.area)}
        self.sales = 0
        self.forced = 0
        self.payouts = 0
        self.checkpoints = 0
        assert list(self.game.state.supply) == record.first["supply"]

    def run(self, stop=None):
        """Replay the lines before `stop`, or all of them."""
        for number, line in self.record.lines:
            if number == stop:
                return
            try:
                self._line(line)
            except Exception as error:
                error.add_note(f"line {number}: {line}")
                raise
        assert self.game.over
        assert self.payouts == len(self._payouts())

    def _line(self, line):
        if line["t"] == "check":
            self._check(line)
        elif line["t"] == "won":
            sale = logged(self.game, events.PlantBought)[self.sales]
            assert (sale.seat, sale.plant.number, sale.price) == (
                line["p"],
                line["plant"],
                line["price"],
            )
            self.sales += 1
        elif line["t"] == "payout":
            payout = self._payouts()[self.payouts]
            assert (payout.seat, payout.amount) == (line["p"], line["amount"])
            self.payouts += 1
        elif line["t"] == "end":
            self._end(line)
        elif line.get("forced"):
            self._forced(line)
        elif line["t"] != "shuffle":
            self._decide(line)

    def _forced(self, line):
        """Our engine asks nobody who has no choice, and says nothing once the market is empty."""
        log = self.game.log
        unasked = [(UNASKED[type(e)], e.seat) for e in log if type(e) in UNASKED and e.reason]
        if unasked[self.forced : self.forced + 1] == [(line["t"], line["p"])]:
            self.forced += 1
        elif line["t"] == "decline" and (plant := discounted(self.game.state)):
            # The peer lets nobody offer the discounted plant without its full number in cash.
            assert self.game.state.player.money < plant.number
            self._decide(line)
        else:
            assert not self.game.state.plants

    def _payouts(self):
        return logged(self.game, events.Payout)

    def _decide(self, line):
        game, action = self.game, self._action(line)
        player = game.state.player
        assert player.seat == line["p"]
        money = player.money
        payouts = len(self._payouts())
        game.apply(action)
        paid = sum(each.amount for each in self._payouts()[payouts:] if each.seat == player.seat)
        earned = player.money - money - paid
        if "price" in line:
            assert -earned == line["price"]
        if "income" in line:
            assert (player.supplied, earned) == (line["powered"], line["income"])

    def _action(self, line):
        match line["t"]:
            case "offer":
                return Offer(self.plants[line["plant"]], line["bid"])
            case "bid":
                return Bid(line["bid"])
            case "discard":
                return Discard(self.plants[line["plant"]], tuple(line["drop"]))
            case "buy":
                return Buy(tuple(line["fuel"]), line.get("market", "").title(), self._stored(line))
            case "build":
                return self._build(line)
            case "run":
                return Run(tuple(self.plants[n] for n in line["plants"]), tuple(line["fuel"]))
        return {"pass": Pass, "decline": Decline, "done": Done}[line["t"]]()

    def _stored(self, line):
        """The record counts every token from the reserve, and `Buy` only those taken by choice."""
        forced = max(0, line["fuel"][0] - self.game.state.stocks[-1][0])
        return line["stored_coal"] if line.get("stored_coal", 0) > forced else 0

    def _build(self, line):
        """The record does not mark a start on another island."""
        state, city = self.game.state, self.record.city(line["city"])
        overseas = state.player.cities and state.player.reach[state.network.index[city]] >= NO_PRICE
        return Build(city, line.get("new_network", bool(overseas)))

    def _check(self, line):
        state = self.round_start if line["phase"] == 5 else self._as_recorded().state
        players = state.players
        ours = {
            "order": list(state.order),
            "money": [player.money for player in players],
            "plants": [[plant.number for plant in player.plants] for player in players],
            "fuel": [list(player.fuel) for player in players],
            "cities": [len(player.cities) for player in players],
            "market": list(state.stocks[-1]),
            "step": state.step,
            "current": [plant.number for plant in state.current],
            "future": [plant.number for plant in state.future],
            "pile": state.pile_size,
        }
        assert ours == {key: line[key] for key in ours}
        if "market_north" in line:
            assert state.stocks[0] == four(line["market_north"])
        if "coal_store" in line:
            assert prices.supply_on_sale(state) == line["coal_store"]
        if "mine_market" in line:
            assert state.memory.get(mines._EMPTY, 0) == 12 - sum(line["mine_market"])
        tracks = line.get("tracks", self.record.first["tracks"])
        for fuel, (track, stock) in enumerate(zip(tracks, line["market"], strict=False)):
            ceiling = self.record.first.get("max_fuel_price", [99] * 3)[state.step - 1]
            theirs = [price for price in track[len(track) - stock :] if price <= ceiling]
            # A player without a house has no discount.
            newcomer = Player(0, 0, state.rules.no_tokens)
            on_sale = prices.token_prices(state, newcomer, len(state.stocks) - 1, fuel)
            assert list(on_sale[:stock]) == theirs
        self.checkpoints += 1

    def _note_round(self, dealer, _):
        """Forced declines follow at once, and may change the market."""
        self.round_start = dealer.state.copy()

    def _as_recorded(self):
        """The peer starts Step 2 even after the last Phase 4. Nothing depends on that."""
        if not self.game.over:
            return self.game
        game = self.game.copy()
        if building.step2_is_due(game.state):
            building.start_step(game.dealer, 2)
            game.dealer.signal(events.Step2ChangeDue())
        return game

    def _end(self, line):
        standings = sorted(ranking(self.game.state))
        assert not self.game.state.stalled
        assert self.game.state.round == line["rounds"]
        assert [s.place for s in standings] == line["places"]
        assert [s.powered for s in standings] == line["powered"]
        assert [s.money for s in standings] == line["money"]
        assert [s.cities for s in standings] == line["cities"]
