"""The map's variants, and what changes in the Recharged edition."""

from dataclasses import MISSING

from editor.document import Document
from editor.forms.entries import NamedEditor
from editor.forms.field import Binding, Editor
from editor.forms.record import Form
from editor.forms.rules_editor import RulesEditor
from editor.panel_parts.containers import Tabs
from editor.panel_parts.defaults import beneath_recharged, beneath_variants
from editor.panels.form_page import FormPage
from editor.panels.rules import place_of_rule
from editor.widgets import hint, scrolling, stack
from mapkit.checks import Finding
from mapkit.formats.schema import Field, RecordSchema, record_schema
from mapkit.formats.schema.scalars import TextSchema
from mapkit.model import Map
from mapkit.model.map import Recharged

_FIELDS = record_schema(Map).fields


class ChangesEditor(Editor):
    """Each kind of change is folded away, and says whether it is used."""

    def __init__(self, binding: Binding, field: Field) -> None:
        super().__init__(binding, field)
        assert isinstance(field.schema, RecordSchema)
        fields = field.schema.fields.values()
        folded = [each.key for each in fields if not isinstance(each.schema, TextSchema)]
        self._form = Form(fields, binding.key, folded)
        self.column.addWidget(self._form)

    def refresh(self) -> None:
        self._form.refresh()

    def attend(self, finding: Finding) -> None:
        """Open the rule that a finding is about, if it is one of these."""
        place = place_of_rule(finding, self.binding.value.rules, self.binding.page.board)
        if place is not None and isinstance(
            rules := self._form.rows["rules"].opened(), RulesEditor
        ):
            rules.open_rule(place, finding)


class VariantsEditor(NamedEditor):
    def entry_editor(self) -> Editor:
        return ChangesEditor(self.entry, Field(self.noun, self.schema, "", MISSING))


class VariantsPage(FormPage):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        whole = Binding.of_map(self)
        variants = VariantsEditor(whole.key("variants").over(beneath_variants), _FIELDS["variants"])
        binding = whole.key("recharged").or_blank(Recharged()).over(beneath_recharged)
        self._editors = {
            "Variants": variants,
            "Recharged": ChangesEditor(binding, _FIELDS["recharged"]),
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

    def attend(self, finding: Finding) -> None:
        names = [variant.name for variant in self.board.variants]
        places = [n for n, name in enumerate(names) if f"{finding.about}: ".startswith(f"{name}: ")]
        self._tabs.bar.setCurrentIndex(0 if places or not self.board.recharged else 1)
        editor = self._editors[self._tabs.title]
        if isinstance(editor, VariantsEditor) and places:
            editor.place = places[0]
            editor.refresh()
            editor = editor.editor
        if isinstance(editor, ChangesEditor) and editor.isVisible():
            editor.attend(finding)
