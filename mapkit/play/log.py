"""The sentence for each event of a game's log."""

from collections.abc import Sequence

from mapkit.game import Fuel, Phase, Ruleset, events
from mapkit.game.fuel import named_tokens
from mapkit.text import Listing, Message, in_turn, msg, plural

_PHASES = {
    Phase.SETUP: msg("Set-up."),
    Phase.AUCTION: msg("Phase 2: Auctions."),
    Phase.FUEL: msg("Phase 3: Fuel."),
    Phase.BUILDING: msg("Phase 4: Building."),
    Phase.BUREAUCRACY: msg("Phase 5: Bureaucracy."),
}


def describe(event: events.Event, names: Sequence[str], rules: Ruleset) -> Message:
    """`names` are the players' by seat."""
    sentence = _sentence(event, names, rules)
    return sentence if event.seat is None else sentence.with_values(player=names[event.seat])


def _sentence(event: events.Event, names: Sequence[str], rules: Ruleset) -> Message:
    def in_order(seats: Sequence[int]) -> Listing:
        return in_turn(names[seat] for seat in seats)

    def tokens(fuel: Fuel) -> Listing | Message:
        return named_tokens(fuel, rules.fuel_table)

    match event:
        case events.RoundStarted(order):
            return msg(
                "Round {round}. Player order: {order}.", round=event.round, order=in_order(order)
            )
        case events.OrderChanged(order):
            return msg("New player order: {order}.", order=in_order(order))
        case events.PhaseStarted(phase):
            return _PHASES[phase]
        case events.StepStarted(step):
            return msg("Step {step} begins.", step=step)
        case events.PlantOffered(plant, bid):
            return msg("{player} offers plant {plant} at {bid}.", plant=plant, bid=bid)
        case events.BidRaised(amount):
            return msg("{player} bids {bid}.", bid=amount)
        case events.BidPassed(None):
            return msg("{player} passes.")
        case events.BidPassed(reason):
            return msg("{player} passes. {reason}", reason=reason)
        case events.AuctionDeclined(None):
            return msg("{player} buys no plant this round.")
        case events.AuctionDeclined(reason):
            return msg("{player} buys no plant this round. {reason}", reason=reason)
        case events.PlantBought(plant, price):
            return msg("{player} buys plant {plant} for {price}.", plant=plant, price=price)
        case events.PlantScrapped(plant, fuel) if any(fuel):
            return msg(
                "{player} discards plant {plant} and loses {fuel}.", plant=plant, fuel=tokens(fuel)
            )
        case events.PlantScrapped(plant):
            return msg("{player} discards plant {plant}.", plant=plant)
        case events.FuelBought():
            return _purchase(event, names[event.seat or 0], tokens(event.fuel))
        case events.HouseBuilt():
            return _house(event).with_values(city=event.city, price=event.price)
        case events.PlantsRun():
            return _run(event).with_values(fuel=tokens(event.fuel), income=event.income)
        case events.FuelResupplied(market, fuel) if name := rules.markets[market].name:
            return msg("The {market} market gains {fuel}.", market=name, fuel=tokens(fuel))
        case events.FuelResupplied(_, fuel):
            return msg("The fuel market gains {fuel}.", fuel=tokens(fuel))
        case events.PlantDrawn(plant):
            return msg("Plant {plant} is drawn.", plant=plant)
        case events.PlantDiscarded(plant, reason):
            return msg("Plant {plant} leaves the game: {reason}.", plant=plant, reason=reason)
        case events.PlantBuried(plant):
            return msg("Plant {plant} goes under the pile.", plant=plant)
        case events.Step3CardDrawn():
            return msg("The Step 3 card is drawn.")
        case events.CardDrawn(card):
            return msg('The card "{title}" is drawn.', title=card.title)
        case events.CardBought(card, price):
            return msg(
                '{player} buys the card "{title}" for {price}.', title=card.title, price=price
            )
        case events.GameEnded(cities):
            return plural(
                "The game ends: a player has {count} city.",
                "The game ends: a player has {count} cities.",
                cities,
            )
        case events.GameStalled():
            return msg("The game stalls: nobody has ended it in {count} rounds.", count=event.round)
    assert isinstance(event, events.Remark | events.Payout)
    return event.text


def _purchase(event: events.FuelBought, player: str, fuel: Listing | Message) -> Message:
    if not any(event.fuel):
        return msg("{player} buys no fuel.")
    if event.market:
        bought = msg(
            "{player} buys {fuel} on the {market} market for {price}.", market=event.market
        )
    else:
        bought = msg("{player} buys {fuel} for {price}.")
    bought = bought.with_values(player=player, fuel=fuel, price=event.price)
    if not event.from_supply:
        return bought
    return plural(
        "{purchase} {count} token of it comes from the reserve.",
        "{purchase} {count} tokens of it come from the reserve.",
        event.from_supply,
        purchase=bought,
    )


def _house(event: events.HouseBuilt) -> Message:
    if event.new_network:
        return msg("{player} starts another network in {city} for {price}.")
    if links := event.price - event.slot_price:
        return msg("{player} builds in {city} for {price} ({links} for the links).", links=links)
    return msg("{player} builds in {city} for {price}.")


def _run(event: events.PlantsRun) -> Message:
    if any(event.fuel):
        return plural(
            "{player} supplies {count} city with {fuel} and earns {income}.",
            "{player} supplies {count} cities with {fuel} and earns {income}.",
            event.supplied,
        )
    return plural(
        "{player} supplies {count} city and earns {income}.",
        "{player} supplies {count} cities and earns {income}.",
        event.supplied,
    )
