"""What the validator reports, and how a report can be mended."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from mapkit.model import Map, Point
from mapkit.text import Message

Severity: TypeAlias = Literal["error", "warning", "info"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "info")
Link: TypeAlias = tuple[str, str]


@dataclass(frozen=True)
class Fix:
    """An edit that mends a finding. Apply it to the map that was checked.

    A safe fix cannot change play. On a map that has changed since, `apply` may raise `EditError`.
    """

    text: Message
    safe: bool
    apply: Callable[[Map], Map] = field(compare=False, repr=False)

    @property
    def title(self) -> str:
        return str(self.text)


@dataclass(frozen=True)
class Finding:
    """One problem. Lines and columns count from 1, and are None where no file holds the place."""

    code: str
    severity: Severity
    text: Message
    file: str = ""
    line: int | None = None
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None
    # What it is about. A name here need not be declared: that may be the problem.
    cities: tuple[str, ...] = ()
    regions: tuple[str, ...] = ()
    links: tuple[Link, ...] = ()
    players: tuple[int, ...] = ()
    # A spot on the board that is not a city, such as where two links cross.
    at: Point | None = None
    fixes: tuple[Fix, ...] = ()
    # The rule, figure, fuel, variant or key that tells it from others of its code, for `accept:`.
    # Several are joined by ": ", as for a rule within a variant.
    about: str = ""
    # Within that rule, the keys that lead to the fault. The editor's edits have no line to go by.
    parameter: tuple[str | int, ...] = field(default=(), compare=False, repr=False)

    @property
    def message(self) -> str:
        """In English. Another language or the window words `text` for itself."""
        return str(self.text)

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{place}{': ' if place else ''}{self.severity}[{self.code}] {self.message}"


def in_order(findings: Iterable[Finding], file: str) -> list[Finding]:
    """Errors first, then by place. Those that name no file get this one."""
    return sorted(
        (replace(finding, file=finding.file or file) for finding in findings),
        key=lambda f: (SEVERITIES.index(f.severity), f.file, f.line or 0, f.column or 0),
    )
