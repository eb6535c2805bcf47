"""Fills any value into a generated form, by keys and clicks alone."""

from editor.forms import entries, grids, names, record, scalars
from editor.forms.deck_editor import CardsEditor
from editor.forms.market_editor import MarketEditor
from editor.forms.value_text import text_of
from mapkit.formats.schema import record_schema
from mapkit.formats.schema.scalars import WholeSchema
from mapkit.model import FUELS, PLAYER_COUNTS, FuelTrack, PlantCard
from tests.editor.panels.hands import Key


def fill_form(hands, form, value):
    for key, line in form.rows.items():
        if line.editor.binding.value != getattr(value, key):
            fill(hands, line.editor, getattr(value, key))


def fill(hands, editor, value):
    outer, hands.scope = hands.scope, editor
    title, schema, old = editor.title, editor.field.schema, editor.binding.value
    match editor:
        case scalars.LineEditor():
            hands.type(title, text_of(schema, value))
        case scalars.ProseEditor():
            hands.type(title, value, None)
        case scalars.FlagEditor():
            hands.click(title)
        case scalars.ChoiceEditor():
            hands.choose(title, text_of(schema, value) or "(left out)")
        case scalars.TicksEditor():
            for option in (
                *(o for o in old if o not in value),
                *(v for v in value if v not in old),
            ):
                hands.click(f"{title}: {option}")
        case names.NamesEditor():
            for name in value:
                hands.choose(f"Add to {title.lower()}", name)
        case grids.ByPlayersEditor():
            texts = [text_of(schema.cell, value.get(count)) for count in PLAYER_COUNTS]
            hands.paste(
                title, 0, 0, ("\t" if isinstance(schema.cell, WholeSchema) else "\n").join(texts)
            )
        case grids.TableEditor():
            rows = [f"{key}\t{text_of(schema.cell, cell)}" for key, cell in value.items()]
            hands.paste(title, 0, 0, "\n".join(rows + ["\t"] * (len(old or ()) - len(rows))))
        case grids.ListEditor():
            hands.paste(title, 0, 0, "\n".join(text_of(schema.item, item) for item in value))
        case CardsEditor():
            fields = record_schema(PlantCard).fields.values()
            rows = ("\t".join(text_of(f.schema, getattr(c, f.key)) for f in fields) for c in value)
            hands.paste("Plants", 0, 0, "\n".join(rows))
        case entries.RecordsEditor():
            _fill_entries(hands, editor, value)
        case MarketEditor():
            _fill_market(hands, value)
        case record.RecordEditor():
            fill_form(hands, editor.findChild(record.Form), value)
        case record.OptionalEditor():
            hands.click(title)
            fill_form(hands, editor.findChild(record.Form), value)
        case _:
            raise AssertionError(f"No way is known to fill a {type(editor).__name__}")
    hands.scope = outer


def _fill_entries(hands, editor, value):
    for _ in editor.binding.value or ():
        hands.click(f"Remove the {editor.noun}")
    for entry in value:
        hands.click(f"Add {editor.noun}")
        if isinstance(editor, entries.NamedEditor):
            hands.type(f"Name of the {editor.noun}", entry.name)
        fill(hands, editor.editor, entry)


def _fill_market(hands, market):
    tracks = [market.stated.get(fuel, FuelTrack()) for fuel in FUELS]
    for price in {price for track in tracks for price in track.track or ()} - set(range(1, 9)):
        hands.type("Another price", str(price))
        hands.press(Key.Key_Escape)
    prices = hands.find("Places").cells.keys
    hands.paste(
        "Places", 0, 0, _block([(t.track or {}).get(p, "") for t in tracks] for p in prices)
    )
    hands.paste(
        "Starting fuel", 0, 0, _block([["" if t.start is None else t.start for t in tracks]])
    )
    rows = (
        [" ".join(map(str, (t.resupply or {}).get(n, ()))) for t in tracks] for n in PLAYER_COUNTS
    )
    hands.paste("Resupply", 0, 0, _block(rows))


def _block(rows):
    return "\n".join("\t".join(map(str, row)) for row in rows)
