"""Count a map's cities, regions, connections and play areas."""

import argparse
from dataclasses import replace

from mapkit.cli.common import MAP_HELP, add_format, open_map, print_json, tell
from mapkit.cli.game_options import add_play_options, as_played
from mapkit.cli.import_options import add_import_options
from mapkit.cli.terminal import printable
from mapkit.errors import MapkitError
from mapkit.limits import MAX_PLAY_AREAS

EXAMPLE = "mapkit info germany --format json"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help=MAP_HELP)
    add_play_options(parser)
    add_format(parser)
    add_import_options(parser)


def run(args: argparse.Namespace) -> int:
    from mapkit.model import FUELS, PLAYER_COUNTS
    from mapkit.rules import rulesets, zones_of
    from mapkit.rules.display import own_rules
    from mapkit.rules.loader import rule_class
    from mapkit.rules.own.rule import OwnRule

    board = as_played(open_map(args.map, args), args)
    try:
        tables = rulesets(board, PLAYER_COUNTS)
    except MapkitError as error:
        tell(f"{error} These counts are for the base deck.")
        tables = rulesets(replace(board, deck=None), PLAYER_COUNTS)
    found = {n: rules.play_areas for n, rules in tables.items()}
    sampled = [n for n, areas in found.items() if areas.sampled and n in board.players]
    areas = {n: len(found[n].areas) if n in board.players else 0 for n in PLAYER_COUNTS}
    counts = {
        "cities": len(board.city_named),
        "regions": len(board.region_named),
        "zones": len(zones_of(board)),
        "connections": len(board.links),
    }
    rules = list(dict.fromkeys(use.name for use in board.rules))
    own = [str(rule.label) for rule in own_rules(board)]
    fuels = board.fuel_table
    variants = [variant.name for variant in board.variants]
    if args.format == "json":
        # Where they are too many to count, the figure is the limit and the count is listed.
        play_areas = {str(n): MAX_PLAY_AREAS if n in sampled else areas[n] for n in areas}
        rest = {
            "edition": board.edition,
            "play_areas_capped": sampled,
            "fuels": [
                {"key": f.key, "name": str(f.name), "color": f.color, "shape": f.shape}
                for f in fuels
            ],
            "rules": rules,
            "own_rules": own,
            "groups": list(board.group_named),
            "variants": variants,
        }
        print_json({"name": board.name, **counts, "play_areas": play_areas, **rest})
        return 0
    rows = {key.capitalize(): f"{count:,}" for key, count in counts.items()}
    rows["Play areas"] = ", ".join(
        f"{'too many to count' if n in sampled else f'{count:,}'} for {n}"
        for n, count in areas.items()
    )
    rows["Play areas"] += " players"
    rows |= {
        "Edition": board.edition.title(),
        "Fuels": ", ".join(names) if (names := [str(f.name) for f in fuels]) != [*FUELS] else "",
        "Groups": ", ".join(board.group_named),
        "Rules": ", ".join(name for name in rules if not (own and rule_class(name) is OwnRule)),
        "Own rules": ", ".join(own),
        "Variants": ", ".join(variants),
    }
    print(printable(board.name or board.file))
    for title, text in rows.items():
        if text:
            print(f"  {title:<12} {printable(text)}")
    return 0
