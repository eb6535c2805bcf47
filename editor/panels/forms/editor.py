"""What every editor of a field is."""

from typing import Any, ClassVar, Literal, Protocol, runtime_checkable

from PySide6.QtWidgets import QVBoxLayout, QWidget

from editor.panels.forms.spot import Spot
from editor.wording.keys import words
from mapkit.formats.shapes import Field


class Editor(QWidget):
    # Where a form puts its label: to the left, above, or on a heading that folds. Or the editor
    # shows the label itself, or is bare of the help as well.
    labelled: ClassVar[Literal["beside", "above", "fold", "itself", "bare"]] = "above"

    def __init__(self, spot: Spot, field: Field) -> None:
        super().__init__()
        self.spot, self.field, self.title = spot, field, words(field.key)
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


def editor_for(spot: Spot, field: Field) -> type[Editor]:
    """As the spot's page chooses it."""
    if not isinstance(spot.page, _Chooser):
        raise TypeError("A page that holds forms must be a FormPage.")
    return spot.page.editor_for(field)
