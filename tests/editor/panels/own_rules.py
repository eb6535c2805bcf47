"""Builds any rule of one's own in its form, by keys and clicks alone."""

from dataclasses import replace

from editor.forms.own_rule.places import kinds_of_plant
from editor.panel_parts.defaults import deck_or_none
from editor.wording import own_rules as words
from mapkit.formats.mapfile import map_text, parse_map
from mapkit.rules import read_rule
from mapkit.rules.own import grammar
from mapkit.rules.own.clauses import clauses_of
from mapkit.rules.own.vocabulary import Amount, Tally, Where
from mapkit.rules.phrases import card_in_words
from tests.editor.panels.hands import Key, settle


def saved_rule(hands, place=-1):
    board = parse_map(map_text(hands.board))
    return read_rule(board.rules[place], board.fuel_table)


def meaning(rule):
    """The same for rules that differ only in how the file puts them."""

    def tests(clauses):
        return [(c.key, bounded(c.value), tests(c.parts)) for c in clauses]

    def bounded(value):
        is_open = isinstance(value, Amount) and (value.at_least, value.at_most) == (None, None)
        return replace(value, at_least=1) if is_open else value

    return (
        (rule.title, rule.drawn_card, rule.moment, rule.once, rule.for_whom, rule.of or Tally()),
        rule.trigger_where,
        tests(clauses_of(rule.if_)),
        [replace(outcome, where=rule.where_of(outcome)) for outcome in rule.then],
    )


def choose(hands, name, title):
    if hands.find(name).currentText() != title:
        hands.choose(name, title)


def enter(hands, name, value):
    text = "" if value is None else str(value)
    if hands.find(name).text() != text:
        hands.type(name, text)


def invent(hands, title):
    hands.focus("Invent a rule")
    hands.click("Invent a rule")
    hands.keys(title)
    hands.press(Key.Key_Tab)


def build(hands, rule):
    invent(hands, rule.title)
    _moment(hands, rule)
    for number, outcome in enumerate(rule.then, start=1):
        _outcome(hands, rule, outcome, f"Outcome {number}")
    is_plain = len(rule.then) == 1 and rule.moment not in grammar.MOMENT_KEYS
    for number, outcome in enumerate(() if is_plain else rule.then, start=1):
        if outcome.where is not None:
            hands.choose(f"More for Outcome {number}", words.EXTRAS["where"][1])
            _places(hands, f"Outcome {number}, only for", outcome.where)
    _places(hands, "Where", rule.where_of(rule.then[0]) if is_plain else rule.where or Where())
    if rule.for_whom != replace(rule, who=None).for_whom:
        hands.choose("For whom", words.WHO[rule.for_whom])
    if rule.of:
        _count(hands, "For whom", rule.of)
    _clauses(hands, clauses_of(rule.if_), "")
    settle()


def _moment(hands, rule):
    if card := rule.drawn_card:
        hands.choose("Card", words.CARDS[card.kind])
    titles = {"always": words.CARD_OWNED, "card-drawn": words.CARD_BOUGHT}
    choose(hands, "When", (words.MOMENTS | (titles if rule.is_auctioned else {}))[rule.moment])
    if rule.once:
        hands.choose("How often", words.HOW_OFTEN[rule.once])
    if card:
        choose(hands, "Card: from when", words.CARD_STEPS[card.from_step])
        if card.copies > 1:
            enter(hands, "Card: copies", card.copies)
    if rule.is_auctioned:
        enter(hands, "Card: lowest bid", card.lowest_bid)
        choose(hands, "Card: where it lies", words.CARD_LIES[card.on_plant])


def _outcome(hands, rule, outcome, name):
    (verb,) = grammar.verbs_of(outcome)
    value = getattr(outcome, verb)
    hands.choose("Add what happens", words.VERBS[verb])
    if verb in ("change", "close", "open"):
        choose(hands, f"{name}: what", (words.QUANTITIES | words.THINGS)[value])
    elif verb == "require":
        choose(hands, f"{name}: what", value)
    elif verb == "bands":
        enter(hands, f"{name}: bands", ", ".join(map(str, value)))
    elif isinstance(value, tuple):
        for number in value:
            hands.choose(f"Add to {name}", f"plant {number}")
    elif isinstance(value, int):
        enter(hands, f"{name}: amount", value)
    for operation in grammar.operations_of(outcome):
        titles = words.MOVES if value == "place-in-order" else words.OPERATIONS
        choose(hands, f"{name}: how", titles[operation])
        enter(hands, f"{name}: amount", getattr(outcome, operation))
    if outcome.lasts != "game":
        hands.choose(f"{name}: how long", words.LASTS[outcome.lasts])
    if outcome.paid_to:
        hands.choose(f"More for {name}", words.EXTRAS["paid_to"][1])
        choose(hands, f"{name}, paid to", words.PAYEES[outcome.paid_to])
    for key in ("for_each", "plants_up_to"):
        if tally := getattr(outcome, key):
            title, offer = words.EXTRAS[key]
            hands.choose(f"More for {name}", offer)
            _count(hands, f"{name}, {title}", tally, each=True)


def _count(hands, name, tally, each=False):
    choose(hands, f"{name}: what is counted", words.COUNTS[tally.count][not each])
    _places(hands, name, tally)


def _places(hands, name, where):
    board = hands.board
    cards = {card.label: card for card in deck_or_none(board).plants}
    titles = {
        "links": "–".join,
        "slots": "slot {}".format,
        "plants": lambda label: str(card_in_words(cards[label], board.fuel_table)),
        "kinds": lambda kind: f"{kinds_of_plant(board)[kind]} plants",
        "fuels": lambda fuel: str(board.fuel_table.name(fuel)),
        "by_price": words.BY_PRICE.get,
        "markets": "the {} market".format,
    }
    for key in where.stated:
        values = getattr(where, key)
        for value in [values] if key == "by_price" else values:
            hands.choose(f"Add to {name}", titles.get(key, str)(value))


def _clauses(hands, clauses, within):
    for number, clause in enumerate(clauses, start=1):
        name = f"{within}.{number}" if within else f"Condition {number}"
        # A joint starts with one condition in it.
        adder = f"Add to {within}" if within else "Add a condition"
        choose(hands, name if hands.all(name) else adder, words.CONDITIONS[clause.key])
        _clauses(hands, clause.parts, name)
        _test(hands, name, clause.key, clause.value)


def _test(hands, name, key, value):
    if key.endswith("_step"):
        choose(hands, f"{name}: Step", str(value))
    elif key.endswith("_round"):
        enter(hands, f"{name}: round", value)
    elif key == "order":
        choose(hands, f"{name}: place", words.ORDER[value])
    elif isinstance(value, Tally):
        _count(hands, name, value)
    elif isinstance(value, Where):
        _places(hands, name, value)
    elif isinstance(value, tuple):
        for each in value:
            hands.choose(f"Add to {name}", kinds_of_plant(hands.board).get(each, str(each)))
    if key == "has" and (value.at_least, value.at_most) != (None, None):
        enter(hands, f"{name}: at least", value.at_least)
        enter(hands, f"{name}: at most", value.at_most)
