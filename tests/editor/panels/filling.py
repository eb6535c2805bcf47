"""Fills any value into a generated form, by keys and clicks alone."""

from editor.panels.editors.cards import CardsEditor
from editor.panels.editors.market import MarketEditor
from editor.panels.forms import entries, grids, names, record, simple
from editor.panels.forms.texts import text_of
from mapkit.formats.shapes import record_shape
from mapkit.formats.shapes.scalars import WholeShape
from mapkit.model import PLAYER_COUNTS, FuelTrack, PlantCard
from tests.editor.panels.hands import Key


def fill_form(hands, form, value):
    for key, line in form.rows.items():
        if line.editor.spot.value != getattr(value, key):
            fill(hands, line.editor, getattr(value, key))


def fill(hands, editor, value):
    outer, hands.scope = hands.scope, editor
    title, shape, old = editor.title, editor.field.shape, editor.spot.value
    match editor:
        case simple.LineEditor():
            hands.type(title, text_of(shape, value))
        case simple.ProseEditor():
            hands.type(title, value, None)
        case simple.FlagEditor():
            hands.click(title)
        case simple.ChoiceEditor():
            hands.choose(title, text_of(shape, value) or "(left out)")
        case simple.TicksEditor():
            for option in (
                *(o for o in old if o not in value),
                *(v for v in value if v not in old),
            ):
                hands.click(f"{title}: {option}")
        case names.NamesEditor():
            for name in value:
                hands.choose(f"Add to {title.lower()}", name)
        case grids.ByPlayersEditor():
            texts = [text_of(shape.cell, value.get(count)) for count in PLAYER_COUNTS]
            hands.paste(
                title, 0, 0, ("\t" if isinstance(shape.cell, WholeShape) else "\n").join(texts)
            )
        case grids.TableEditor():
            rows = [f"{key}\t{text_of(shape.cell, cell)}" for key, cell in value.items()]
            hands.paste(title, 0, 0, "\n".join(rows + ["\t"] * (len(old or ()) - len(rows))))
        case grids.ListEditor():
            hands.paste(title, 0, 0, "\n".join(text_of(shape.item, item) for item in value))
        case CardsEditor():
            fields = record_shape(PlantCard).fields.values()
            rows = ("\t".join(text_of(f.shape, getattr(c, f.key)) for f in fields) for c in value)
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
    for _ in editor.spot.value or ():
        hands.click(f"Remove the {editor.noun}")
    for entry in value:
        hands.click(f"Add {editor.noun}")
        if isinstance(editor, entries.NamedEditor):
            hands.type(f"Name of the {editor.noun}", entry.name)
        fill(hands, editor.editor, entry)


def _fill_market(hands, market):
    tracks = [track or FuelTrack() for track in market.tracks]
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
