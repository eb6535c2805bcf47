"""Lowers a rule of one's own to the effects that the engine plays."""

from collections.abc import Iterator
from dataclasses import replace

from mapkit.game import Phase, Ruleset, effects, events
from mapkit.game.effects import (
    ALWAYS,
    ANYWHERE,
    NEVER,
    Act,
    Among,
    Ban,
    Between,
    Condition,
    Count,
    Deed,
    ForPlayers,
    Measure,
    Modifier,
    Operation,
    Quantity,
    Remember,
    Trigger,
    at_least,
    exactly,
    has_house_in,
    marked,
    remembered,
)
from mapkit.game.plants import RuleCard
from mapkit.rules.own import wording
from mapkit.rules.own.conditions import every, lowered_tally, lowered_where, lowered_who, negated
from mapkit.rules.own.grammar import (
    SHARED_CHANGES,
    is_lasting,
    is_of_set_up,
    operations_of,
    verbs_of,
)
from mapkit.rules.own.places import cities_of, links_of, parts_of
from mapkit.rules.own.sentence import Sentence
from mapkit.rules.own.vocabulary import Changed, Closed, Moment, Outcome, Payee, Where
from mapkit.text import Message, msg

_QUANTITIES: dict[Changed, Quantity] = {
    "city-price": Quantity.SLOT_PRICE,
    "link-price": Quantity.LINK_PRICE,
    "path-price": Quantity.PATH_PRICE,
    "network-fee": Quantity.NETWORK_FEE,
    "fuel-price": Quantity.TOKEN_PRICE,
    "tokens-a-turn": Quantity.TOKENS_A_TURN,
    "resupply": Quantity.RESUPPLY,
    "lowest-bid": Quantity.LOWEST_BID,
    "output": Quantity.OUTPUT,
    "storage": Quantity.STORAGE,
    "spare-storage": Quantity.SPARE_STORAGE,
    "income": Quantity.INCOME,
    "export-price": Quantity.EXPORT_PRICE,
    "end-cities": Quantity.END_CITIES,
}
_OPERATIONS = {
    "more": Operation.ADD,
    "less": Operation.ADD,
    "to": Operation.SET,
    "percent": Operation.SCALE,
    "at_most": Operation.AT_MOST,
}
_PAYEES: dict[Payee, int] = {"first-in-order": 0, "last-in-order": -1}
_DEEDS: dict[Closed, tuple[Deed, ...]] = {
    "cities": (Deed.FIRST_HOUSE, Deed.CONNECT, Deed.START_NETWORK),
    "starts": (Deed.FIRST_HOUSE,),
    "plants": (Deed.BID,),
    "fuels": (Deed.BUY_TOKEN,),
    "markets": (Deed.BUY_TOKEN,),
}
_EVENTS: dict[Moment, type[events.Event]] = {
    "set-up": events.SetUpStarted,
    "step-2": events.StepStarted,
    "step-3": events.StepStarted,
    "phase-2": events.PhaseStarted,
    "phase-3": events.PhaseStarted,
    "phase-4": events.PhaseStarted,
    "phase-5": events.PhaseStarted,
    "building": events.HouseBuilt,
    "linking": events.HouseBuilt,
    "buying-plant": events.PlantAcquired,
    "buying-fuel": events.FuelBought,
    "running-plants": events.PlantsRun,
    "plant-drawn": events.PlantDrawn,
    "card-drawn": events.CardDrawn,
    "game-end": events.GameEnded,
}


def rule_cards(rule: Sentence) -> list[RuleCard]:
    card = rule.drawn_card
    if card is None:
        return []
    bid = card.lowest_bid if rule.is_auctioned else None
    on_plant = card.on_plant and rule.is_auctioned
    return [
        RuleCard(rule.key, str(rule.label), copy, bid, on_plant, card.from_step)
        for copy in range(max(1, card.copies))
    ]


class Lowering:
    """Adds one rule to one ruleset."""

    def __init__(self, rule: Sentence, rules: Ruleset) -> None:
        self.rule, self.rules, self.key = rule, rules, rule.key
        self.cards = rule_cards(rule)
        owns = marked(self.cards[0].owner_key) if rule.is_auctioned else ALWAYS
        # What a player must meet.
        self.chosen = every([owns, lowered_who(rule, rules)])
        # What happens at the rule's moment: for each player who is chosen, and then once.
        self.each: list[Act] = []
        self.once: list[Act] = []
        self.token_moves: list[effects.TokenMove] = []

    def install(self) -> None:
        rule, rules = self.rule, self.rules
        rules.own_rules[self.key] = rule.label
        for number, outcome in enumerate(rule.then):
            if len(verbs_of(outcome)) != 1 or (outcome.change and not operations_of(outcome)):
                continue
            if is_of_set_up(outcome):
                if self.chosen is ALWAYS:
                    self._set_up(outcome)
            elif not is_lasting(outcome):
                self._momentary(outcome)
            elif rule.moment == "always":
                self._lasting(outcome, self.chosen)
            else:
                self._lasting(outcome, self._started(outcome, number))
        if self.chosen is NEVER:
            return
        self._cards()
        if self.token_moves:
            self.once.insert(0, effects.MoveTokens(rule.label, tuple(self.token_moves)))
        if rule.moment != "always" and (self.each or self.once):
            self._trigger()

    def _set_up(self, outcome: Outcome) -> None:
        rules, where = self.rules, self.rule.where_of(outcome)
        limits = rules.area_limits
        if outcome.require:
            limits.require(cities_of(where, rules.board) or frozenset())
        elif outcome.close:
            limits.no_borders |= links_of(where, rules.board) or frozenset()
        elif outcome.hold_back:
            rules.held_back += outcome.hold_back
        elif outcome.bands:
            rules.pile_bands = tuple(sorted(outcome.bands))
        elif outcome.change:
            modifier = self._modifier(outcome, ALWAYS)
            if modifier.for_each is None:
                # Settled now, so that the search for play areas knows the figure.
                change = effects.Change(modifier, modifier.amount)
                rules.end_cities = max(1, effects.changed(rules.end_cities, [change]))
            else:
                rules.add(modifier)

    def _momentary(self, outcome: Outcome) -> None:
        rule, label = self.rule, self.rule.label
        times = self._for_each(outcome)
        if outcome.change:
            where = lowered_where(rule.where_of(outcome), self.rules)
            move = effects.TokenMove(where, _amount(outcome), times)
            if outcome.change == "market-tokens":
                self.token_moves.append(move)
            else:
                self.each.append(effects.GiveTokens(label, move))
        elif outcome.pay_percent is not None:
            self.each.append(effects.Pay(label, -outcome.pay_percent, is_percentage=True))
        elif outcome.gain is not None or outcome.pay is not None:
            amount = (outcome.gain or 0) - (outcome.pay or 0)
            payee = _PAYEES[outcome.paid_to] if outcome.paid_to and amount < 0 else None
            self.each.append(effects.Pay(label, amount, times, payee=payee))
        elif outcome.stack is not None:
            if self.chosen is not NEVER:
                self.rules.held_back += outcome.stack
                self.once.append(effects.StackPlants(outcome.stack))
        elif outcome.discard:
            self.once.append(effects.DiscardLowest(msg('"{rule}" says so', rule=label)))
        else:
            self.once.append(effects.BuryHighest())

    def _started(self, outcome: Outcome, number: int) -> Condition:
        """Has the rule's moment start a lasting outcome, and gives the test of whether it has."""
        rule, key = self.rule, started_key(self.rule, number)
        self.each.append(effects.Mark(key))
        words = wording.Wording(rule, self.rules.board).started(outcome)
        if rule.for_whom == "everybody" and not effects.is_personal(self.chosen):
            self.once.append(effects.Announce(msg("{rule}: {what}", rule=rule.label, what=words)))
        else:
            news = msg("{rule}, for {player}: {what}", rule=rule.label, what=words)
            self.each.append(effects.Announce(news))
        if outcome.lasts == "round":
            self.rules.add(Trigger(self.key, events.RoundEnded, Remember(key, 0)))
        if self.chosen is NEVER:
            return NEVER
        # What a card gives goes when the card does.
        owns = marked(self.cards[0].owner_key) if rule.is_auctioned else ALWAYS
        return every([marked(key), owns])

    def _lasting(self, outcome: Outcome, applies: Condition) -> None:
        if outcome.change in SHARED_CHANGES or outcome.reveal is not None:
            applies = effects.SomePlayer(applies) if effects.is_personal(applies) else applies
        if outcome.open == "slots":
            self._add(outcome, applies, Quantity.SLOT_STEP, Operation.SET, 1)
        elif outcome.open:
            self._close(outcome, outcome.open, negated(applies))
        elif outcome.close:
            self._close(outcome, outcome.close, applies)
        elif outcome.reveal is not None:
            self._add(outcome, applies, Quantity.REVEALED, Operation.ADD, outcome.reveal)
        elif applies is NEVER:
            return
        elif outcome.change == "place-in-order":
            times = self._for_each(outcome)
            move = effects.MoveBack(self.rule.label, _amount(outcome), times)
            act = ForPlayers(self.key, Among.ALL, _unless_always(applies), (move,))
            self.rules.add(Trigger(self.key, events.OrderSet, act))
        else:
            self.rules.add(self._modifier(outcome, applies))

    def _close(self, outcome: Outcome, thing: Closed, closed: Condition) -> None:
        if thing in ("links", "slots"):
            quantity = Quantity.LINK_PRICE if thing == "links" else Quantity.SLOT_STEP
            self._add(outcome, closed, quantity, Operation.CLOSE, 0)
        elif closed is not NEVER:
            where, when = self._where(outcome), _unless_always(closed)
            self.rules.add(*(Ban(self.key, d, self._refusal(), where, when) for d in _DEEDS[thing]))

    def _refusal(self) -> Message:
        words = wording.Wording(self.rule, self.rules.board).gist()
        return msg("{rule}: {what}", rule=self.rule.label, what=words)

    def _add(
        self, outcome: Outcome, when: Condition, what: Quantity, how: Operation, amount: int
    ) -> None:
        if when is not NEVER:
            where = self._where(outcome)
            self.rules.add(Modifier(self.key, what, how, amount, where, _unless_always(when)))

    def _modifier(self, outcome: Outcome, applies: Condition) -> Modifier:
        assert outcome.change is not None
        where = self._where(outcome)
        if outcome.plants_up_to and outcome.change in ("output", "storage"):
            most = lowered_tally(outcome.plants_up_to, self.rules)
            lower = Count(Measure.LOWER_PLANTS, where=where)
            applies = every([applies, effects.Exceeds(most, lower)])
        return Modifier(
            self.key,
            _QUANTITIES[outcome.change],
            _OPERATIONS[operations_of(outcome)[0]],
            _amount(outcome),
            where,
            _unless_always(applies),
            self._for_each(outcome),
        )

    def _for_each(self, outcome: Outcome) -> Count | None:
        tally = self.rule.for_each_of(outcome)
        return None if tally is None else lowered_tally(tally, self.rules)

    def _where(self, outcome: Outcome) -> effects.Where:
        of_links = outcome.change == "link-price" or "links" in (outcome.close, outcome.open)
        where = lowered_where(self.rule.where_of(outcome), self.rules, of_links=of_links)
        return self._on_its_plant(where) if outcome.change in ("output", "storage") else where

    def _on_its_plant(self, where: effects.Where) -> effects.Where:
        if self.cards and self.cards[0].on_plant:
            return replace(where, marked_plant=self.cards[0].plant_key)
        return where

    def _cards(self) -> None:
        self.rules.rule_cards += tuple(self.cards)
        if self.cards and (card := self.cards[0]).on_plant:
            its_plant = self._on_its_plant(ANYWHERE)
            news = effects.Announce(msg("{rule} goes with the plant.", rule=self.rule.label))
            self.rules.add(
                Trigger(self.key, events.PlantScrapped, news, its_plant),
                Trigger(self.key, events.PlantScrapped, Remember(card.owner_key, 0), its_plant),
            )

    def _trigger(self) -> None:
        rule, key, who = self.rule, self.key, self.rule.for_whom
        event, where = _EVENTS[rule.moment], ANYWHERE
        due, chosen = list(self._moment()), [self.chosen]
        after: list[Act] = []
        if rule.moment == "card-drawn":
            event, where = (
                events.CardBought if rule.is_auctioned else event,
                effects.Where(rule=key),
            )
        elif event is not events.FuelBought and event is not events.PlantsRun:
            where = lowered_where(rule.trigger_where, self.rules)
        if rule.moment != "card-drawn" and self.cards and not rule.is_auctioned:
            drawn = drawn_key(rule)
            armed = Trigger(key, events.CardDrawn, Remember(drawn), effects.Where(rule=key))
            self.rules.add(armed)
            due.append(remembered(drawn))
            # A deed may be another player's, so the card waits until it has had its effect.
            (self.once if rule.has_actor else after).append(Remember(drawn, 0))
        if rule.moment in ("step-2", "step-3"):
            # Step 2 may be skipped, and its rules then happen as Step 3 starts.
            due.append(negated(remembered(due_key(rule))))
            after.append(Remember(due_key(rule)))
        elif rule.moment == "linking":
            due.append(negated(marked(linked_key(rule))))
            after.append(effects.Mark(linked_key(rule)))
        done = done_key(rule)
        if rule.once or who == "first-to-do-it":
            self.each.append(effects.Mark(done))
            is_single = rule.once == "a-game" or who == "first-to-do-it"
            chosen.append(negated(remembered(done) if is_single else marked(done)))
        if rule.once == "each-round":
            self.rules.add(Trigger(key, events.RoundEnded, Remember(done, 0)))
        is_actor = rule.has_actor and who in ("actor", "first-to-do-it")
        among = Among.ACTOR if is_actor else Among.OTHERS if who == "others" else Among.ALL
        act = ForPlayers(
            key, among, _unless_always(every(chosen)), tuple(self.each), tuple(self.once)
        )
        when = _unless_always(every(due))
        self.rules.add(*(Trigger(key, event, each, where, when) for each in (act, *after)))

    def _moment(self) -> Iterator[Condition]:
        """What tells the rule's moment from others with the same event."""
        moment, where = self.rule.moment, self.rule.trigger_where
        if moment.startswith("step-"):
            yield at_least(Measure.STEP, int(moment[-1]))
        elif moment.startswith("phase-"):
            yield exactly(Measure.PHASE, Phase(int(moment[-1])))
        elif moment == "linking":
            yield from map(has_house_in, parts_of(where, self.rules.board))
        elif moment == "buying-fuel" or (moment == "running-plants" and where.fuels is not None):
            tokens = lowered_where(Where(fuels=where.fuels, markets=where.markets), self.rules)
            yield Between(Count(Measure.TOKENS_MOVED, where=tokens), 1)
        if moment == "running-plants":
            plants = lowered_where(replace(where, fuels=None), self.rules)
            yield Between(Count(Measure.PLANTS_RUN, where=self._on_its_plant(plants)), 1)


def started_key(rule: Sentence, number: int) -> str:
    """In `State.memory`, marks the players for whom a lasting outcome has started."""
    return f"{rule.key}: outcome {number}"


def done_key(rule: Sentence) -> str:
    """In `State.memory`, marks the players for whom a rule with a "once" has happened."""
    return f"{rule.key}: done"


def drawn_key(rule: Sentence) -> str:
    """Is set while an event card that has been drawn waits for its moment."""
    return f"{rule.key}: drawn"


def due_key(rule: Sentence) -> str:
    """Is set once the Step that a rule waits for has started."""
    return f"{rule.key}: due"


def linked_key(rule: Sentence) -> str:
    """Marks the players who have linked a rule's places."""
    return f"{rule.key}: linked"


def _amount(outcome: Outcome) -> int:
    operation = operations_of(outcome)[0]
    amount: int = getattr(outcome, operation)
    return -amount if operation == "less" else amount


def _unless_always(condition: Condition) -> Condition | None:
    return None if condition is ALWAYS else condition
