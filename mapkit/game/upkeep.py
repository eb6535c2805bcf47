"""What must be put right after every action, where designers' rules can change it at any time."""

from mapkit.game import yields
from mapkit.game.dealer import Dealer
from mapkit.game.fuel import added, named_tokens, taken
from mapkit.game.ruleset import Ruleset
from mapkit.text import msg


def is_needed(rules: Ruleset) -> bool:
    """Whether rules bring cards, turn cards up or change the room for fuel."""
    modifiers = rules.modifiers
    changes = modifiers.storage + modifiers.spare_storage + modifiers.revealed
    return len(changes) + len(rules.rule_cards) > 0


def spill_fuel(dealer: Dealer) -> None:
    """Fuel that has lost its room goes back to the supply."""
    state, modifiers = dealer.state, dealer.state.rules.modifiers
    for player in state.players if modifiers.storage or modifiers.spare_storage else []:
        lost = yields.fleet(state, player).spills(player.fuel)[-1]
        if any(lost):
            player.fuel, state.supply = taken(player.fuel, lost), added(state.supply, lost)
            fuel = named_tokens(lost, state.rules.fuel_table)
            dealer.remark(msg("{player} has no room any more for {fuel}.", fuel=fuel), player.seat)


def reveal(dealer: Dealer) -> None:
    state = dealer.state
    if state.rules.modifiers.revealed:
        state.revealed = tuple(dealer.pile[: yields.revealed(state)])
