"""Germany with rules of one's own, read from text as a designer's file would be."""

from dataclasses import replace
from textwrap import dedent

from mapkit.checks import errors_in
from mapkit.formats.mapfile import map_text, parse_map
from mapkit.game import Phase
from mapkit.play.log import describe
from tests.game.tables import Table, shipped, with_text

NAMES = ("Ann", "Bob", "Cid", "Dee", "Eve", "Fay")


def own_map(text, board="germany", sound=True):
    """It goes through a save, so that nothing but the file carries the rule."""
    changed = replace(with_text(board, dedent(text)), accept=())
    saved = parse_map(map_text(changed))
    assert saved == changed
    if sound:
        assert [str(error) for error in errors_in(saved)] == []
    return saved


def with_rules(*rules, more="", board="germany", sound=True):
    """Each rule is the inside of an `own-rule: {…}`."""
    entries = [f"  - own-rule: {{title: R{n}, {rule}}}" for n, rule in enumerate(rules, 1)]
    return own_map("\n".join([dedent(more), "rules:", *entries]), board, sound)


def table_with(*rules, more="", **options):
    return Table(with_rules(*rules, more=more), **options)


def region(name):
    return shipped("germany").members[name]


def log_of(table):
    return [str(describe(event, NAMES, table.rules)) for event in table.game.log]


def draw(table):
    """The market moves on at the end of a Phase 5 in which nobody runs a plant."""
    table.jump(Phase.BUREAUCRACY).idle()


def money(table):
    return [player.money for player in table.state.players]
