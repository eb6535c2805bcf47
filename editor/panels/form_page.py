"""A page that holds forms, and chooses the editor for each of their fields.

Forms hold editors, and some editors hold forms. So a form knows no editor, and asks its page.
"""

from editor.forms import entries, grids, names, record, scalars
from editor.forms.field import Editor
from editor.forms.names import RenamesEditor
from editor.panel_parts.page import Page
from mapkit.formats.schema import Field, RecordSchema, Schema
from mapkit.formats.schema.containers import ByPlayersSchema, ListSchema, TableSchema
from mapkit.formats.schema.records import (
    ConnectionSchema,
    NamedSchema,
    NameOrRecordSchema,
    RuleUseSchema,
)
from mapkit.formats.schema.scalars import (
    ChoiceSchema,
    FlagSchema,
    RingSchema,
    TextSchema,
    WholeSchema,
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
    schema = field.schema
    match schema:
        case FlagSchema():
            return scalars.ChoiceEditor if field.default is None else scalars.FlagEditor
        case ChoiceSchema():
            return scalars.ChoiceEditor
        case TextSchema() if field.key in _PROSE_KEYS:
            return scalars.ProseEditor
        case ByPlayersSchema():
            return grids.ByPlayersEditor
        case TableSchema():
            return grids.TableEditor
        case ListSchema():
            return _list_editor(field.key, schema.item)
        case NamedSchema() if schema.entry.record is Renaming:
            return RenamesEditor
        case NamedSchema():
            return entries.NamedEditor
        case RecordSchema():
            return _record_editor(field, schema)
        case NameOrRecordSchema() if schema.record.record is Deck:
            from editor.forms.deck_editor import DeckEditor

            return DeckEditor
    return scalars.LineEditor


def _record_editor(field: Field, schema: RecordSchema) -> type[Editor]:
    if issubclass(schema.record, FuelMarket):
        from editor.forms.market_editor import MarketEditor

        return MarketEditor
    if schema.record is Figures:
        from editor.forms.figures_editor import FiguresEditor

        return FiguresEditor
    return record.OptionalEditor if field.default is None else record.RecordEditor


def _list_editor(key: str, item: Schema) -> type[Editor]:
    match item:
        case TextSchema() if key_names(key, "cities") or key_names(key, "regions"):
            return names.NamesEditor
        case TextSchema() if key.endswith("rules"):
            return scalars.TicksEditor
        case ChoiceSchema():
            return scalars.TicksEditor
        case WholeSchema():
            return scalars.TicksEditor if key == "players" else scalars.LineEditor
        case RingSchema():
            return entries.FoldedList
        case RuleUseSchema():
            from editor.forms.rules_editor import RulesEditor

            return RulesEditor
        case ConnectionSchema():
            from editor.panels.tables.links import VariantLinks

            return VariantLinks
        case RecordSchema() if item.record is PlantCard:
            from editor.forms.deck_editor import CardsEditor

            return CardsEditor
        case RecordSchema():
            return entries.RecordsEditor
    return grids.ListEditor
