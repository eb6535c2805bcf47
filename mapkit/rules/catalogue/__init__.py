"""Every special rule. A new one is a module of this folder, imported and listed here."""

from collections.abc import Mapping

from mapkit.rules.catalogue.auction_first import AuctionFirst
from mapkit.rules.catalogue.blocked_cities import BlockedCities
from mapkit.rules.catalogue.compulsory_supply import CompulsorySupply
from mapkit.rules.catalogue.deck_setup import DeckSetup
from mapkit.rules.catalogue.discard_on_decline import DiscardOnDecline
from mapkit.rules.catalogue.discount_token import DiscountToken
from mapkit.rules.catalogue.entry_costs import EntryCosts
from mapkit.rules.catalogue.extra_current_plant import ExtraCurrentPlant
from mapkit.rules.catalogue.extra_discard import ExtraDiscard
from mapkit.rules.catalogue.fuel_discount import FuelDiscount
from mapkit.rules.catalogue.fuel_reserve import FuelReserve
from mapkit.rules.catalogue.fuel_surplus import FuelSurplus
from mapkit.rules.catalogue.fuel_tax import FuelTax
from mapkit.rules.catalogue.house_rule import HouseRule
from mapkit.rules.catalogue.hungry_plants import HungryPlants
from mapkit.rules.catalogue.market_size import MarketSize
from mapkit.rules.catalogue.market_stages import MarketStages
from mapkit.rules.catalogue.merged_regions import MergedRegions
from mapkit.rules.catalogue.mines import Mines
from mapkit.rules.catalogue.no_future_market import NoFutureMarket
from mapkit.rules.catalogue.no_obsolescence import NoObsolescence
from mapkit.rules.catalogue.no_start import NoStart
from mapkit.rules.catalogue.ordered_deck import OrderedDeck
from mapkit.rules.catalogue.path_cap import PathCap
from mapkit.rules.catalogue.plant_ban import PlantBan
from mapkit.rules.catalogue.plant_permit import PlantPermit
from mapkit.rules.catalogue.power_cut import PowerCut
from mapkit.rules.catalogue.price_ceiling import PriceCeiling
from mapkit.rules.catalogue.protected_plants import ProtectedPlants
from mapkit.rules.catalogue.random_market import RandomMarket
from mapkit.rules.catalogue.rationed_fuel import RationedFuel
from mapkit.rules.catalogue.regional_plants import RegionalPlants
from mapkit.rules.catalogue.resupply_stop import ResupplyStop
from mapkit.rules.catalogue.scattered_area import ScatteredArea
from mapkit.rules.catalogue.second_network import SecondNetwork
from mapkit.rules.catalogue.small_area_end import SmallAreaEnd
from mapkit.rules.catalogue.split_market import SplitMarket
from mapkit.rules.catalogue.step2_by_card import Step2ByCard
from mapkit.rules.catalogue.trust import Trust
from mapkit.rules.catalogue.unsold_discard import UnsoldDiscard
from mapkit.rules.own.rule import OwnRule
from mapkit.rules.rule import Rule

TOPICS: Mapping[str, tuple[type[Rule], ...]] = {
    "The play area": (MergedRegions, ScatteredArea, BlockedCities, SmallAreaEnd),
    "Building": (SecondNetwork, NoStart, EntryCosts, PathCap),
    "The deck": (
        DeckSetup,
        RandomMarket,
        OrderedDeck,
        ProtectedPlants,
        RegionalPlants,
        HungryPlants,
        Mines,
    ),
    "The plant market": (
        MarketSize,
        NoFutureMarket,
        ExtraCurrentPlant,
        ExtraDiscard,
        DiscardOnDecline,
        UnsoldDiscard,
        NoObsolescence,
        PlantBan,
        Step2ByCard,
        MarketStages,
    ),
    "Auctions": (PlantPermit, DiscountToken, AuctionFirst),
    "Fuel": (
        SplitMarket,
        FuelDiscount,
        FuelTax,
        PriceCeiling,
        RationedFuel,
        FuelReserve,
        FuelSurplus,
        ResupplyStop,
    ),
    "Income": (CompulsorySupply, PowerCut),
    "Others": (Trust, OwnRule, HouseRule),
}
CATALOGUE: Mapping[str, type[Rule]] = {
    rule.name: rule for rules in TOPICS.values() for rule in rules
}
