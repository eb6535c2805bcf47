"""A rule sheet says what is played, whichever rules, deck and edition meet on it."""

import pytest

from mapkit.play import played_map
from mapkit.rules.sheet import rule_sheet
from tests.game.tables import shipped, with_text


def text_of(board, deck=None, edition=None):
    sections = rule_sheet(played_map(board, deck, edition=edition))
    return " ".join(sentence for section in sections for sentence in section.sentences)


@pytest.mark.parametrize(
    ("board", "deck", "edition", "says", "never"),
    [
        ("china", "more-power", None, "Remove no plant at random", "Plants removed unseen"),
        ("manhattan", "more-power", None, "Remove low plants unseen: 4.", "Plants removed unseen"),
        ("middle-east", "more-power", None, "Cities do not start Step 2", "Cities that start"),
        ("australia", "more-power", None, "The cities in play need not touch", "connected"),
        ("middle-east", None, "recharged", "the end needs 18 cities", "Step 2 needs"),
        ("manhattan", None, "recharged", "No city has room for its houses", "Step 2 needs"),
        ("china", None, "recharged", "or both have before Step 3", "discount"),
        ("quebec", None, "recharged", "unseen, above 18 and 22", "Lay out"),
        ("germany", None, "recharged", "oil in turn for hybrids, coal first", "both have"),
        ("germany", "new", None, "plants 1, 2, 3, 4, 5, 6, 7 and 8 as the market", "No plant"),
        ("germany", "mixed", None, "without the base 11, 13, 17 and 18", "No plant"),
        ("france", "new", None, "Put 9 on top", "Put 11"),
        ("russia", None, None, "plants 3, 4, 5, 7, 8 and 9 as the market", "in place of 13"),
        ("bremen", None, None, "No uranium is ever on sale", "Lay out"),
        ("australia", None, None, "An owner may decline to sell", "Lay out"),
        ("manhattan", None, None, "The players choose them", "high plants unseen"),
        ("manhattan", None, None, "With 2 or 3 players, block 6 at 10, 6 at 15, 4 at 20", "times"),
    ],
)
def test_the_shipped_boards(board, deck, edition, says, never):
    text = text_of(shipped(board), deck, edition)
    assert says in text and never not in text


@pytest.mark.parametrize(
    ("keys", "says", "never"),
    [
        ("rules: [unsold-discard, discard-on-decline]", "2 plants must go", "does not apply"),
        ("rules: [no-future-market]", "It is replaced only in Step 3", "replace its plant"),
        ("rules: [market-size, market-stages]", "3 current and 3 future", "In Step 3 it holds"),
        ("rules: [deck-setup: {top: [11]}]", "Shuffle all the others.", "but one low plant"),
        ("figures: {step2_cities: {6: 5}}", "Step 2: 7 with 2, 3, 4 or 5 players", "10 with 2"),
    ],
)
def test_a_maps_own_rules_beside_the_recharged_ones(keys, says, never):
    text = text_of(with_text("usa", keys), edition="recharged")
    assert says in text and never not in text


@pytest.mark.parametrize("board", ["france", "manhattan", "russia"])
def test_cards_leave_the_deck_before_it_is_dealt(board):
    text = text_of(shipped(board), edition="recharged").lower()
    assert text.index("take ") < text.index("deal the market")
