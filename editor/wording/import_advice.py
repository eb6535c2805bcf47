"""The importers' advice names options of the command line. In the window they are fields."""

from mapkit.errors import FileError, MapkitError, at_place
from mapkit.formats.import_options import Role
from mapkit.text import Key, Message, msg, paragraph
from mapkit.text.message import Rewording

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
# By id, every message of the importers that names an option or a command.
REWORDED = {
    "Read as {file_type}, this holds no cities or links that Mapkit recognises. Name the headers "
    "or keys with --field, as in --field from=Start --field to=Goal, a table's columns with "
    "--columns from,to,cost, or the file type with --read-as.": (
        "Read as {file_type}, this holds no cities or links that Mapkit recognises. Name the "
        "headers or keys under “Header or key for”, a table's columns under “Columns”, or the file "
        "type under “Read as”."
    ),
    "Colours group the cities in {colors} and regions in {regions}. Took the {taken}, whose "
    "groups are nearer to seven cities. --field region=KEY settles it.": (
        "Colours group the cities in {colors} and regions in {regions}. Took the {taken}, whose "
        "groups are nearer to seven cities. “Region” under “Header or key for” settles it."
    ),
    "No link could be read, but cities are named in {what}, which would be left out. Call a "
    'list of links "links" and a city\'s own "neighbours", or name their headers or keys '
    "with --field, as in --field from=Start --field to=Goal.": (
        "No link could be read, but cities are named in {what}, which would be left out. Call a "
        'list of links "links" and a city\'s own "neighbours", or name their headers or keys '
        "under “Header or key for”."
    ),
    "In this matrix, 0 may mean a link that costs nothing, or no link. Give --zero free or "
    "--zero none, or leave the cells of unlinked cities empty.": (
        "In this matrix, 0 may mean a link that costs nothing, or no link. Say which under “0 in "
        "a matrix”, or leave the cells of unlinked cities empty."
    ),
    'There is no header or key "{key}" to take for --field {role}.': (
        'There is no header or key "{key}" to take for “{role}” under “Header or key for”.'
    ),
    "This holds only one map, so --part chose nothing.": (
        "This holds only one map, so “Sheet or map” chose nothing."
    ),
    "Left out {count:,} more. mapkit check lists them all.": (
        "Left out {count:,} more. Problems will list them all."
    ),
    "The cost could be {choices}. Say which with --field cost=HEADER.": (
        "The cost could be {choices}. Say which with “Cost” under “Header or key for”."
    ),
    "Mapkit cannot tell what these columns hold. Add a header such as from,to,cost or "
    "name,region,x,y, or give the same words with --columns.": (
        "Mapkit cannot tell what these columns hold. Add a header such as from,to,cost or "
        "name,region,x,y, or give the same words under “Columns”."
    ),
    "This city has no name. If it has, give --field name=KEY.": (
        "This city has no name. If it has, give “City” under “Header or key for”."
    ),
    "This is not a link: it lacks two cities. If it has them, give --field from=KEY.": (
        "This is not a link: it lacks two cities. If it has them, give “From” under “Header or "
        "key for”."
    ),
    "The file holds several maps: {labels}. Choose one with --part.": (
        "The file holds several maps: {labels}. Choose one with “Sheet or map”."
    ),
    "Joined the sheets into one map. --part SHEET reads only one.": (
        "Joined the sheets into one map. “Sheet or map” reads only one."
    ),
    "Not Unicode, so read as {encoding}. If names look wrong, give --encoding, such as "
    "--encoding {other}.": (
        "Not Unicode, so read as {encoding}. If names look wrong, give “Encoding”, such as {other}."
    ),
}


def role_title(role: str) -> str:
    return _ROLE_TITLES.get(role, role.capitalize())


def role_or_key(key: Key) -> str:
    return role_title(key) if isinstance(key, Role) else key


def in_the_forms_words(text: Message) -> str:
    return text.words(Rewording(REWORDED, role_or_key))


def error_in_the_forms_words(error: MapkitError, form_in_sight: bool = True) -> str:
    if not isinstance(error, FileError):
        return str(error)
    lines = []
    for each in (error, *error.others):
        text = each.text if form_in_sight else leading_to_the_form(each.text)
        lines.append(at_place(in_the_forms_words(text), each.file, each.line, each.column))
    return "\n".join(lines)


def names_a_setting(text: Message) -> bool:
    return any(isinstance(part, Message) and part.id in REWORDED for part in text.parts())


def leading_to_the_form(text: Message) -> Message:
    """Where the import dialog is not in sight, also say how to get to it."""
    way = msg("File › Open offers these settings.")
    return paragraph(text, way) if names_a_setting(text) else text
