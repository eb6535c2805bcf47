"""A field of the map, bound so that it can be shown and changed, and the base of its editors."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, Protocol, runtime_checkable

from PySide6.QtWidgets import QVBoxLayout, QWidget

from editor.panel_parts.page import Page
from editor.wording.keys import words
from mapkit.errors import EditError
from mapkit.formats.schema import Field
from mapkit.model import Map

GONE = "What was being changed is no longer on the map."


@dataclass(frozen=True)
class Binding:
    """It holds no value, so an edit always starts from the map as it is by then."""

    page: Page
    # For the undo history.
    title: str
    get: Callable[[Map], Any]
    put: Callable[[Map, Any], Map]
    # What holds in the game where the map says nothing.
    default: Callable[[Map], Any] = lambda board: None
    # It stands for several values, and they differ. `get` gives the first.
    mixed: Callable[[Map], bool] = lambda board: False
    # The record of which it is a field, or an entry of a field.
    owner: Binding | None = None

    @classmethod
    def of_map(cls, page: Page) -> Binding:
        return cls(page, "the map", lambda board: board, lambda board, new: new)

    @property
    def value(self) -> Any:
        return self.get(self.page.board)

    @property
    def default_value(self) -> Any:
        return self.default(self.page.board)

    @property
    def is_mixed(self) -> bool:
        return self.mixed(self.page.board)

    def change(self, how: Callable[[Any], Any], title: str = "", merge: Hashable = None) -> bool:
        """One undo step. `how` may raise `EditError`, which the page then shows."""
        title = title or f"Change {self.title}"
        return self.page.edit(title, lambda board: self.put(board, how(self.get(board))), merge)

    def set(self, value: Any, title: str = "", merge: Hashable = None) -> bool:
        return self.change(lambda _: value, title, merge)

    def key(self, key: str) -> Binding:
        """A field of the record that is here."""
        return Binding(
            self.page,
            key.replace("_", " "),
            lambda board: getattr(self.get(board), key),
            lambda board, new: self.put(board, replace(self.get(board), **{key: new})),
            lambda board: getattr(self.default(board), key, None),
            owner=self,
        )

    def item(self, index: int) -> Binding:
        """An entry of the tuple that is here."""

        def entries(board: Map) -> tuple[Any, ...]:
            if index >= len(found := tuple(self.get(board) or ())):
                raise EditError(GONE)
            return found

        def put(board: Map, new: Any) -> Map:
            old = entries(board)
            return self.put(board, (*old[:index], new, *old[index + 1 :]))

        return Binding(
            self.page, self.title, lambda board: entries(board)[index], put, owner=self.owner
        )

    def or_blank(self, blank: Any) -> Binding:
        """Where nothing is stated there is `blank`, and `blank` is written as nothing."""
        return replace(
            self,
            get=lambda board: blank if (value := self.get(board)) is None else value,
            put=lambda board, new: self.put(board, None if new == blank else new),
        )

    def over(self, default: Callable[[Map], Any]) -> Binding:
        return replace(self, default=default)


class Editor(QWidget):
    # Where a form puts its label: to the left, above, or on a heading that folds. Or the editor
    # shows the label itself, or is bare of the help as well.
    labelled: ClassVar[Literal["beside", "above", "fold", "itself", "bare"]] = "above"

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__()
        self.binding, self.field, self.title = binding, field, words(field.key)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSpacing(4)

    @property
    def default(self) -> Any:
        return None if self.field.required else self.field.default

    def refresh(self) -> None:
        raise NotImplementedError


@runtime_checkable
class _Chooser(Protocol):
    def editor_for(self, field: Field) -> type[Editor]: ...


def editor_for(binding: Binding, field: Field) -> type[Editor]:
    """As the binding's page chooses it."""
    if not isinstance(binding.page, _Chooser):
        raise TypeError("A page that holds forms must be a FormPage.")
    return binding.page.editor_for(field)
