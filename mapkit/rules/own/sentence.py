"""A rule of one's own as data, with its defaults worked out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Annotated

from mapkit.rules.own.grammar import (
    ACTED,
    MOMENT_KEYS,
    TALLY_CONTEXTS,
    TALLY_KEYS,
    is_lasting,
    keys_for,
)
from mapkit.rules.own.vocabulary import Card, Counted, If, Moment, Once, Outcome, Tally, Where, Who
from mapkit.rules.rule import Rule

Path = tuple[str | int, ...]
_OF_THE_DEED = ("tokens-bought", "tokens-burnt", "plants-run")


@dataclass(frozen=True)
class Sentence(Rule):
    # `Rule.title` is a kind of rule's. Each of these has its own.
    title: Annotated[str, "Its name on the board, the rule sheet and the table."] = ""  # type: ignore[misc]
    card: Annotated[Card | None, "A card in the pile that brings it into play."] = None
    when: Annotated[Moment, "The moment at which it happens."] = "always"
    who: Annotated[Who | None, "For whom. Left out, it is the one who acts, or else everybody."] = (
        None
    )
    of: Annotated[Tally | None, "What is counted for most or fewest. Left out, houses."] = None
    where: Annotated[Where | None, "The places, plants or fuels that it is about."] = None
    if_: Annotated[If | None, "What must hold, for the player for whom it happens."] = None
    once: Annotated[Once | None, "How seldom it may happen."] = None
    then: Annotated[tuple[Outcome, ...], "What happens: one thing, or a list of them."] = ()
    text: Annotated[str, "Words to print in place of Mapkit's."] = ""

    @property
    def drawn_card(self) -> Card | None:
        return self.card or (Card() if self.when == "card-drawn" else None)

    @property
    def is_auctioned(self) -> bool:
        return self.card is not None and self.card.kind == "auction"

    @property
    def moment(self) -> Moment:
        """An event card with no other moment happens as it is drawn."""
        is_event = self.card is not None and not self.is_auctioned
        return "card-drawn" if is_event and self.when == "always" else self.when

    @property
    def has_actor(self) -> bool:
        return self.moment in ACTED or (self.moment == "card-drawn" and self.is_auctioned)

    @property
    def for_whom(self) -> Who:
        return self.who or ("actor" if self.has_actor else "everybody")

    @property
    def trigger_where(self) -> Where:
        """The part of `where` that narrows the moment."""
        return _part(self.where, MOMENT_KEYS.get(self.moment, ()))

    @property
    def reads_money(self) -> bool:
        """Whether what it does would tell how much money somebody has."""
        return "money" in self._counted() or any(each.pay_percent for each in self.then)

    @property
    def depends_on_the_deed(self) -> bool:
        """Whether it counts something that only a purchase, a house or a run gives a value."""
        return any(count in TALLY_CONTEXTS or count == "supplied" for count in self._counted())

    def _counted(self) -> set[Counted]:
        return {where.count for _, where in self.wheres() if isinstance(where, Tally)}

    def where_of(self, outcome: Outcome) -> Where:
        """What an outcome is about."""
        return _part(outcome.where or self.where, keys_for(outcome))

    def for_each_of(self, outcome: Outcome) -> Tally | None:
        """After "when you buy oil", "for each token bought" means the oil."""
        tally = outcome.for_each
        if tally is None or tally.stated or tally.count not in _OF_THE_DEED:
            return tally
        narrowing = {key: getattr(self.trigger_where, key) for key in TALLY_KEYS[tally.count]}
        return replace(tally, **narrowing)

    def starts_later(self, outcome: Outcome) -> bool:
        """Whether it is a lasting change that waits for the rule's moment."""
        return is_lasting(outcome) and self.moment != "always"

    def conditions(self) -> Iterator[tuple[Path, If]]:
        """Each condition, outermost first, with the keys that lead to it."""
        left: list[tuple[Path, If]] = [(("if_",), self.if_)] if self.if_ else []
        while left:
            path, condition = left.pop(0)
            yield path, condition
            for key in ("all", "any"):
                left += [((*path, key, n), c) for n, c in enumerate(getattr(condition, key))]
            left += [((*path, "not_"), condition.not_)] if condition.not_ else []

    def wheres(self) -> Iterator[tuple[Path, Where]]:
        """Every `Where` and `Tally` in the rule, with the keys that lead to it."""
        outcomes = [(("then", n), outcome) for n, outcome in enumerate(self.then)]
        for path, owner in (((), self), *self.conditions(), *outcomes):
            for key in owner.keys_in_file():
                if isinstance(where := getattr(owner, key), Where):
                    yield (*path, key), where


def _part(where: Where | None, keys: tuple[str, ...]) -> Where:
    return Where(**{key: getattr(where, key) for key in keys}) if where else Where()
