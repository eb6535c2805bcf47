"""What every schema does."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, TypeAlias, TypeVar

from mapkit.model.nodes import Items, Node, Scalar
from mapkit.text import Capitalised, Listing, Message, msg, paragraph, quoted

JsonSchema: TypeAlias = dict[str, Any]
# What a value is called in an error.
Subject: TypeAlias = Message | str
T = TypeVar("T")
V = TypeVar("V")

_MOST_ERRORS = 50


class SchemaError(Exception):
    """A value of the wrong type. Whoever knows the file's name turns it into a message."""

    def __init__(self, text: Message, node: Node) -> None:
        super().__init__(text)
        self.text = text
        self.node = node
        # The wrong values that follow it.
        self.others: list[SchemaError] = []

    @property
    def cause(self) -> str:
        return str(self.text)


def read_each(read: Callable[[T], V], parts: Iterable[T]) -> list[V]:
    """Read on past a wrong value, so that one error tells of them all."""
    values: list[V] = []
    errors: list[SchemaError] = []
    for part in parts:
        try:
            values.append(read(part))
        except SchemaError as error:
            errors += (error, *error.others)
            if len(errors) >= _MOST_ERRORS:
                break
    if errors:
        errors[0].others = errors[1:_MOST_ERRORS]
        raise errors[0]
    return values


class Schema(ABC):
    # Completes "… must be".
    expected: Message | Listing

    @abstractmethod
    def read(self, node: Node, what: Subject) -> Any:
        """The typed value. `what` names it in an error."""

    @abstractmethod
    def write(self, value: Any) -> Node: ...

    @abstractmethod
    def json_schema(self) -> JsonSchema: ...

    def refuse(self, node: Node, what: Subject, advice: Message | None = None) -> SchemaError:
        hint = None
        if isinstance(node, Scalar):
            text = " ".join(node.text.split())
            if re.match(r"-[^\s\d.-]", text):
                hint = msg("Put a space after the dash.")
            elif re.match(r"[^\W\d][^:]*:\S", text):
                hint = msg("Put a space after the colon.")
            found = quoted(text[:40] + "…" * (len(text) > 40)) if text else msg("empty")
        elif isinstance(node, Items):
            found = msg("a list of {count}", count=len(node.items))
        else:
            found = msg("keys and values")
        fault = msg(
            "{subject} must be {expected}, not {found}.",
            subject=Capitalised(what),
            expected=self.expected,
            found=found,
        )
        return SchemaError(paragraph(fault, hint, advice), node)
