"""The Robots expansion: general rules for each phase, varied by five tiles."""

from collections.abc import Iterable
from random import Random

from mapkit.bots.robot import auctions, building, fuel
from mapkit.bots.robot.tiles import TILES, Slot, Tile, deal_tiles
from mapkit.game import Action, Answer, Decision, Pass, Perks, State, legal_actions


class Robot:
    """Follows the Robots expansion, with five tiles that are dealt at random unless picked."""

    def __init__(self, rng: Random, picked: Iterable[str] = ()) -> None:
        self.rng = rng
        self.tiles = deal_tiles(rng, picked)

    @property
    def name(self) -> str:
        """What `make_bot` needs to make a robot with the same tiles."""
        return "robot:" + "+".join(tile.name for tile in self.tiles.values())

    @property
    def perks(self) -> Perks:
        return Perks(*map(any, zip(*(tile.perks for tile in self.tiles.values()), strict=True)))

    def choose(self, state: State) -> Action:
        tiles = self.tiles
        match state.decision:
            case Decision.PLACE:
                return self.rng.choice(legal_actions(state))
            case Decision.ANSWER if state.question:
                return Answer(self.rng.choice(state.question.advised))
            case Decision.OFFER:
                return auctions.offer(state, tiles[Slot.AUCTION].name)
            case Decision.BID:
                return auctions.bid(state, tiles[Slot.AUCTION].name)
            case Decision.BID_FOR_CARD:
                # The expansion's rules know only plants.
                return Pass()
            case Decision.DISCARD:
                return auctions.discard(state)
            case Decision.BUY:
                return fuel.buy(state, tiles[Slot.FUEL].name)
            case Decision.BUILD if not state.player.cities:
                return building.start(state, tiles[Slot.FIRST_CITY].name, self.rng)
            case Decision.BUILD:
                return building.build(state, tiles[Slot.BUILDING].name, self.rng)
        return fuel.run(state)


__all__ = ["TILES", "Robot", "Slot", "Tile"]
