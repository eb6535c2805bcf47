"""Decodes text as people really save it, and encodes it again the same way."""

import codecs
import contextlib
from typing import NamedTuple

from mapkit.errors import FileError
from mapkit.formats.refusals import EMPTY

# UTF-32's marks begin with UTF-16's, so they are tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
# Ends the name of an encoding that comes with a byte-order mark, as in Python's "utf-8-sig".
_MARKED = "-sig"
# Windows' Western encoding, for what is not UTF-8.
GUESSED_ENCODING = "cp1252"


class Text(NamedTuple):
    text: str
    encoding: str


def decode_text(
    data: bytes, file: str, stated: str | None = None, fallback: str = GUESSED_ENCODING
) -> Text:
    """Decode by the byte-order mark, else as stated, else as UTF-8 or the fallback."""
    for encoding in _likely_encodings(data, stated, fallback):
        with contextlib.suppress(UnicodeError, LookupError):
            text = data.decode(encoding.removesuffix(_MARKED)).lstrip("\ufeff")
            # Codecs such as UTF-7 let half a surrogate pair through, which nothing could write.
            if b"\0" in text.encode():
                break
            if not text.strip():
                raise FileError(EMPTY, file)
            return Text(text, encoding)
    if stated or fallback != GUESSED_ENCODING:
        cause = f'The file cannot be read as text in the encoding "{stated or fallback}".'
        raise FileError(cause, file)
    raise FileError("This is not a text file, or its encoding is unknown. Save it as UTF-8.", file)


def encode_text(text: str, encoding: str) -> bytes:
    """In an encoding that `decode_text` found, or in UTF-8 if that cannot hold every letter."""
    mark = "\ufeff" if encoding.endswith(_MARKED) else ""
    try:
        data = (mark + text).encode(encoding.removesuffix(_MARKED))
        # A file that was read with --encoding must not need it again for having been saved.
        if decode_text(data, "").text == text:
            return data
    except (UnicodeError, FileError):
        pass
    return text.encode()


def _likely_encodings(data: bytes, stated: str | None, fallback: str) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding + _MARKED,)
    if stated:
        return (stated,)
    head = data[:40]
    if len(head) >= 8 and all(head[0::2]) and not any(head[1::2]):
        return ("utf-16-le",)
    if len(head) >= 8 and all(head[1::2]) and not any(head[0::2]):
        return ("utf-16-be",)
    return ("utf-8", fallback)
