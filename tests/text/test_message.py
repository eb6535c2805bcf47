"""Messages and listings, and their wording."""

import pickle

import pytest

from mapkit.text import all_of, in_turn, msg, one_of, plural, sentences
from mapkit.text.message import Rewording

AWKWARD = ["{", "}", "{}", "{0}", "{city}", "{{x}}", "{last}", "{others}", "{city.title}", "%s"]


def test_a_message_is_its_id_and_its_values():
    message = msg("{city} costs {price}.", city="Kiel", price=14)
    assert (message.id, dict(message.values)) == (
        "{city} costs {price}.",
        {"city": "Kiel", "price": 14},
    )
    assert str(message) == f"{message}" == "Kiel costs 14."
    assert len({message, msg("{city} costs {price}.", city="Kiel", price=14)}) == 1
    assert message != msg("{city} costs {price}.", city="Kiel", price=15)


def test_values_can_come_later_and_leave_the_first_message_as_it_was():
    start = msg("{player} bids {bid}.", bid=3)
    assert str(start.with_values(player="Ann")) == "Ann bids 3."
    assert str(start.with_values(player="Bo", bid=4)) == "Bo bids 4."
    assert start == msg("{player} bids {bid}.", bid=3)


@pytest.mark.parametrize(("count", "words"), [(0, "0 cities"), (1, "1 city"), (2, "2 cities")])
def test_the_count_chooses_the_plural(count, words):
    assert str(plural("{count} city", "{count} cities", count)) == words


def test_a_value_may_be_named_like_a_parameter():
    assert str(msg("{id}", id=7)) == "7"
    assert str(plural("{one}", "{several}", 2, one="a", several="b")) == "b"


@pytest.mark.parametrize(
    ("listing", "words"),
    [
        (all_of([]), ""),
        (all_of("a"), "a"),
        (all_of("ab"), "a and b"),
        (all_of("abc"), "a, b and c"),
        (one_of([1, 2, 3]), "1, 2 or 3"),
        (in_turn("abc"), "a, b, c"),
        (sentences([msg("One."), msg("Two.")]), "One. Two."),
        (all_of("abc", most=2), "a, b and c"),
        (all_of("abcd", most=2), "a, b and 2 more"),
    ],
    ids=str,
)
def test_listings(listing, words):
    assert str(listing) == words


@pytest.mark.parametrize("name", AWKWARD)
def test_braces_in_users_text_stay_text(name):
    inner = msg("{city} is full.", city=name)
    assert str(inner) == f"{name} is full."
    assert str(msg("{player}: {why}", player=name, why=inner)) == f"{name}: {name} is full."
    assert str(plural("{count} in {city}", "", 1, city=name)) == f"1 in {name}"
    cities = msg("Go to {cities}.", cities=one_of([name] * 3))
    assert str(cities) == f"Go to {name}, {name} or {name}."


def test_a_catalogue_reaches_every_id_and_no_value():
    german = Rewording(
        {
            "Buy {fuel} in {city}.": "In {city} {fuel} kaufen.",
            "{count} token": "{count} Stein",
            "{count} tokens": "{count} Steine",
            "{others} or {last}": "{others} oder {last}",
            "Kiel": "a city's name is no id",
        }
    )
    heaps = one_of(plural("{count} token", "{count} tokens", count) for count in (1, 2))
    message = msg("Buy {fuel} in {city}.", fuel=heaps, city="Kiel")
    assert message.words(german) == "In Kiel 1 Stein oder 2 Steine kaufen."
    assert str(message) == "Buy 1 token or 2 tokens in Kiel."


def test_a_message_can_be_sent_to_another_process():
    message = plural("{count} of {all}", "{count} of {all}", 2, all=all_of([msg("a"), "b"]))
    assert pickle.loads(pickle.dumps(message)) == message
