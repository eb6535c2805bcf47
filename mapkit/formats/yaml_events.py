"""PyYAML's events for a text, whether or not it was built with libyaml.

PyYAML's own scanner disagrees with libyaml's on what is valid. It is brought in line here, so that
a map which opens on one computer opens on all.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml
from yaml.scanner import ScannerError

_BREAKS = "\r\n\x85\u2028\u2029"
_INDENTATION_OR_TAB = re.compile(rf"((?<![^{_BREAKS}])[- \t]+|\\\t)|\t")
_HEX = "[0-9a-fA-F]"
_SURROGATE = "[dD][89a-fA-F]"
_ESCAPE = (
    rf'\\(?:[0abt\tnvfre "/\\N_LP{_BREAKS}]|x{_HEX}{{2}}|u(?!{_SURROGATE}){_HEX}{{4}}'
    rf"|U(?!0000{_SURROGATE})00(?:0{_HEX}|10){_HEX}{{4}})"
)
# libyaml points at a bad code's digits, and at the backslash of any other bad escape.
_BEFORE_BAD_ESCAPE = re.compile(rf'"(?:[^"\\]|{_ESCAPE})*+(?:\\[xuU]|(?=\\))')


class PythonLoader(yaml.SafeLoader):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text + "\0"
        # The scanner decides by what it peeks at, but takes its values from the real text.
        self.seen = _INDENTATION_OR_TAB.sub(lambda match: match[1] or " ", self.text)
        self.in_plain_text = False

    def peek(self, index: int = 0) -> str:
        at = self.pointer + index
        letter = self.seen[at]
        if self.in_plain_text and self.flow_level:
            if letter == ":" and self.seen[at + 1] in ",?[]{}":
                self.forward(index)
                raise self.error("found unexpected ':'")
            if letter == "?":
                return "x"
        return letter

    def forward(self, length: int = 1) -> None:
        # A byte-order mark within the text has a column, like any letter.
        marks = self.text.count("\ufeff", self.pointer or 1, self.pointer + length)
        super().forward(length)
        self.column += marks

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while (self.peek() == "\t" and self.flow_level) or (
            self.peek() == "\ufeff" and not self.column
        ):
            self.forward()
            super().scan_to_next_token()

    def scan_plain(self) -> Any:
        self.in_plain_text = True
        token = super().scan_plain()
        self.in_plain_text = False
        if self.peek() == "\t" and self.column <= self.indent:
            raise self.error("found a tab character that violates indentation")
        return token

    def scan_flow_scalar(self, style: str) -> Any:
        if style == '"' and (sound := _BEFORE_BAD_ESCAPE.match(self.text, self.pointer)):
            self.forward(len(sound[0]))
            raise self.error("found an escape that stands for no character")
        return super().scan_flow_scalar(style)

    def fetch_stream_end(self) -> None:
        if self.column:
            self.line, self.column = self.line + 1, 0
        super().fetch_stream_end()

    def error(self, problem: str) -> ScannerError:
        return ScannerError(problem=problem, problem_mark=self.get_mark())


LOADER = getattr(yaml, "CSafeLoader", PythonLoader)


def events(text: str) -> Iterator[yaml.Event]:
    found: Iterator[yaml.Event] = yaml.parse(text, LOADER)
    return found
