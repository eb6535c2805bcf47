"""The importers' advice names options of the command line. In the window they are fields."""

import re

# Those that the window offers, by Python's names, with what each is used for.
ENCODINGS = {
    "utf-8": "Any language",
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
    "mac-roman": "Western European, Mac",
    "mac-latin2": "Central European, Mac",
    "mac-cyrillic": "Cyrillic, Mac",
    "iso8859-2": "Central European, Unix",
    "koi8-r": "Russian, Unix",
    "cp850": "Western European, DOS",
}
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
