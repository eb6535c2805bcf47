"""The map's variants, and what changes in the Recharged edition."""

from dataclasses import MISSING

from editor.document import Document
from editor.panels.form_page import FormPage
from editor.panels.forms.editor import Editor
from editor.panels.forms.entries import NamedEditor
from editor.panels.forms.record import Form
from editor.panels.forms.spot import Spot
from editor.panels.kit.boxes import Tabs
from editor.panels.usual import beneath_recharged, beneath_variants
from editor.widgets import hint, scrolling, stack
from mapkit.formats.shapes import Field, RecordShape, record_shape
from mapkit.formats.shapes.scalars import TextShape
from mapkit.model import Map
from mapkit.model.map import Recharged

_FIELDS = record_shape(Map).fields


class ChangesEditor(Editor):
    """Each kind of change is folded away, and says whether it is used."""

    def __init__(self, spot: Spot, field: Field) -> None:
        super().__init__(spot, field)
        assert isinstance(field.shape, RecordShape)
        fields = field.shape.fields.values()
        folded = [each.key for each in fields if not isinstance(each.shape, TextShape)]
        self._form = Form(fields, spot.key, folded)
        self.column.addWidget(self._form)

    def refresh(self) -> None:
        self._form.refresh()


class VariantsEditor(NamedEditor):
    def entry_editor(self) -> Editor:
        return ChangesEditor(self.entry, Field(self.noun, self.shape, "", MISSING))


class VariantsPage(FormPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        whole = Spot.of_map(self)
        variants = VariantsEditor(whole.key("variants").over(beneath_variants), _FIELDS["variants"])
        spot = whole.key("recharged").or_blank(Recharged()).over(beneath_recharged)
        self._editors = {
            "Variants": variants,
            "Recharged": ChangesEditor(spot, _FIELDS["recharged"]),
        }
        about = {
            "Variants": "A variant is a named set of changes that a game may switch on.",
            "Recharged": "Any map can be played in the Recharged edition. "
            "These changes apply to this map only then.",
        }
        views = {t: scrolling(stack(hint(about[t]), e, None)) for t, e in self._editors.items()}
        self._tabs = Tabs("Kinds of changes", views)
        self._tabs.turned.connect(self.refresh)
        self.column.addWidget(self._tabs)

    def refresh(self) -> None:
        self._editors[self._tabs.title].refresh()
