"""Keeps text as text in a spreadsheet, which would run =1+1 and make 10 of 010."""

import re

_NOT_TEXT = re.compile(r"'*(?:[=+\-@\s]|[0-9][-0-9.,/:eE]*\Z)")


def guarded(text: str) -> str:
    return f"'{text}" if _NOT_TEXT.match(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _NOT_TEXT.match(text) else text
