"""Goes through a game again: action by action, round by round, or on a changed map."""

from collections.abc import Iterator
from typing import NamedTuple

from mapkit.errors import IllegalActionError, MapkitError
from mapkit.game import Action, Deal, Game, State, deal, events
from mapkit.game.yields import fleet
from mapkit.model import Map
from mapkit.play.log import describe
from mapkit.play.notation import Reader, action_json, card_name
from mapkit.play.start import area_of, left_to_players, playable_rules
from mapkit.text import Message, msg


class Holding(NamedTuple):
    cities: int
    capacity: int
    money: int


class Refit(NamedTuple):
    game: Game
    # Why the next action no longer fits, or None if all of them do.
    misfit: Message | None


def retraced(game: Game) -> Iterator[tuple[Game, Action]]:
    """Each action, with the game just before it. That is one object, which moves on."""
    again = game.rewound(0)
    again.dealer.prescribed = game.dealer.shuffles
    for action in game.actions:
        yield again, action
        again.apply(action)


def asking(game: Game) -> Game:
    """The same game, in which the rules put their choices to the players from now on.

    They do from the round after the last in which a choice was made for somebody.
    """
    if game.dealt.asks_from is not None or events.QuestionsDue not in game.state.rules.triggers:
        return game
    dealer, first = game.dealer, 1
    while True:
        dealt = game.dealt._replace(asks_from=first)
        again = Game.start(game.state.rules, dealt, dealer.seed, dealer.shuffles)
        for action in game.actions:
            if _is_asked(again.state):
                break
            again.apply(action)
        if not _is_asked(again.state):
            again.dealer.prescribed = ()
            return again
        first = again.state.round + 1


def shared_actions(one: Game, other: Game) -> int:
    """How many actions two games have in common from the start."""
    pairs = list(zip(one.actions, other.actions, strict=False))
    return next((n for n, (a, b) in enumerate(pairs) if a != b), len(pairs))


def holdings_by_round(game: Game) -> list[list[Holding]]:
    """What each seat has at the start, and after each round. The last may be unfinished."""
    rounds: list[list[Holding]] = []
    for before, _ in retraced(game):
        rounds += [_holdings(before.state) for _ in range(len(rounds), before.state.round)]
    return [*rounds, _holdings(game.state)]


def replayed_on(game: Game, board: Map, names: list[str]) -> Refit:
    """The same game on a changed map, up to the first action that no longer fits.

    `names` are the players'. Raises `UnplayableError` if the game cannot even start.
    """
    rules, old = playable_rules(board, len(game.state.players)), game.dealt
    area = area_of(rules, old.area.zones or old.area.cities)
    reader, seed = Reader(rules, area), game.dealer.seed
    dealt = deal(rules, area, seed, old.perks)
    if _cards(dealt) == _cards(deal(game.state.rules, old.area, seed, old.perks)):
        # The deck is set up as before, so the recorded cards stand, however they were shuffled.
        dealt = dealt._replace(
            order=old.order,
            market=tuple(reader.plant(card_name(plant)) for plant in old.market),
            pile=tuple(reader.card(card_name(card)) for card in old.pile),
        )
    if old.asks_from == 0:
        dealt = left_to_players(rules, dealt)
    else:
        dealt = dealt._replace(asks_from=old.asks_from)
    new = Game.start(rules, dealt, seed)
    for before, action in retraced(game):
        was, now = before.state, new.state
        try:
            if now.over:
                raise MapkitError("The game is over by then.")
            if (now.round, now.turn, now.decision) != (was.round, was.turn, was.decision):
                raise MapkitError(f"{names[now.turn]} must now {now.decision.value}.")
            new.apply(reader.action(action_json(action, was.rules)))
        except MapkitError as error:
            number, told, seat = len(new.actions) + 1, len(before.log), was.turn
            before.apply(action)
            entry = next((e for e in before.log[told : told + 1] if e.seat == seat), None)
            misfit = msg("Action {number} no longer fits. {reason}")
            if entry:
                what = describe(entry, names, was.rules)
                misfit = msg('Action {number} no longer fits. "{action}" {reason}', action=what)
            reason = error.reason if isinstance(error, IllegalActionError) else str(error)
            return Refit(new, misfit.with_values(number=number, reason=reason))
    return Refit(new, None)


def _is_asked(state: State) -> bool:
    """The buyer of a card is asked in any game, so that question does not count."""
    return state.question is not None and state.card_auction is None


def _holdings(state: State) -> list[Holding]:
    return [Holding(len(p.cities), fleet(state, p).capacity, p.money) for p in state.players]


def _cards(dealt: Deal) -> list[str]:
    return [card_name(card) for card in (*dealt.market, *dealt.pile)]
