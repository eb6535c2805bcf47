import pickle
from functools import partial

from mapkit.bots import UNADAPTED, Adaptation, make_bot
from mapkit.bots.practice import Lesson, adapt, learn, practise
from mapkit.formats.mapfile import load_map
from mapkit.game import Offer
from mapkit.play import playable_rules, start_game


def germany():
    return partial(start_game, playable_rules(load_map("germany"), 4))


def test_a_seed_repeats_and_the_value_travels():
    adaptation = adapt(germany(), 3, rounds=2, games=4)
    assert adaptation.games == 8
    assert adaptation == adapt(germany(), 3, rounds=2, games=4) != adapt(germany(), 4, 2, 4)
    assert hash(pickle.loads(pickle.dumps(adaptation))) == hash(adaptation)


def test_the_order_of_the_lessons_changes_nothing():
    lessons = [practise(germany()(seed), UNADAPTED, seed) for seed in range(10)]
    assert learn(UNADAPTED, lessons) == learn(UNADAPTED, lessons[::-1])


def test_it_believes_what_keeps_happening_and_not_one_lucky_game():
    usual = Lesson((("Essen", 0.3), ("Kiel", -0.3)), (("18", 0.1), ("50", -0.1)), 4)
    lucky = Lesson((("Trier", 0.4),), (("20", 0.2),), 4)
    adaptation = learn(UNADAPTED, [usual] * 100 + [lucky])
    starts, plants = dict(adaptation.starts), dict(adaptation.plants)
    assert (set(starts), set(plants)) == ({"Essen", "Kiel"}, {"18", "50"})
    assert starts["Essen"] > 0 > starts["Kiel"]
    assert plants["18"] > 0 > plants["50"]


def test_a_bot_acts_on_what_it_has_learnt():
    game = germany()(1)
    state = game.state
    city = state.network.names[-1]
    bot = make_bot("standard", 1, Adaptation(((city, 200.0),), (("6", 200.0),)))
    assert bot.choose(state) == Offer(state.plants[3], 6)
    while not any(player.cities for player in state.players):
        game.apply(bot.choose(state))
    assert any(player.cities == (state.network.index[city],) for player in state.players)
