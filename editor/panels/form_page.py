"""A page that holds forms, and chooses the editor for each of their fields.

Forms hold editors, and some editors hold forms. So a form knows no editor, and asks its page.
"""

from editor.panels.forms import entries, grids, names, record, renames, simple
from editor.panels.forms.editor import Editor
from editor.panels.kit.page import Page
from mapkit.formats.shapes import Field, RecordShape, Shape
from mapkit.formats.shapes.containers import ByPlayersShape, ListShape, TableShape
from mapkit.formats.shapes.records import (
    ConnectionShape,
    NamedShape,
    NameOrRecordShape,
    RuleUseShape,
)
from mapkit.formats.shapes.scalars import (
    ChoiceShape,
    FlagShape,
    RingShape,
    TextShape,
    WholeShape,
)
from mapkit.model import Deck, Figures, FuelMarket, PlantCard
from mapkit.model.map import Renaming
from mapkit.model.references import key_names

_PROSE_KEYS = ("text", "notes", "about")


class FormPage(Page):
    def editor_for(self, field: Field) -> type[Editor]:
        """A shape that is not known here gets a box that takes it as the file would have it."""
        return _field_editor(field)


# The editors of whole panels are imported late: the inspector shows at the start, and needs none.
def _field_editor(field: Field) -> type[Editor]:
    shape = field.shape
    match shape:
        case FlagShape():
            return simple.ChoiceEditor if field.default is None else simple.FlagEditor
        case ChoiceShape():
            return simple.ChoiceEditor
        case TextShape() if field.key in _PROSE_KEYS:
            return simple.ProseEditor
        case ByPlayersShape():
            return grids.ByPlayersEditor
        case TableShape():
            return grids.TableEditor
        case ListShape():
            return _list_editor(field.key, shape.item)
        case NamedShape() if shape.entry.record is Renaming:
            return renames.RenamesEditor
        case NamedShape():
            return entries.NamedEditor
        case RecordShape():
            return _record_editor(field, shape)
        case NameOrRecordShape() if shape.record.record is Deck:
            from editor.panels.editors.deck import DeckEditor

            return DeckEditor
    return simple.LineEditor


def _record_editor(field: Field, shape: RecordShape) -> type[Editor]:
    if issubclass(shape.record, FuelMarket):
        from editor.panels.editors.market import MarketEditor

        return MarketEditor
    if shape.record is Figures:
        from editor.panels.editors.figures import FiguresEditor

        return FiguresEditor
    return record.OptionalEditor if field.default is None else record.RecordEditor


def _list_editor(key: str, item: Shape) -> type[Editor]:
    match item:
        case TextShape() if key_names(key, "cities") or key_names(key, "regions"):
            return names.NamesEditor
        case TextShape() if key.endswith("rules"):
            return simple.TicksEditor
        case ChoiceShape():
            return simple.TicksEditor
        case WholeShape():
            return simple.TicksEditor if key == "players" else simple.LineEditor
        case RingShape():
            return entries.FoldedList
        case RuleUseShape():
            from editor.panels.editors.rules import RulesEditor

            return RulesEditor
        case ConnectionShape():
            from editor.panels.tables.links import VariantLinks

            return VariantLinks
        case RecordShape() if item.record is PlantCard:
            from editor.panels.editors.cards import CardsEditor

            return CardsEditor
        case RecordShape():
            return entries.RecordsEditor
    return grids.ListEditor
