"""The most that rules may pay a player, and the least that they must charge."""

from collections.abc import Iterator
from typing import NamedTuple

from mapkit.checks.playability.outlook import PHASE, Outlook
from mapkit.game import Phase, events
from mapkit.game.effects import ANYWHERE, NO_PRICE, Among, Count, ForPlayers, Measure, Pay, Trigger
from mapkit.rules.own.rule import OwnRule

_PHASES = (Phase.AUCTION, Phase.FUEL, Phase.BUILDING, Phase.BUREAUCRACY)
# The most turns that a player takes to buy fuel, where a rule limits each.
_FUEL_TURNS = 24


class Payment(NamedTuple):
    # Below 0 it is a charge, which takes no more than the player has.
    amount: int
    percent_taken: int = 0

    def made(self, money: int) -> int:
        return min(max(0, money - money * self.percent_taken // 100 + self.amount), NO_PRICE)


def payments_in(trigger: Trigger) -> list[Pay]:
    act = trigger.act
    return [pay for pay in act.each if isinstance(pay, Pay)] if isinstance(act, ForPlayers) else []


def happens_once(rule: OwnRule) -> bool:
    """For any one player. An event of which there are several cards counts as once for each."""
    return (
        rule.once in ("a-game", "each-player")
        or rule.for_whom == "first-to-do-it"
        or rule.moment in ("set-up", "step-2", "step-3", "card-drawn", "game-end")
        or (rule.moment == "linking" and rule.for_whom == "actor")
        or (rule.card is not None and not rule.is_auctioned)
    )


class Payouts:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        rules = outlook.rules
        # The starting money, and every gain that comes only once.
        self.money, self.windfall = rules.money, 0
        self.at_start_of: dict[Phase, list[Payment]] = {phase: [] for phase in _PHASES}
        # For each of one's own houses, and for a round in which one runs plants.
        self.for_a_house = self.for_a_run = 0
        # For all else that may happen in a round.
        self.for_a_round = 0
        for triggers in rules.triggers.values() if rules.own_rules else ():
            for trigger in outlook.heeded(triggers):
                if trigger.event is not events.GameEnded and payments_in(trigger):
                    self._add(trigger, outlook.setting.own[trigger.rule])

    @property
    def is_by_round(self) -> bool:
        return bool(self.for_a_round or any(self.at_start_of.values()))

    def kept(self, earned: int) -> int:
        """What is left for houses of one round's earnings."""
        for phase in _PHASES[:3] if earned >= 0 else ():
            for payment in self.at_start_of[phase]:
                earned = payment.made(earned)
        # A charge in Phase 5 finds a player who has spent everything.
        late = (max(0, payment.amount) for payment in self.at_start_of[Phase.BUREAUCRACY])
        return earned + sum(late) + self.for_a_round

    def purses(self, money: int, income: int, rounds: int) -> dict[Phase, int]:
        """The most that a player has in each phase, who starts with this and spends nothing."""
        most = dict.fromkeys(_PHASES, 0)
        gains = self.for_a_round + max(0, self.for_a_run)
        gains += max(0, self.for_a_house) * min(self.outlook.most_houses, len(self.outlook.cities))
        if not any(self.at_start_of.values()):
            return dict.fromkeys(_PHASES, money + (rounds - 1) * income + rounds * gains)
        for _ in range(rounds):
            for phase in _PHASES:
                for payment in self.at_start_of[phase]:
                    money = payment.made(money)
                most[phase] = max(most[phase], money + gains)
            money += income + gains
        return most

    def _add(self, trigger: Trigger, rule: OwnRule) -> None:
        rules, event, act = self.outlook.rules, trigger.event, trigger.act
        assert isinstance(act, ForPlayers)
        # One player may get all that the others pay, whoever's deed it is for.
        if received := self._received(trigger):
            deeds = rules.players if rule.has_actor else 1
            if event is events.SetUpStarted:
                self.money += received
            elif happens_once(rule):
                self.windfall += (rule.card.copies if rule.card else 1) * deeds * received
            else:
                self.for_a_round += received * deeds * self._times_a_round(trigger)
        if event is events.SetUpStarted:
            for payment in self._payments(trigger, self.outlook):
                self.money = payment.made(self.money)
        elif happens_once(rule):
            copies = rule.card.copies if rule.card else 1
            self.windfall += copies * self._gain(trigger)
        elif event is events.PhaseStarted:
            phase = Phase(int(rule.moment[-1]))
            outlook = self.outlook.knowing({PHASE: (phase, phase)})
            self.at_start_of[phase] += self._payments(trigger, outlook)
        elif event is events.HouseBuilt and act.among is Among.ACTOR and not rule.once:
            self.for_a_house += sum(p.amount for p in self._payments(trigger, self.outlook))
        elif event is events.PlantsRun and act.among is Among.ACTOR:
            runs = self.outlook.knowing({Count(Measure.PLANTS_RUN): (1, NO_PRICE)})
            self.for_a_run += sum(payment.amount for payment in self._payments(trigger, runs))
        else:
            times = self._times_a_round(trigger)
            times *= 1 if act.among is Among.ACTOR else rules.players
            self.for_a_round += self._gain(trigger) * (1 if rule.once else times)

    def _times_a_round(self, trigger: Trigger) -> int:
        """The most often that one player brings its event about."""
        rules, event = self.outlook.rules, trigger.event
        if event is events.FuelBought and rules.modifiers.tokens_a_turn:
            return _FUEL_TURNS
        return rules.end_cities if event in (events.PlantDrawn, events.HouseBuilt) else 1

    def _received(self, trigger: Trigger) -> int:
        """The most that a player gets from the others, each time that it happens."""
        outlook = self.outlook
        passed_on = [pay for pay in payments_in(trigger) if pay.payee is not None]
        most = sum(-min(outlook.amounts(pay.amount, pay.for_each)) for pay in passed_on)
        return most * (outlook.rules.players - 1)

    def _gain(self, trigger: Trigger) -> int:
        return sum(max(0, payment.amount) for payment in self._payments(trigger, self.outlook))

    def _payments(self, trigger: Trigger, outlook: Outlook) -> Iterator[Payment]:
        act = trigger.act
        assert isinstance(act, ForPlayers)
        if not outlook.can(trigger.when, act.when):
            return
        is_sure = (
            trigger.where is ANYWHERE and outlook.must(trigger.when) and outlook.must(act.when)
        )
        for pay in payments_in(trigger):
            best = max(outlook.amounts(pay.amount, pay.for_each))
            if pay.is_percentage:
                yield from [Payment(0, -pay.amount)] * is_sure
            elif best > 0 or (is_sure and pay.payee is None):
                yield Payment(best)
