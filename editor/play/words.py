"""What the table says about actions, seats and money."""

from collections.abc import Iterable, Sequence

from editor.pieces import PlantButton, plant_in_words
from editor.widgets import tip
from mapkit.bots import Tile
from mapkit.game import (
    Action,
    Answer,
    Bid,
    Build,
    Buy,
    Decline,
    Discard,
    Done,
    Fuel,
    Offer,
    Pass,
    Place,
    Plant,
    Player,
    Run,
    State,
    ranking,
    yields,
)
from mapkit.game.effects import Cause
from mapkit.game.fuel import added, named_tokens
from mapkit.game.interventions import BID, NAME, PASS, RULE_OUT, SEND, Steer
from mapkit.game.state import CardAuction
from mapkit.play import Seat
from mapkit.play.purchases import running_cost
from mapkit.play.reasons import causes_in_words, plant_reasons
from mapkit.play.steering import ASKING_TILES
from mapkit.text.message import Rewording
from mapkit.text.phrases import counted, listed

# For a table that hides money: the engine's reasons tell what a player has in hand.
DISCREET = Rewording(
    {
        "the {money} in hand": "the money in hand",
        "{rule}: {player} pays {share}%, which is {amount}.": "{rule}: {player} pays {share}%.",
    }
)
_STEERING = {
    BID: "bid {amount}",
    PASS: "pass",
    NAME: "name {city}",
    RULE_OUT: "rule out {city}",
    SEND: "send it to {city}",
}


def fuel_in_words(state: State, tokens: Fuel) -> str:
    return str(named_tokens(tokens, state.rules.fuel_table))


def action_in_words(state: State, action: Action) -> str:
    """As an order: "bid 12"."""
    match action:
        case Place(city):
            return f"choose {city}"
        case Offer(plant, bid):
            return f"offer plant {plant} at {bid}"
        case Decline():
            return "buy no plant"
        case Bid(amount):
            return f"bid {amount}"
        case Pass():
            return "pass"
        case Discard(plant, _):
            return f"discard plant {plant}"
        case Buy(fuel, market):
            where = f" on the {market} market" if market and any(fuel) else ""
            return f"buy {fuel_in_words(state, fuel)}{where}"
        case Build(city, new_network):
            return f"{'start another network' if new_network else 'build'} in {city}"
        case Done():
            return "build no more"
        case Run(plants, _):
            return f"run {listed(plants) or 'no plant'}"
        case Answer(plant_label) if state.card_auction:
            return f"put it on plant {plant_label}"
        case Answer(choice) if state.question and not state.question.of_cities:
            words = str(state.question.choices[choice])
            return words[:1].lower() + words[1:]
        case Answer(city):
            return f"choose {city}"
        case Steer(_, how, city, amount):
            return _STEERING[how].format(city=city, amount=amount)
    return "a move by the referee"


def fuel_outlook(state: State, player: Player, basket: Fuel) -> str:
    if not any(plant.burns for plant in player.plants):
        return "Your plants need no fuel."
    fleet = yields.fleet(state, player)
    output, most = fleet.most_output(added(player.fuel, basket)), fleet.capacity
    can = f"You can{' then' * any(basket)} power {counted(output, 'city')}"
    return f"{can}, with every plant." if output == most else f"{can}; your plants could do {most}."


def run_in_words(state: State, plant: Plant) -> str:
    if plant.yields:
        price = yields.export_price(state, state.player)
        return f"Its yield would fetch {plant.yields * price} now."
    if (cost := running_cost(state, plant)) is None:
        return "Too little of its fuel is on sale now."
    return f"Fuel for one run costs {cost} now." if plant.burns else "It runs for nothing."


def runs_in_words(state: State) -> str:
    """What each plant on sale costs to run."""
    costs = ((plant, running_cost(state, plant)) for plant in state.current if plant.burns)
    told = [f"{cost} for plant {plant}" for plant, cost in costs if cost is not None]
    return f"Fuel for one run now costs {listed(told)}." if told else ""


def card_auction_in_words(auction: CardAuction, names: Sequence[str]) -> str:
    if auction.leader is None:
        return f"Nobody has bid yet. The lowest bid is {auction.bid + 1}."
    return f"{names[auction.leader]} leads at {auction.bid}."


def why_in_words(state: State, causes: Iterable[Cause], before: str = "") -> str:
    """A sentence to follow another, or nothing if no rule makes a difference."""
    why = causes_in_words(causes, state.rules)
    return f" {before}{why}." if why else ""


def plant_rules_in_words(state: State, player: Player, plant: Plant) -> str:
    return " ".join(map(str, plant_reasons(state, player, plant)))


def show_rules_on(card: PlantButton, state: State, player: Player) -> None:
    """Have a card and its tip show what rules make of the plant, for this player."""
    if isinstance(plant := card.plant, Plant):
        card.set_output(yields.output(state, player, plant))
        words = plant_in_words(plant, card.fuels), plant_rules_in_words(state, player, plant)
        card.setToolTip("".join(map(tip, words)))
    else:
        card.set_output(None)


def bot_title(bot: str) -> str:
    return bot.capitalize() if bot.endswith("bot") else f"{bot.capitalize()} bot"


def player_kind(seat: Seat) -> str:
    return (seat.bot or "person").partition(":")[0].capitalize()


def seat_in_words(seat: Seat) -> str:
    kind = player_kind(seat).lower()
    who = f"a {kind}" if kind in ("person", "robot") else f"the {seat.bot} bot"
    return f"{seat.name} is played by {who}."


def tile_in_words(tile: Tile) -> str:
    who = " People are asked. Bots keep the robot out of their way."
    return f"{tile.title}: {tile.description}{who * (tile.name in ASKING_TILES)}"


def verdict(state: State, names: Sequence[str]) -> str:
    """Who wins a game that is over."""
    if state.stalled:
        return f"Nobody wins: the game has stalled after {state.round} rounds"
    winners = [names[standing.seat] for standing in ranking(state) if standing.place == 1]
    return f"{listed(winners)} {'share the win' if winners[1:] else 'wins'}"
