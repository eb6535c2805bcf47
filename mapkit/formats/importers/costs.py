"""Chooses which of a link's values is its cost. The choice is the whole file's.

Link by link, a cost that is missing or mistyped would give way to whatever else the link has.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from mapkit.formats.importers.numbers import is_number, number
from mapkit.formats.importers.vocabulary import LABELS, MEASURES, folded, role_of
from mapkit.model.nodes import Scalar

# The values of one link that may be its cost, by their key.
Offers: TypeAlias = Mapping[str, Scalar]

_STATED, _MEASURE, _UNKNOWN, _DOUBTFUL = range(4)
# Numbers that say how a link is drawn or filed.
_NO_COST = re.compile(
    r"(min)?len|[xyz]\d?|[fgu]?id|(edge|link|object)id|key|nr|no|number|layer|tension|strength"
    r"|.*(width|size|colou?r|angle|opacity|alpha|radius|offset|index|order|thickness|curv).*"
    r"|label.+|same(head|tail)|(head|tail|source|target)(port|clip|handle)"
    r"|constraint|decorate|showboxes|nojustify|directed"
)


def may_be_cost(key: str, text: str, chosen: Mapping[str, str]) -> bool:
    """Under a word for the cost, or a number under a word that means nothing else."""
    if role_of(key, ["cost"], chosen):
        return True
    return "cost" not in chosen and is_number(text) and not _NO_COST.fullmatch(folded(key))


def cost_keys(links: Sequence[Offers], chosen: Mapping[str, str]) -> list[str]:
    """The keys that hold the cost, best first. Empty if several unknown words could."""
    texts: defaultdict[str, list[str]] = defaultdict(list)
    for offers in links:
        for key, value in offers.items():
            texts[key].append(value.text)
    keys = sorted(texts, key=lambda key: role_of(key, ["cost"], chosen) or ("", 0))
    grades = {key: _grade(key, texts[key], chosen) for key in keys}
    best = min(grades.values(), default=_STATED)
    keys = [key for key in keys if grades[key] == best]
    return keys if best == _STATED else [] if best == _UNKNOWN and keys[1:] else keys[:1]


def _grade(key: str, texts: Sequence[str], chosen: Mapping[str, str]) -> int:
    numbers = [value for value in map(number, texts) if value is not None]
    if folded(key) in MEASURES:
        # Graph programs give every link the weight 1 until they are told otherwise.
        return _DOUBTFUL if set(numbers) == {1} else _MEASURE
    if folded(key) in LABELS and 2 * len(numbers) < len(texts):
        return _DOUBTFUL
    return _STATED if role_of(key, ["cost"], chosen) else _UNKNOWN
