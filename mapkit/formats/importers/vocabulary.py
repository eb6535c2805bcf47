"""The words that people use for the parts of a map, in headers, keys and headings."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["cities", "links", "regions"]

_CITY = "city town node vertex place location stadt ort ville ciudad citta cidade stad"
_CITIES = "cities towns nodes vertices places locations stadte staedte orte villes ciudades steden"
_LINK = "connection link edge route road pipe verbindung liaison conexion"
_LINKS = "connections links edges routes roads pipes paths verbindungen liaisons conexiones"
_NEIGHBOUR = "neighbour neighbor nachbar voisin"
_NEIGHBOURS = "neighbours neighbors adjacency adjacencies adjacent adj nachbarn voisins targets"
_REGION = "region area zone gebiet zona regio"
LABELS = ("label", "edgelabel", "xlabel", "headlabel", "taillabel", "text")
# Words for the cost only in a file that has no better one.
MEASURES = ("weight", "value", "distance", "dist", "length", "w")
_SECTIONS: dict[Kind, str] = {
    "cities": f"{_CITY} {_CITIES} citylist nodelist",
    "links": f"{_LINK} {_LINKS} {_NEIGHBOUR} {_NEIGHBOURS} linklist edgelist connectionlist "
    "adjacencylist costs connectioncosts distances matrix costmatrix",
    "regions": f"{_REGION} regions areas zones gebiete regionen regiones",
}
_SECTION_OF = {word: kind for kind, words in _SECTIONS.items() for word in words.split()}


def _numbered(suffixes: str) -> str:
    nouns = f"{_CITY} end endpoint".split()
    return " ".join(noun + suffix for noun in nouns for suffix in suffixes.split())


def _with_city(words: str) -> str:
    forms = ("{}", "{}city", "city{}", "{}node", "{}id", "{}name", "{}cityid")
    return " ".join(form.format(word) for word in words.split() for form in forms)


# Where a record has two words for one role, the earlier word wins.
_ROLES = {
    "name": f"name cityname label title {_CITY} {_CITIES} nom nombre nome naam text",
    "id": "id cityid nodeid key code slug index no nr number ref idref",
    "region": f"{_REGION} regionname regionid areaid zoneid group gid cluster country state",
    "color": "color colour regioncolor regioncolour fillcolor fill farbe couleur kleur",
    "x_mm": "xmm",
    "y_mm": "ymm",
    "x": "x posx xpos positionx xposition xcoord xcoordinate coordx cx left",
    "y": "y posy ypos positiony yposition ycoord ycoordinate coordy cy top",
    "lat": "lat latitude breitengrad",
    "lon": "lon lng long longitude langengrad",
    "at": "at pos position coords coordinates coord xy location point",
    "from": f"{_with_city('from source src start first origin')} {_numbered('1 a one')} "
    "a u von de van",
    "to": f"{_with_city('to target dst dest destination end second')} {_numbered('2 b two')} "
    f"b v nach vers naar ziel {_NEIGHBOUR}",
    "cost": "cost connectioncost linkcost costs price elektro kosten preis cout prix costo coste "
    + " ".join((*LABELS, *MEASURES)),
    "ends": f"{_CITIES} {_CITY} between ends end endpoints endpoint pair name",
    "links": f"{_NEIGHBOURS} {_LINKS} {_NEIGHBOUR} {_LINK} connectedto connectsto connected",
    "members": f"{_CITIES} {_CITY} members",
}
_RANKS = {role: {w: n for n, w in enumerate(words.split())} for role, words in _ROLES.items()}
# What a spreadsheet shows for a formula that failed, in several languages.
FAILED_FORMULA = re.compile(r"#(?:N/[ABD]|NV|Н/Д|[^\s#,;]{3,15}[!?])(?![^\s,;|])|Err:5\d\d\b")
TOTALS = ("total", "totals", "sum", "summe", "gesamt", "grandtotal")
POSITION_ROLES = ("x_mm", "y_mm", "x", "y", "lat", "lon")
CITY_ROLES = ("name", "id", "region", "color", *POSITION_ROLES)


@lru_cache(maxsize=4096)
def folded(text: str) -> str:
    """Without case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if letter.isalnum())


def section_of(word: str) -> Kind | None:
    return _SECTION_OF.get(folded(word))


def names_neighbours(key: str) -> bool:
    return folded(key) in f"{_NEIGHBOUR} {_NEIGHBOURS}".split()


def role_of(key: str, roles: Collection[str], chosen: Mapping[str, str]) -> tuple[str, int] | None:
    """Which of `roles` a key has, and its rank among that role's words.

    `chosen` holds the user's own keys, by role.
    """
    for role, word in chosen.items():
        if role in roles and folded(word) == folded(key):
            return role, -1
    # A unit, as in "Cost (Elektro)", counts only where it is part of the word.
    for word in (folded(key), folded(re.split(r"(?<=\w)\s*[(\[]", key, maxsplit=1)[0])):
        for role in roles:
            if word in _RANKS[role] and role.removesuffix("_mm") not in chosen:
                return role, _RANKS[role][word]
    return None
