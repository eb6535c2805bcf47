"""All the English that rules show stands in ids, where a catalogue can replace it."""

import ast
import re
from gettext import NullTranslations
from pathlib import Path

import pytest

import mapkit.rules
from mapkit.bots import make_bot
from mapkit.errors import UnplayableError
from mapkit.play import new_game
from mapkit.rules import (
    CATALOGUE,
    city_marks,
    extra_cards,
    fixtures,
    read_rules,
    ruleset,
    status_lines,
)
from mapkit.rules.sheet import rule_sheet
from mapkit.text import Key, Listing, Message
from tests.game.tables import with_text
from tests.rules.test_mixing import random_map

# The names in `random_map`, which may open a sentence that has no other words, and its house rule.
USERS_TEXT = re.compile(r"\b[cC]\d\d|\b[rR]\d|\b[ABC]\b|Be kind")


class Silent(NullTranslations):
    """A language with no words, which leaves only a message's values."""

    def gettext(self, message):
        return " ".join(re.findall(r"\{.*?\}", message))

    def ngettext(self, one, several, count):
        return self.gettext(several)


def messages_of(board):
    rules, table = read_rules(board), ruleset(board, 2)
    for fixture in fixtures(board):
        yield from (fixture.title, fixture.note, *(cell for row in fixture.table for cell in row))
    yield from city_marks(board).values()
    yield from (caption for caption, _ in extra_cards(board))
    for rule in rules:
        yield from (rule.conflict(other) for other in rules)
        for problem in (*rule.problems(board), *rule.problems_in_play(table)):
            yield from (problem.message.with_values(areas=""), problem.advice)
    try:
        game = new_game(board, 2)
    except UnplayableError:
        return
    bot = make_bot("random", 1)
    while len(game.actions) < 20 and not game.over:
        yield from (part for line in status_lines(game.state) for part in line)
        game.apply(bot.choose(game.state))


@pytest.mark.parametrize("seed", range(len(CATALOGUE)))
def test_without_the_ids_only_figures_keys_and_users_text_are_left(seed):
    board = random_map(seed)
    left = []
    for section in rule_sheet(board, Silent()):
        left += [section.title, *section.sentences, *(c for row in section.table for c in row)]
    keys = {""}
    for message in filter(None, messages_of(board)):
        left.append(message.words(Silent()) if isinstance(message, Message | Listing) else message)
        if isinstance(message, Message):
            keys |= {part for part in message.parts() if isinstance(part, Key)}
    deck, text = ruleset(board, 2).deck, " ".join(left)
    for own in sorted({deck.name, deck.notes.strip(), *keys}, key=len, reverse=True):
        text = text.replace(own, "")
    assert re.findall(r"[A-Za-z]+", USERS_TEXT.sub("", text)) == []


def test_every_id_is_a_literal_that_an_extractor_can_find():
    calls = [
        (path.name, node)
        for path in Path(mapkit.rules.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("msg", "plural")
    ]
    built = [
        (name, call.lineno)
        for name, call in calls
        if not all(isinstance(each, ast.Constant) for each in call.args[:2])
    ]
    assert calls and built == []


def test_a_designers_words_are_neither_a_template_nor_translated():
    board = with_text("germany", "rules: [house-rule: {text: 'Pay {count} or {, for coal.'}]")
    assert rule_sheet(board, Silent())[-1].sentences == ("Pay {count} or {, for coal.",)
