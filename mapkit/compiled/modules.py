"""Which modules are compiled. A name that ends in `.*` is each file of a folder but `__init__`."""

COMPILED = (
    "mapkit.game.*",
    "mapkit.game.phases.*",
    "mapkit.bots.dice",
    "mapkit.bots.expert.search",
    "mapkit.bots.merit",
    "mapkit.bots.random_bot",
    "mapkit.bots.robot.auctions",
    "mapkit.bots.robot.building",
    "mapkit.bots.robot.fuel",
    "mapkit.bots.stakes",
    "mapkit.bots.standard.*",
    "mapkit.bots.starts",
    "mapkit.bots.survey",
    "mapkit.playtest.estimates",
    "mapkit.playtest.games",
    "mapkit.playtest.measures",
    "mapkit.playtest.paths",
    "mapkit.playtest.tally",
)
EXCEPT = ("mapkit.game.area_limits", "mapkit.game.area_needs", "mapkit.game.areas")


def is_listed(module: str) -> bool:
    folder = module.rpartition(".")[0]
    return (module in COMPILED or f"{folder}.*" in COMPILED) and module not in EXCEPT
