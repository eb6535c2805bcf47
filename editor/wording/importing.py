"""The importers' advice names options of the command line. In the window they are fields."""

import re

_ROLE_TITLES = {
    "name": "City",
    "id": "Identifier",
    "x": "X",
    "y": "Y",
    "color": "Colour",
    "lat": "Latitude",
    "lon": "Longitude",
}
_ADVICE = (
    (r"with --field, as in .*?=Goal", "under “Header or key for”"),
    (r"--field (\w+)(=\w+)?", lambda found: f"“{role_title(found[1])}” under “Header or key for”"),
    (r"Give --zero free or --zero none", "Say which under “0 in a matrix”"),
    (r"--encoding, such as --encoding", "“Encoding”, such as"),
    (r"--part( SHEET)?", "“Sheet or map”"),
    (r"with --columns( from,to,cost)?", "under “Columns”"),
    (r"with --read-as", "under “Read as”"),
    (r"mapkit check lists them all", "Problems will list them all"),
)


def role_title(role: str) -> str:
    return _ROLE_TITLES.get(role, role.capitalize())


def in_the_forms_words(text: str) -> str:
    for option, field in _ADVICE:
        text = re.sub(option, field, text)
    return text


def away_from_the_form(text: str) -> str:
    """Where the import dialog is not in sight, also say how to get to it."""
    plain = in_the_forms_words(text)
    return text if plain == text else f"{plain} File › Open offers these settings."
