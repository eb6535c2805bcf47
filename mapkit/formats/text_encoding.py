"""Decodes text as people really save it, and encodes a map again the same way."""

import codecs
import contextlib
import logging
import re
import sys
from collections.abc import Iterator
from contextvars import ContextVar
from typing import NamedTuple

import yaml

from mapkit.errors import FileError
from mapkit.formats.reader_messages import EMPTY, Note
from mapkit.formats.shipped import is_shipped
from mapkit.formats.yaml_reader import parse_events
from mapkit.text import msg

# Is told of each file, of whatever kind, that was not Unicode. The commands and the editor listen.
NOTES = logging.getLogger("mapkit.encodings")
NOTES.setLevel(logging.INFO)
NOTES.propagate = False

# These spell other letters in ASCII, so plain text such as "A+Bonn-Kiel" could pass for them.
_SEVEN_BIT = ("utf-7", "hz")
# What chardet calls a file with a byte-order mark.
_MARKED = ("utf-8-sig", "utf-16", "utf-32")
# Python's "utf-16" and "utf-32" write this machine's byte order. This ends the other's name.
_SIG = "-sig"
# A comment to YAML, and to chardet the file's own word on its encoding.
_DECLARATION = re.compile(r"\A# encoding: [-\w]+(\r\n|\r|\n)")
# Keys and figures tell nothing of the encoding, and their English would drown out a few names. The
# first line stays, since it may declare the encoding.
_PLAIN_LINE = re.compile(rb"(?<=[\r\n])[\t -~]*+[\r\n]")
# What --encoding said, for the files of a command that have no option of their own.
ASSUMED: ContextVar[str | None] = ContextVar("assumed", default=None)


class Text(NamedTuple):
    text: str
    encoding: str


def decode_text(data: bytes, file: str, stated: str | None = None) -> Text:
    """Decode as chardet says. A stated encoding wins, but not over UTF-8 or a byte-order mark."""
    # Mapkit's own boards and decks need not wait for chardet to load.
    found = "utf-8" if file and is_shipped(file) else _detected(data)
    stated = stated or (ASSUMED.get() if file else None)
    encoding = stated if stated and found not in ("utf-8", *_MARKED) else found
    try:
        text = data.decode(encoding or "utf-8")
        # Codecs such as UTF-7 let half a surrogate pair through, which nothing could write.
        as_utf8 = text.encode()
    except (UnicodeError, LookupError):
        encoding = None
    if encoding is None or "\0" in text:
        if stated:
            raise FileError(f'The file cannot be read as text in the encoding "{stated}".', file)
        cause = "This is not a text file, or its encoding is unknown. Save it as UTF-8."
        raise FileError(cause, file)
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise FileError(EMPTY, file)
    if as_utf8 == data:
        encoding = "utf-8"
    elif encoding in _MARKED and not data.startswith("".encode(encoding)):
        encoding += ("-be" if sys.byteorder == "little" else "-le") + _SIG
    if file and not stated and not is_unicode(encoding):
        NOTES.info(str(guess_note(file, encoding)), extra={"file": file, "encoding": encoding})
    return Text(text, encoding)


@contextlib.contextmanager
def assuming(encoding: str | None) -> Iterator[None]:
    """Within this, every file that is not Unicode is read in this encoding, with no guess."""
    token = ASSUMED.set(encoding)
    try:
        yield
    finally:
        ASSUMED.reset(token)


def is_unicode(encoding: str) -> bool:
    return encoding.lower().startswith("utf")


def encoding_title(encoding: str) -> str:
    """The name that people know an encoding by, such as Windows-1250 for cp1250."""
    name = codecs.lookup(encoding).name
    if name.startswith("mac-"):
        return name.replace("-", " ").title()
    title = name.upper().replace("ISO8859", "ISO-8859").replace("CP932", "Shift-JIS")
    return re.sub(r"^CP(?=125|874)", "Windows-", title)


def guess_note(file: str, encoding: str) -> Note:
    text = msg(
        "Not Unicode, so read as {encoding}. If names look wrong, give --encoding, such as "
        "--encoding {other}.",
        encoding=encoding_title(encoding),
        other="cp1250" if encoding == "cp1252" else "cp1252",
    )
    return Note(text, file)


def encode_text(text: str, encoding: str) -> bytes:
    """A map's YAML in the encoding that `decode_text` gave, such that it reads back the same.

    That encoding may be a wrong guess. Keeping it keeps the names' bytes, so the file can still be
    reopened in the right one. A letter that it lacks is written as a YAML escape, and the first
    line names the encoding if chardet would now guess another.
    """
    if is_unicode(encoding):
        mark = "\ufeff" if encoding.endswith(_SIG) else ""
        candidates = [mark + text]
        encoding = encoding.removesuffix(_SIG)
    else:
        text = _escaped(text, encoding)
        newline = "\r\n" if "\r\n" in text else "\n"
        candidates = [text, f"# encoding: {encoding}{newline}{_DECLARATION.sub('', text)}"]
    for candidate in candidates:
        with contextlib.suppress(UnicodeError, FileError):
            data = candidate.encode(encoding)
            if decode_text(data, "").text == candidate.lstrip("\ufeff"):
                return data
    # Only an encoding that the user named, and chardet does not know, comes this far.
    return text.encode()


def _detected(data: bytes) -> str | None:
    import chardet

    return chardet.detect(
        _PLAIN_LINE.sub(b"", data),
        encoding_era=chardet.EncodingEra.ALL & ~chardet.EncodingEra.MAINFRAME,
        exclude_encodings=_SEVEN_BIT,
        max_bytes=len(data) + 1,
        prefer_superset=True,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]


def _escaped(text: str, encoding: str) -> str:
    """With each value in double quotes that has a letter which the encoding lacks."""
    escapes = {
        ord(letter): letter.encode("unicode_escape").decode()
        for letter in set(text)
        if letter.encode(encoding, "replace").decode(encoding, "replace") != letter
    }
    if not escapes:
        return text
    pieces, done = [], 0
    for event in parse_events(text):
        if isinstance(event, yaml.ScalarEvent) and event.value.translate(escapes) != event.value:
            assert event.start_mark and event.end_mark
            start, end = event.start_mark.index, event.end_mark.index
            quoted = yaml.dump(event.value, default_style='"', allow_unicode=True, width=len(text))
            anchor = f"&{event.anchor} " if event.anchor else ""
            pieces += [text[done:start], anchor, quoted.rstrip().translate(escapes)]
            # A block of text takes its last line end with it.
            done = start + len(text[start:end].rstrip())
    return "".join(pieces) + text[done:]
