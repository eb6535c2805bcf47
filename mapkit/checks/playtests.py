"""The codes of findings that come from playing a map."""

from mapkit.checks.registry import code

_FREE_LINKS = """
    connections:
      - [Aden, Brill, 0]
      - [Brill, Corby, 0]
"""
_DEAR_LINKS = """
    connections:
      - [Aden, Brill, 60]
      - [Brill, Corby, 60]
"""
_MIXED_LINKS = """
    connections:
      - [Aden, Brill, 2]
      - [Brill, Corby, 24]
"""
_FEW_STARTS = """
    rules:
      - second-network: {starting_cities: [Aden, Brill, Corby]}
"""


def _card(card: str) -> str:
    return f"""
        deck:
          based_on: base
          plants: [{card}]
    """


GAMES_STALL = code(
    "games-stall",
    "warning",
    what="In a playtest, some games reached the round limit with nobody ending them.",
    why="They are left out of the figures. People might not be able to end such a game either.",
    mend="Look for too few slots, links too dear to pay, or too little income or fuel.",
    example="""
        figures:
          income: [1]
    """,
)
RARE_STALLS = code(
    "rare-stalls",
    "info",
    what="In a playtest, games reached the round limit, but too few to be sure of a fault.",
    why="They are left out of the figures. It may be the bots' fault and not the map's.",
    mend="Open such a game at the play table, and see whether people could have ended it.",
    example="""
        figures:
          end_cities: 21
    """,
)
HOUSE_RULE_IGNORED = code(
    "house-rule-ignored",
    "info",
    what="The map has a house rule, which a playtest cannot follow.",
    why="The figures are those of the map without it.",
    mend="Nothing needs mending. See whether a rule from the catalogue says the same.",
    example="""
        rules:
          - house-rule: {text: The youngest player starts.}
    """,
)
UNFAIR_REGION = code(
    "unfair-region",
    "warning",
    what="""In a playtest, a start in a region won far more than a fair share, or next to never,
        as on few official boards.""",
    why="""A start that is too good hands the game to whoever gets there first. A hopeless one is
        avoided, which leaves the others crowded.""",
    mend="Raise the links of a strong region, or lower those of a weak one and the ways out of it.",
    example=_FREE_LINKS,
)
UNFAIR_CITY = code(
    "unfair-city",
    "warning",
    what="""In a playtest, a start in a city won far more than a fair share, as on few official
        boards.""",
    why="It hands the game to whoever gets there first.",
    mend="""Weaken the rule that favours the city, or raise its links or the price of its first
        slot.""",
    example="""
        rules:
          - fuel-discount: {fuel: coal, cities: [Aden], amount: 3}
    """,
)
CHOKE_POINT = code(
    "choke-point",
    "warning",
    what="In a playtest, players paid far more for one link than on nearly all official boards.",
    why="It is dear and cannot be avoided, so whoever starts on its wrong side falls behind.",
    mend="Make it cheaper, or add another way round.",
    example=_DEAR_LINKS,
)
BARGAIN_PLANT = code(
    "bargain-plant",
    "warning",
    what="""In a playtest, a plant's buyers won far more than a fair share whatever they paid, or it
        sold for far more than its number, as on few official boards.""",
    why="The game goes to whoever has money in hand when it comes up.",
    mend="Give it a higher number, fewer cities or more fuel to burn.",
    example=_card("{number: 18, fuel: ecological, powers: 5}"),
)
UNWANTED_PLANT = code(
    "unwanted-plant",
    "warning",
    what="""In a playtest, a card of the map's own was hardly ever bought, although the plant of
        that number sells on official boards.""",
    why="It only clogs the market.",
    mend="Give it a lower number, more cities or less fuel to burn.",
    example=_card("{number: 31, fuel: coal, burns: 3, powers: 2}"),
)
QUIET_PLANT = code(
    "quiet-plant",
    "info",
    what="""In a playtest, some plants were bought in under a tenth of the games that had them on
        sale.""",
    why="The published decks have such plants too.",
    mend="Nothing needs mending.",
    example=_card("{number: 14, fuel: garbage, burns: 3, powers: 2}"),
)
UNUSUAL_REGION_COST = code(
    "unusual-region-cost",
    "warning",
    what="""In a playtest, houses in a region cost far less or more to link than elsewhere on the
        map, and its paths are cheaper or dearer than any official region's.""",
    why="Everyone must crowd into such a cheap region, and nobody can afford such a dear one.",
    mend="Bring the costs of its links nearer to those of the other regions.",
    example=_FREE_LINKS,
)
UNEVEN_REGION = code(
    "uneven-region",
    "info",
    what="In a playtest, a start in a region won more or less than a fair share.",
    why="Official boards are uneven too. Players even it out by crowding into the good regions.",
    mend="Nothing needs mending, if you meant it.",
    example=_MIXED_LINKS,
)
UNEVEN_CITY = code(
    "uneven-city",
    "info",
    what="In a playtest, a start in some cities won more or less than a fair share.",
    why="Players soon learn the good starts, and a newcomer may not recover from a bad one.",
    mend="Nothing needs mending, if you meant it. Otherwise change the links round those cities.",
    example=_MIXED_LINKS,
)
DEAD_CITY = code(
    "dead-city",
    "warning",
    what="""In a playtest, a city was built in under a quarter of its games, as on few official
        boards.""",
    why="It takes up room, and its region is in effect a city short.",
    mend="Make one of its links cheaper, or give it another.",
    example=_DEAR_LINKS,
)
QUIET_CITY = code(
    "quiet-city",
    "info",
    what="In a playtest, some cities were built in under a quarter of their games.",
    why="Official boards have such corners too, above all with few players.",
    mend="Nothing needs mending. A cheaper link would bring them into more games.",
    example=_MIXED_LINKS,
)
STARVED_FUEL = code(
    "starved-fuel",
    "warning",
    what="In a playtest, a fuel kept selling out or was very dear, as on few official boards.",
    why="Its plants become traps, and whoever buys fuel first decides who can run them.",
    mend="Resupply more of it, or take some of its plants out of the deck.",
    example="""
        fuel:
          coal: {resupply: [1, 1, 1]}
    """,
)
CHEAP_FUEL = code(
    "cheap-fuel",
    "warning",
    what="In a playtest, a fuel cost far less than it does on nearly all official boards.",
    why="Its plants outclass the others, and there is no contest for it.",
    mend="Resupply less of it, or start with less on its track.",
    example="""
        fuel:
          uranium: {start: 12, resupply: [6, 6, 6]}
    """,
)
RUNAWAY_LEADER = code(
    "runaway-leader",
    "warning",
    what="""In a playtest, whoever led halfway won far more often than on nearly all official
        boards.""",
    why="The second half of the game changes nothing.",
    mend="Look for a plant or a rule that pays early, or let the income rise more slowly.",
    example=_card("{number: 9, fuel: oil, burns: 1, powers: 4}"),
)
UNFAIR_OPENING = code(
    "unfair-opening",
    "warning",
    what="""In a playtest, a place in the opening order won far more or less than on official
        boards.""",
    why="That order is drawn by lot, so luck settles too much.",
    mend="Look for too few good starts, or for one opening plant that is far better than the rest.",
    example=_FEW_STARTS,
)
UNEVEN_OPENING = code(
    "uneven-opening",
    "info",
    what="In a playtest, a place in the opening order won more or less than a fair share.",
    why="That order is drawn by lot. The bots' way of bidding has a part in this figure.",
    mend="Nothing needs mending.",
    example=_FEW_STARTS,
)
UNUSUAL_LENGTH = code(
    "unusual-length",
    "warning",
    what="In a playtest, games were far longer or shorter than on nearly all official boards.",
    why="The deck and the resupply are made for the usual length.",
    mend="Change the cities that end the game, or the cost of the links.",
    example="""
        figures:
          end_cities: 8
    """,
)
UNUSUAL_SPENDING = code(
    "unusual-link-spending",
    "warning",
    what="""In a playtest, players spent far more or less on links than on nearly all official
        boards.""",
    why="Dear links make a game slow. With cheap ones it hardly matters where anyone builds.",
    mend="Scale the costs of all links up or down.",
    example=_DEAR_LINKS,
)
UNUSUAL_WALLS = code(
    "unusual-walling-in",
    "warning",
    what="""In a playtest, players found no free slot next to their network far more often
        than on nearly all official boards.""",
    why="On a tight map players pay to jump over each other.",
    mend="Add links or slots, or put more regions in play.",
    example="""
        figures:
          zones: 6
    """,
)
LIKE_OFFICIAL = code(
    "nearest-official-board",
    "info",
    what="A playtest names the official board that is nearest in length, expense or tightness.",
    why="A board that you have played says more than a number.",
    mend="Nothing needs mending.",
    example=_MIXED_LINKS,
)
RULE_EFFECT = code(
    "rule-effect",
    "info",
    what="A playtest says what a special rule does, from the same games with and without it.",
    why="A rule may change the length, the money or the best start in ways that were not meant.",
    mend="Nothing needs mending, if you meant it.",
    example=_FEW_STARTS,
)
FADING_FAULT = code(
    "fading-fault",
    "info",
    what="In a playtest, the bots' first games had a fault that went once they had learnt the map.",
    why="A group's first game may be lopsided, and its tenth fair.",
    mend="Nothing needs mending. A hint on the rule sheet would spare newcomers.",
    example=_card("{number: 18, fuel: ecological, powers: 4}"),
)
IDLE_RULE = code(
    "idle-rule",
    "info",
    what="A special rule came into play in no game of a playtest, or changed none.",
    why="It may be out of reach, or the bots may just not see its use.",
    mend="Check its parameters, and try it at the play table.",
    example="""
        rules:
          - second-network: {starting_cities: [Aden, Brill, Corby], fee: 500}
    """,
)
