"""Faults in the make-up of one rule: words that do not go together, and names that are not there.

What a rule does to a whole game, alone or with others, is for `mapkit.checks` to find.
"""

from collections.abc import Collection, Iterator
from itertools import islice

from mapkit.game.plants import rank_of_label
from mapkit.limits import MAX_CONDITION_DEPTH, MAX_CONDITIONS, MAX_OUTCOMES
from mapkit.model import PLAYER_COUNTS, Map
from mapkit.model.nodes import written_key
from mapkit.model.references import Kind
from mapkit.model.settings import STEPS
from mapkit.rules.own import grammar
from mapkit.rules.own.grammar import is_lasting, is_of_set_up, operations_of, verbs_of
from mapkit.rules.own.places import MOST_UNKNOWN, link_meant, links_of, parts_of
from mapkit.rules.own.sentence import Path, Sentence
from mapkit.rules.own.vocabulary import If, Outcome, Tally, Where
from mapkit.rules.rule import Problem, Slip
from mapkit.spelling import Speller
from mapkit.text import Key, Message, all_of, msg, one_of, paragraph, quoted
from mapkit.text.phrases import was_meant

_MOST_COPIES = 10
_PLACE_KINDS: dict[Kind, Message] = {
    "cities": msg('The map has no city named "{name}".'),
    "regions": msg('The map has no region named "{name}".'),
    "groups": msg('The map has no group named "{name}".'),
}


def limit_passed(rule: Sentence) -> Problem | None:
    if len(rule.then) > MAX_OUTCOMES:
        text = msg("It passes the limit of {limit} things that happen.", limit=MAX_OUTCOMES)
        return _invalid(text, "then")
    for number, (path, _) in enumerate(rule.conditions(), start=1):
        if number > MAX_CONDITIONS:
            return _invalid(
                msg("It passes the limit of {limit} conditions.", limit=MAX_CONDITIONS), *path
            )
        if sum(step in ("all", "any", "not_") for step in path) > MAX_CONDITION_DEPTH:
            text = msg(
                "Its conditions pass the limit of {limit} levels.", limit=MAX_CONDITION_DEPTH
            )
            return _invalid(text, *path)
    if rule.card and rule.card.copies > _MOST_COPIES:
        text = msg("It passes the limit of {limit} copies of a card.", limit=_MOST_COPIES)
        return _invalid(text, "card", "copies")
    return None


def problems_of(rule: Sentence, board: Map) -> Iterator[Problem]:
    if passed := limit_passed(rule):
        yield passed
        return
    if not rule.then:
        yield _invalid(msg('It needs "{key}": what happens.', key=Key("then")), "then")
    yield from _who(rule)
    yield from _card(rule)
    for number, outcome in enumerate(rule.then):
        yield from _outcome(rule, outcome, ("then", number), board)
    yield from _where(rule, board)
    for path, condition in rule.conditions():
        yield from _condition(condition, path)
    for path, where in rule.wheres():
        yield from _names(where, path, board)
        if isinstance(where, Tally):
            yield from tally_problems(rule, where, path)
        elif path[-1] in ("house_in", "no_house_in"):
            yield from _unused(where, grammar.PLACES, path)


def _invalid(message: Message, *path: str | int) -> Problem:
    return Problem("invalid", message, path)


def _key(key: str) -> Message:
    return quoted(Key(written_key(key)))


def _who(rule: Sentence) -> Iterator[Problem]:
    if rule.who in ("actor", "others", "first-to-do-it") and not rule.has_actor:
        text = msg(
            '"{who}" needs a {key} at which a player acts, such as building.',
            who=Key(rule.who),
            key=_key("when"),
        )
        yield _invalid(text, "who")
    if rule.of and rule.who not in ("most", "fewest"):
        text = msg("{key} goes only with the most or the fewest.", key=_key("of"))
        yield _invalid(text, "of")
    if rule.once and rule.moment == "always":
        text = msg("{key} needs a {other} other than always.", key=_key("once"), other=_key("when"))
        yield _invalid(text, "once")


def _card(rule: Sentence) -> Iterator[Problem]:
    if (card := rule.card) is None:
        return
    if card.from_step not in STEPS:
        yield _invalid(msg("{key} must be 1, 2 or 3.", key=_key("from_step")), "card", "from_step")
    if card.copies < 1 or (card.copies > 1 and (rule.is_auctioned or rule.moment != "card-drawn")):
        text = msg("There is one card, or several of an event that happens as it is drawn.")
        yield _invalid(text, "card", "copies")
    if card.on_plant and not rule.is_auctioned:
        yield _invalid(msg("Only a card that is auctioned goes on a plant."), "card", "on_plant")
    if rule.moment == "set-up":
        yield _invalid(msg("No card is drawn before the set-up."), "when")


def _outcome(rule: Sentence, outcome: Outcome, path: Path, board: Map) -> Iterator[Problem]:
    verbs = verbs_of(outcome)
    if not verbs:
        text = msg("It must say what happens, with {keys}.", keys=one_of(map(_key, grammar.VERBS)))
        yield _invalid(text, *path)
        return
    if len(verbs) > 1:
        text = msg(
            "{keys} are separate things: make a list of them.", keys=all_of(map(_key, verbs))
        )
        yield _invalid(text, *path, verbs[1])
        return
    verb, options = verbs[0], grammar.options_for(outcome)
    what = Key(outcome.change) if outcome.change else Key(verb)
    for key in outcome.keys_in_file():
        if key != verb and key not in options and getattr(outcome, key) != getattr(Outcome(), key):
            yield _invalid(
                msg('{key} does not go with "{what}".', key=_key(key), what=what), *path, key
            )
    if outcome.change and len(operations_of(outcome)) != 1:
        keys = one_of(map(_key, grammar.operations_for(outcome.change)))
        yield _invalid(msg('"{what}" needs just one of {keys}.', what=what, keys=keys), *path, verb)
    if timing := timing_fault(rule, outcome):
        yield _invalid(timing.with_values(what=what, key=_key("when")), *path, verb)
    if outcome.where:
        yield from _unused(outcome.where, grammar.keys_for(outcome), (*path, "where"))
    if lack := _lack(outcome, rule.where_of(outcome), board):
        yield _invalid(msg("{key} must name {what}.", key=_key("where"), what=lack), *path, verb)
    if getattr(outcome, verb) == ():
        yield _invalid(msg("{key} must name at least one plant.", key=_key(verb)), *path, verb)
    if (outcome.pay_percent or 0) > 100:
        yield _invalid(msg("Nobody can pay more than 100%."), *path, verb)
    if 0 in (getattr(outcome, verb), outcome.more, outcome.less) or outcome.percent == 100:
        yield Problem("doubtful", msg("That amount changes nothing."), (*path, verb))


def timing_fault(rule: Sentence, outcome: Outcome) -> Message | None:
    if is_of_set_up(outcome):
        by_players = all(
            key in ("players", "all", "any", "not_") or getattr(test, key) == getattr(If(), key)
            for _, test in rule.conditions()
            for key in test.keys_in_file()
        )
        if (
            rule.moment not in ("always", "set-up")
            or rule.card
            or not by_players
            or (rule.for_whom != "everybody")
        ):
            return msg('"{what}" is settled at set-up, so only the player count can bear on it.')
        counted = outcome.for_each
        if counted and (counted.count != "cities-in-play" or outcome.at_most is None):
            return msg('"{what}" can be counted only as at most so many for each city in play.')
    elif not is_lasting(outcome) and rule.moment == "always":
        return msg('"{what}" happens at a moment, so it needs a {key}, such as building.')
    elif outcome.lasts == "round" and rule.moment == "always":
        return msg("A change that lasts a round needs a {key} at which it starts.")
    elif is_lasting(outcome) and rule.moment == "game-end":
        return msg('"{what}" comes too late when the game ends.')
    return None


def _lack(outcome: Outcome, where: Where, board: Map) -> Message | None:
    """What must be named for the outcome to mean anything."""
    if outcome.require and not where.stated:
        return msg("the regions or cities that must be in play")
    if outcome.close == "borders" and links_of(where, board) is None:
        return msg("links, or a group of links")
    if "markets" in (outcome.close, outcome.open) and where.markets is None:
        return msg("a market")
    if outcome.open == "slots" and where.slots is None:
        return msg("the slots that open early")
    return None


def _where(rule: Sentence, board: Map) -> Iterator[Problem]:
    where = rule.where or Where()
    if rule.moment == "linking" and len(parts_of(where, board)) < 2:
        text = msg("{key} must name at least two places to link.", key=_key("where"))
        yield _invalid(text, "where")
    if rule.then and all(len(verbs_of(outcome)) == 1 for outcome in rule.then):
        inherited = [k for o in rule.then if o.where is None for k in grammar.keys_for(o)]
        used = (*grammar.MOMENT_KEYS.get(rule.moment, ()), *inherited)
        yield from _unused(where, used, ("where",))


def _unused(where: Where, used: tuple[str, ...], path: Path) -> Iterator[Problem]:
    for key in where.stated:
        if key not in used:
            text = msg("{key} has no bearing here.", key=_key(key))
            hint = msg("It can be narrowed by {keys}.", keys=one_of(map(_key, dict.fromkeys(used))))
            if key in grammar.PLACES:
                hint = msg(
                    "For players with a house there, use {key} under {other}.",
                    key=_key("house_in"),
                    other=_key("if_"),
                )
            elif key == "fuels" and "kinds" in used:
                hint = msg("For the plants that burn a fuel, use {key}.", key=_key("kinds"))
            yield _invalid(
                paragraph(text, hint if used or key in grammar.PLACES else None), *path, key
            )


def _condition(test: If, path: Path) -> Iterator[Problem]:
    if test == If(extra=test.extra) and len(path) > 1:
        yield _invalid(msg("A condition is empty."), *path)
    for key in ("from_step", "before_step"):
        if getattr(test, key) not in (None, *STEPS):
            yield _invalid(msg("{key} must be 1, 2 or 3.", key=_key(key)), *path, key)
    if test.players is not None and not (test.players and set(test.players) <= set(PLAYER_COUNTS)):
        text = msg("{key} must list counts from 2 to 6.", key=_key("players"))
        yield _invalid(text, *path, "players")
    for key in ("owns", "owns_no", "house_in", "no_house_in"):
        if getattr(test, key) in ((), Where()):
            yield _invalid(msg("{key} names nothing.", key=_key(key)), *path, key)


def tally_problems(rule: Sentence, tally: Tally, path: Path) -> Iterator[Problem]:
    yield from _unused(tally, grammar.TALLY_KEYS.get(tally.count, ()), path)
    if path[-1] in ("of", "has_most", "has_fewest") and tally.count in grammar.SHARED_TALLIES:
        text = msg('"{count}" is the same for every player.', count=Key(tally.count))
        yield _invalid(text, *path, "count")
    outcomes = [rule.then[int(path[1])]] if path[0] == "then" else rule.then
    # A condition is tested at the rule's moment, and a lasting change's count long after it.
    at_once = rule.moment != "always" and not (path[0] == "then" and is_lasting(outcomes[0]))
    contexts = [rule.moment] if at_once else [o.change or o.close or o.open for o in outcomes]
    allowed = grammar.TALLY_CONTEXTS.get(tally.count)
    if allowed and any(context not in allowed for context in contexts):
        text = msg(
            '"{count}" can be counted only for {contexts}.',
            count=Key(tally.count),
            contexts=one_of(map(Key, allowed)),
        )
        yield _invalid(text, *path, "count")
    is_shared = path[0] == "then" and outcomes[0].change in grammar.SHARED_CHANGES
    if is_shared and not at_once and tally.count not in grammar.SHARED_TALLIES:
        text = msg("That figure is the same for all, so it cannot count what one player has.")
        yield _invalid(text, *path, "count")


def _names(where: Where, path: Path, board: Map) -> Iterator[Problem]:
    for key in where.stated:
        if getattr(where, key) == ():
            yield _invalid(msg("{key} names nothing.", key=_key(key)), *path, key)
    for key in _PLACE_KINDS:
        yield from islice(_unknown_places(where, key, path, board), MOST_UNKNOWN)
    yield from islice(_unknown_links(where, path, board), MOST_UNKNOWN)
    if 0 in (where.slots or ()):
        yield _invalid(msg("Slots are counted from 1."), *path, "slots")
    for number, label in enumerate(where.plants or ()):
        if rank_of_label(label) < 0:
            text = msg(
                '"{name}" is not the number of a plant. List each number, as in [13, 14], or '
                "name a kind such as coal under {key}.",
                name=label,
                key=_key("kinds"),
            )
            yield _invalid(text, *path, "plants", number)
            break


def _unknown_places(where: Where, key: Kind, path: Path, board: Map) -> Iterator[Problem]:
    declared: dict[Kind, Collection[str]] = {
        "cities": board.city_named,
        "regions": board.region_named,
        "groups": board.group_named,
    }
    for number, name in enumerate(getattr(where, key) or ()):
        if name in declared[key]:
            continue
        meant = None
        if other := next((kind for kind, names in declared.items() if name in names), None):
            hint: Message | None = msg("Name it under {key}.", key=_key(other))
        elif "," in name:
            hint = msg("Put square brackets round a list, and no quotes.")
        else:
            hint = was_meant(meant := Speller(declared[key]).meant(name))
        if key == "groups" and not hint:
            hint = msg("Add it under the map's own {key}.", key=_key("groups"))
        yield Problem(
            "misfit",
            paragraph(_PLACE_KINDS[key].with_values(name=name), hint),
            (*path, key, number),
            cities=(name,) * (key == "cities"),
            regions=(name,) * (key == "regions"),
            slip=Slip(key, name, meant) if meant or not hint else None,
        )


def _unknown_links(where: Where, path: Path, board: Map) -> Iterator[Problem]:
    for number, (a, b) in enumerate(where.links or ()):
        if board.link(a, b) is not None:
            continue
        text, slip = msg("The map has no link {a}–{b}.", a=a, b=b), None
        if meant := link_meant((a, b), board, Speller(board.city_named)):
            slip = Slip("cities", *((a, meant[0]) if a != meant[0] else (b, meant[1])))
            text = paragraph(text, was_meant(slip.meant))
        elif a in board.city_named and b in board.city_named and board.graph[a]:
            near = all_of(board.graph[a], most=6)
            text = paragraph(text, msg("{city} is linked to {others}.", city=a, others=near))
        yield Problem("misfit", text, (*path, "links", number), (a, b), slip=slip)
