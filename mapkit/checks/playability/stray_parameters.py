"""Keys that a rule does not have, and what was probably meant by each."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from mapkit.checks.stray_keys import Stray
from mapkit.model import RuleUse, Table
from mapkit.model.nodes import (
    Items,
    Node,
    Pairs,
    Scalar,
    is_blank,
    is_user_key,
    plain_key,
    written_key,
)
from mapkit.model.records import Record, parts
from mapkit.rules import Rule
from mapkit.rules.own import grammar
from mapkit.rules.own.sentence import Sentence
from mapkit.rules.own.vocabulary import Card, Changed, Counted, If, Outcome, Tally, Where
from mapkit.text import Key, Message, all_of, msg, paragraph
from mapkit.text.phrases import closest

# Other words for the keys of a rule of one's own, which no measure of spelling would find.
_OTHER_WORDS = {
    word: key
    for key, words in {
        "title": "name",
        "then": "do effect effects what action",
        "when": "on trigger",
        "if": "condition conditions only_if",
        "text": "description",
        "any": "or",
        "all": "and",
        "gain": "bonus reward earn get",
        "pay": "cost toll fee tax lose",
        "more": "add plus by amount increase",
        "less": "minus subtract discount reduce decrease",
        "to": "set",
        "for_each": "per each",
        "kinds": "type types",
        "links": "connection connections",
        "at_least": "min minimum",
        "at_most": "max maximum",
        "before_step": "until_step",
        "before_round": "until_round",
    }.items()
    for word in words.split()
}
_HOMES: dict[str, type[Record]] = {"where": Where, "then": Outcome, "if": If, "card": Card}


def stray_parameters(use: RuleUse, rule: Rule) -> Iterator[tuple[Scalar, Message, str | None]]:
    """Each key, what is wrong with it, and the key to change it to, if there is one."""
    for key, _ in use.extra:
        if not is_user_key(key.text):
            fault = msg(
                '"{key}" stands beside the rule. Indent it further to make it a '
                'parameter, or start it with "- " to make it another rule.',
                key=Key(key.text),
            )
            yield key, fault, None
    for owner in parts(rule):
        for stray in (Stray(owner, pair) for pair in owner.extra if not is_user_key(pair[0].text)):
            fault, meant = _fault(stray, isinstance(rule, Sentence))
            yield stray.pair[0], fault.with_values(key=Key(stray.key)), meant


def with_key(use: RuleUse, old: Scalar, new: str) -> RuleUse:
    """`old` is that very key, however deep it lies."""

    def within(node: Node) -> Node:
        if isinstance(node, Items):
            return replace(node, items=tuple(map(within, node.items)))
        return pairs(node) if isinstance(node, Pairs) else node

    def pairs(node: Pairs) -> Pairs:
        renamed = (
            (Scalar(new, place=key.place) if (key, key.place) == (old, old.place) else key, value)
            for key, value in node.pairs
        )
        return replace(node, pairs=tuple((key, within(value)) for key, value in renamed))

    return replace(use, parameters=pairs(use.parameters))


def _fault(stray: Stray, is_own: bool) -> tuple[Message, str | None]:
    if stray.is_repeat:
        return msg('"{key}" is given twice.'), None
    if isinstance(stray.owner, Table):
        return msg('"{key}" is not a row that this table can have.'), None
    if stray.lacks_space:
        return msg('"{key}" needs a space after its colon.'), None
    if is_own and (advice := _misplaced(stray)):
        fault = msg('"{key}" is not a parameter.', key=Key(stray.key))
        return paragraph(fault, advice.with_values(key=Key(stray.key))), None
    keys = _keys_on_offer(stray)
    if meant := _meant(stray, keys, is_own):
        return msg('"{key}" is not a parameter. Did you mean "{meant}"?', meant=Key(meant)), meant
    if keys:
        return msg('"{key}" is not a parameter. It takes {keys}.', keys=all_of(keys)), None
    return msg('"{key}" is not a parameter. It takes none.'), None


def _keys_on_offer(stray: Stray) -> list[str]:
    owner = stray.owner
    if isinstance(owner, Outcome) and len(verbs := grammar.verbs_of(owner)) == 1:
        return [*verbs, *grammar.options_for(owner)]
    return list(map(written_key, stray.known_keys))


def _meant(stray: Stray, keys: list[str], is_own: bool) -> str | None:
    key = written_key(plain_key(stray.key))
    if is_own and _OTHER_WORDS.get(key) in keys:
        return _OTHER_WORDS[key]
    alike = (known for known in keys if key[:3] in [word[:3] for word in known.split("_")])
    return closest(key, keys) or next(alike, None)


def _misplaced(stray: Stray) -> Message | None:
    """Advice for a word that a rule of one's own does have, but elsewhere."""
    owner, key = stray.owner, plain_key(stray.key)
    word = key.replace("_", "-")
    if isinstance(owner, Outcome) and word in get_args(Changed):
        return msg("Write it as in {{change: {word}, more: 5}}.", word=word)
    if isinstance(owner, If) and word in get_args(Counted) and word not in ("step", "round"):
        return msg("Write it as in {{has: {{count: {word}, at_least: 5}}}}.", word=word)
    if isinstance(owner, Tally) and word in get_args(Counted):
        return msg("Write it as in {{count: {word}}}.", word=word)
    if isinstance(owner, Sentence | Outcome | If):
        if key in Sentence.keys_in_file():
            return msg('It belongs to the rule itself, beside "{other}".', other=Key("then"))
        for home, kind in _HOMES.items():
            if key in kind.keys_in_file():
                home = "house_in" if isinstance(owner, If) and kind is Where else home
                return msg('It belongs under "{other}".', other=Key(home))
    if is_blank(stray.pair[1]) and not closest(key, stray.known_keys):
        return msg("If it is part of a list, put square brackets round the list.")
    return None
