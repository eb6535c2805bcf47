"""Tells a plain list of cities, which needs no links, from a file whose links were all left out."""

import re
from collections import defaultdict
from collections.abc import Iterator

from mapkit.formats.importers.draft import Draft
from mapkit.formats.nodes import entries
from mapkit.formats.refusals import error_at
from mapkit.model.nodes import Node, Scalar
from mapkit.text import msg, paragraph, quoted

_LIST = re.compile(r"[^:]+: *[^:/\d]+ \d+")


def refuse_lost_links(draft: Draft) -> None:
    """For a draft with no link. Links show as values that name other cities again and again."""
    for key, remark in draft.lost_links[:1]:
        if key:
            cause = msg('No link could be read, so all of "{key}" would be left out.', key=key)
        else:
            cause = msg('No link could be read, so all of "the list" would be left out.')
        raise error_at(paragraph(cause, remark.text), remark.place, draft.file)
    lists = [
        cell for city in draft.cities for cell in city.values.values() if _LIST.match(cell.text)
    ]
    if 2 * len(lists) > len(draft.cities):
        cause = msg(
            'No link could be read: "{cell}" would be a name, its links left out.',
            cell=lists[0].text,
        )
        advice = msg('Write a line such as "Aden: Brill 8, Corby 3" for each city, in a .txt file.')
        raise error_at(paragraph(cause, advice), lists[0])
    # The longest word stands for a name, however the file sets it off from a cost.
    names = {
        max(_words(name), key=len, default="") for c in draft.cities for name in (c.name, c.code)
    }
    mentions: defaultdict[str, int] = defaultdict(int)
    for file, key, value, owner in draft.unused:
        own = set(_words(owner))
        mentions[key] += sum(word in names and word not in own for word in _words(value))
        if mentions[key] >= max(2, len(draft.cities) / 2):
            what = quoted(key) if key else msg("rows that fit no table")
            cause = msg(
                "No link could be read, but cities are named in {what}, which would be left out. "
                'Call a list of links "links" and a city\'s own "neighbours", or name their '
                "headers or keys with --field, as in --field from=Start --field to=Goal.",
                what=what,
            )
            raise error_at(cause, value, file)


def _words(node: Node | None) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield from re.findall(r"[^\W\d_][^\W_]*", node.text.casefold())
    elif node is not None:
        for key, value in entries(node):
            yield from (*_words(key), *_words(value))
