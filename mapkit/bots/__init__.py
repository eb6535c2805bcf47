"""Players that the computer runs. A bot sees the state, and so never the order of the pile."""

from collections.abc import Callable, Iterable, Mapping
from random import Random

from mapkit.bots.adaptation import UNADAPTED, Adaptation
from mapkit.bots.bot import Bot
from mapkit.bots.expert import ExpertBot
from mapkit.bots.random_bot import RandomBot
from mapkit.bots.robot import TILES, Robot, Slot, Tile
from mapkit.bots.standard import TEMPERAMENTS, StandardBot
from mapkit.bots.starts import with_starts
from mapkit.errors import MapkitError
from mapkit.game import NO_PERKS, Perks
from mapkit.text.phrases import did_you_mean, listed

DEFAULT_BOT = "standard"
BOTS: Mapping[str, Callable[[Random], Bot]] = {
    "standard": lambda rng: StandardBot(rng.getrandbits(32)),
    "expert": ExpertBot,
    "robot": Robot,
    "random": RandomBot,
}


def make_bot(name: str, seed: int | str = 0, adaptation: Adaptation = UNADAPTED) -> Bot:
    """One of `BOTS`. After a colon comes one of `TEMPERAMENTS` or some of a robot's `TILES`.

    For example `standard:bold` or `robot:all-fuel+half-bid`. The seed draws what is not named.
    Only `standard` uses the adaptation, which `mapkit.bots.practice` makes for a map.
    """
    kind, _, detail = name.partition(":")
    kind, detail = kind.strip(), detail.strip()
    if kind not in BOTS:
        hint = did_you_mean(kind, BOTS) or f" The bots are {listed(BOTS)}."
        raise MapkitError(f'There is no bot named "{kind}".{hint}')
    if kind == "standard":
        if detail and detail not in TEMPERAMENTS:
            hint = did_you_mean(detail, TEMPERAMENTS) or f" They are {listed(TEMPERAMENTS)}."
            raise MapkitError(f'There is no temperament named "{detail}".{hint}')
        return StandardBot(seed, TEMPERAMENTS.get(detail), adaptation)
    rng = Random(f"{seed}/bot")
    if not detail:
        return BOTS[kind](rng)
    if kind == "robot":
        return Robot(rng, [tile.strip() for tile in detail.split("+")])
    raise MapkitError(f'The bot "{kind}" takes nothing after its name, so not "{detail}".')


def perks_of(bots: Iterable[Bot | None]) -> list[Perks]:
    """What `start_game` needs for the robots' tiles to change the rules. None is a person."""
    return [bot.perks if isinstance(bot, Robot) else NO_PERKS for bot in bots]


__all__ = [
    "BOTS",
    "DEFAULT_BOT",
    "TEMPERAMENTS",
    "TILES",
    "UNADAPTED",
    "Adaptation",
    "Bot",
    "Robot",
    "Slot",
    "Tile",
    "make_bot",
    "perks_of",
    "with_starts",
]
