"""Composes rules at random from the whole vocabulary, and tries them on shipped boards."""

from dataclasses import replace
from functools import cache
from random import Random
from typing import NamedTuple, get_args

from mapkit.bots import make_bot, perks_of
from mapkit.bots.expert import ExpertBot
from mapkit.checks import check_map
from mapkit.formats.deckfile import deck_of
from mapkit.formats.mapfile import load_map, map_text, parse_map
from mapkit.formats.shipped import board_names
from mapkit.model import City, Connection, Group
from mapkit.play import game_text, parse_game, playable_counts, start_game
from mapkit.play.log import describe
from mapkit.rules import (
    city_marks,
    fixtures,
    read_rules,
    rule_use,
    ruleset,
    status_lines,
    times_in_play,
)
from mapkit.rules.fuel_words import kind_words
from mapkit.rules.own import grammar, vocabulary
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.own.vocabulary import Amount, Card, If, Outcome, Tally, Where
from mapkit.rules.sheet import rule_sheet
from tests.game.tables import assert_sound

# The warnings that say that a game may not end.
STALL_WARNINGS = {"possible-dead-end", "unaffordable-end", "slots-run-out", "thin-deck"}
# Sixty rounds of six players take about a tenth of this.
MOST_ACTIONS = 50_000
# It plays whole games out for each decision, so it takes only some.
EXPERT_THINKS_EVERY = 23
SOME_NUMBERS = (1, 1, 1, 2, 2, 3, 3, 4, 5, 5, 8, 10, 10, 15, 20, 30, 50)
ODD_NUMBERS = (0, 0, 100, 150, 500, 9999)


class Composer:
    """A careless one ignores the grammar now and then, and names what is not there."""

    def __init__(self, board, rng, careless):
        self.board, self.rng, self.careless = board, rng, careless
        deck, markets = deck_of(board), ruleset(board, board.players[0]).markets
        self.numbers = [card.number for card in deck.plants]
        self.names = {
            "cities": list(board.city_named),
            "regions": list(board.region_named),
            "groups": list(board.group_named),
            "links": [(link.a, link.b) for link in board.connections],
            "slots": [1, 2, 3],
            "plants": [card.label for card in deck.plants],
            "kinds": kind_words(board.fuel_table, deck),
            "fuels": list(board.fuel_table.keys),
            "markets": [market.name for market in markets if market.name],
        }

    def chance(self, share):
        return self.rng.random() < share

    def slips(self):
        return self.careless and self.chance(0.1)

    def word(self, kind):
        return self.rng.choice(get_args(kind))

    def some(self, items, most):
        return tuple(self.rng.sample(items, min(len(items), self.rng.randint(1, most))))

    def number(self):
        if self.slips():
            return -self.rng.choice(SOME_NUMBERS)
        return self.rng.choice(ODD_NUMBERS if self.chance(0.12) else SOME_NUMBERS)

    def named(self, key):
        if key == "by_price":
            return self.rng.choice(["cheapest", "dearest"])
        if self.slips():
            odd = {"links": ("Atlantis", ""), "slots": self.number()}.get(key, "Atlantis")
            return self.rng.choice([(), (odd,)])
        return self.some(self.names[key], 40 if self.chance(0.1) else 3)

    def narrowing(self, keys, share):
        keys = Where.keys_in_file() if self.slips() else list(dict.fromkeys(keys))
        chosen = self.some(keys, 1 + self.chance(0.3)) if self.chance(share) else ()
        return {key: self.named(key) for key in chosen}

    def where(self, keys, share):
        return Where(**named) if (named := self.narrowing(keys, share)) else None

    def tally(self, kind=Tally, **more):
        count = self.word(vocabulary.Counted)
        return kind(count=count, **self.narrowing(grammar.TALLY_KEYS.get(count, ()), 0.5), **more)

    def condition(self, depth=0):
        def step():
            return self.number() if self.slips() else self.rng.randint(1, 3)

        def amount():
            bounds = self.rng.sample(["at_least", "at_most"], self.rng.choice([0, 1, 1, 1, 2]))
            return self.tally(Amount, **{key: self.number() for key in bounds})

        def parts():
            return tuple(self.condition(depth + 1) for _ in range(self.rng.randint(1, 3)))

        makers = {
            "from_step": step,
            "before_step": step,
            "from_round": self.number,
            "before_round": self.number,
            "players": lambda: self.some(range(2, 7), 4),
            "house_in": lambda: self.where(grammar.PLACES, 1),
            "no_house_in": lambda: self.where(grammar.PLACES, 1),
            "owns": lambda: self.named("kinds"),
            "owns_no": lambda: self.named("kinds"),
            "order": lambda: self.rng.choice(["first", "last"]),
            "has": amount,
            "has_most": self.tally,
            "has_fewest": self.tally,
            "all": parts,
            "any": parts,
            "not_": lambda: self.condition(depth + 1),
        }
        assert list(makers) == If.keys_in_file()
        keys = [*makers, "has", "has"][:: 1 if depth < 3 else 17]
        return If(**{key: makers[key]() for key in self.some(keys, 1 + self.chance(0.5))})

    def outcome(self):
        verb = self.rng.choice([*grammar.VERBS, *["change"] * 10, *["close", "open"] * 2])
        words = {
            "change": lambda: self.word(vocabulary.Changed),
            "close": lambda: self.word(vocabulary.Closed),
            "open": lambda: self.word(vocabulary.Opened),
            "require": lambda: self.rng.choice(["regions", "cities"]),
            "discard": lambda: "lowest",
            "bury": lambda: "highest",
            **dict.fromkeys(
                ("stack", "hold_back", "bands"),
                lambda: self.some(self.numbers, 30 if self.chance(0.1) else 4),
            ),
        }
        verbs = self.rng.sample(grammar.VERBS, self.rng.choice([0, 2])) if self.slips() else [verb]
        outcome = Outcome(**{verb: words.get(verb, self.number)() for verb in verbs})
        options = Outcome.keys_in_file() if self.slips() else grammar.options_for(outcome)
        operations = [key for key in options if key in grammar.OPERATIONS]
        more = {key: self.number() for key in self.some(operations, 1) if not self.slips()}
        for key, share, make in (
            ("for_each", 0.25, self.tally),
            ("paid_to", 0.3, lambda: self.word(vocabulary.Payee)),
            ("plants_up_to", 0.25, self.tally),
            ("lasts", 0.2, lambda: "round"),
            ("where", 0.2, lambda: self.where(grammar.keys_for(outcome), 1)),
        ):
            if key in options and self.chance(share):
                more[key] = make()
        return replace(outcome, **more)

    def card(self):
        return Card(
            self.rng.choice(["event", "auction"]),
            self.number(),
            self.chance(0.3),
            self.number() if self.slips() else self.rng.choice([1, 1, 2, 3]),
            self.number() if self.chance(0.2) else 1,
        )

    def sentence(self, title, then):
        when = "always" if self.chance(0.35) else self.word(vocabulary.Moment)
        who = self.word(vocabulary.Who) if self.chance(0.35) else None
        keys = [key for outcome in then if not outcome.where for key in grammar.keys_for(outcome)]
        return OwnRule(
            title=self.rng.choice(["", "R1", "{x}: <b>"]) if self.slips() else title,
            card=self.card() if self.chance(0.2) else None,
            when=when,
            who=who,
            of=self.tally() if who in ("most", "fewest") and self.chance(0.6) else None,
            where=self.where([*keys, *grammar.MOMENT_KEYS.get(when, ())], 0.65),
            if_=self.condition() if self.chance(0.5) else None,
            once=self.word(vocabulary.Once) if self.chance(0.15) else None,
            then=then,
        )

    def rule(self, title):
        """The outcomes are kept while the rest is drawn again, or the choosy ones would be rare."""
        while True:
            then = tuple(self.outcome() for _ in range(self.rng.choice([1, 1, 1, 1, 2, 3])))
            for _ in range(12):
                rule = self.sentence(title, then)
                if self.careless or all(p.kind == "doubtful" for p in rule.problems(self.board)):
                    return rule


@cache
def _boards():
    return [replace(load_map(name), source=None) for name in board_names()]


def random_map(seed, careless=False):
    """A shipped board with its official rules, two groups, and one to five random rules."""
    rng = Random(seed)
    board = rng.choice(_boards())
    links = [(link.a, link.b) for link in rng.sample(board.connections, rng.choice([2, 8, 30]))]
    cities = rng.sample(list(board.city_named), rng.choice([2, 6, 15]))
    board = replace(
        board,
        edition=rng.choice([board.edition, board.edition, "recharged"]),
        groups=(Group("River", "wave", tuple(cities)), Group("Passes", links=tuple(links))),
        variants=board.variants[: seed % 5 == 0],
    )
    if rng.random() < 0.1:
        required = OwnRule("Border", where=Where(("Border",)), then=(Outcome(require="cities"),))
        board = replace(
            board,
            cities=(*board.cities, City("Border", at=(0, 0))),
            connections=(*board.connections, *(Connection("Border", c, 9) for c in cities[:2])),
            rules=(*board.rules, rule_use(required)),
        )
    composer = Composer(board, rng, careless)
    rules = [rule_use(composer.rule(f"R{n}")) for n in range(1, rng.randint(1, 5) + 1)]
    return replace(board, rules=(*board.rules, *rules))


def read_and_check(board):
    """Does all that must never raise, whatever the map. Gives the findings."""
    saved = parse_map(map_text(board))
    assert saved == board
    assert rule_sheet(saved)
    city_marks(saved), fixtures(saved)
    for rule in read_rules(saved):
        assert not isinstance(rule, OwnRule) or str(rule.gist(saved))
    findings = check_map(saved)
    for finding in findings:
        assert finding.message and all(fix.title for fix in finding.fixes)
    return findings


def play(rules, seed, names):
    """A whole game between these bots, in which every position must be sound."""
    bots = [make_bot(names[seat % len(names)], f"{seed}/{seat}") for seat in range(rules.players)]
    perks, standard = perks_of(bots), make_bot("standard", seed)
    game = start_game(rules, seed, perks=perks)
    while not game.over:
        bot = bots[game.state.turn]
        if isinstance(bot, ExpertBot) and len(game.actions) % EXPERT_THINKS_EVERY:
            bot = standard
        game.apply(bot.choose(game.state))
        assert len(game.actions) < MOST_ACTIONS, "a phase never ends"
        if len(game.actions) % 60 == 0:
            assert_sound(game)
            assert all(str(line) for _, line in status_lines(game.state))
    assert_sound(game)
    assert min(times_in_play(game).values(), default=0) >= 0
    assert all(str(describe(event, "ABCDEF", rules)) for event in game.log)
    again = parse_game(game_text(game)).game
    assert again.log == game.log
    assert (again.state.memory, again.state.houses) == (game.state.memory, game.state.houses)
    return game


class Trial(NamedTuple):
    # "refused" by an error, "warned" that a game may not end, or "passed".
    verdict: str
    games: int = 0
    # Whether the game between standard bots came to the limit of rounds.
    stalled: bool = False


def try_map(seed, with_expert=False):
    """Every fourth map is composed carelessly."""
    board = random_map(seed, careless=seed % 4 == 3)
    findings = read_and_check(board)
    if any(finding.severity == "error" for finding in findings):
        return Trial("refused")
    rules = ruleset(board, Random(seed).choice(playable_counts(board)))
    is_warned = any(
        finding.code in STALL_WARNINGS and rules.players in finding.players for finding in findings
    )
    tables = [["standard"], ["random", "robot"], *[["expert", *["standard"] * 5]] * with_expert]
    games = [play(rules, seed, names) for names in tables]
    return Trial("warned" if is_warned else "passed", len(games), games[0].state.stalled)
