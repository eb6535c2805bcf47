"""Fills the templates in this folder. Whatever they print is escaped, with no exception."""

import re
from functools import cache
from typing import TYPE_CHECKING

from mapkit.text.phrases import counted

if TYPE_CHECKING:
    from jinja2 import Environment

# Control characters, which have no place in a label and mostly none in XML.
_UNFIT_FOR_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


@cache
def _environment() -> "Environment":
    # Imported here, so that the editor does not wait for it at the start.
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__, "."),
        autoescape=True,
        finalize=_printed,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["counted"] = counted
    return environment


def _printed(value: object) -> object:
    """What `{{ value }}` gives, before it is escaped. A macro's markup passes as it is."""
    if isinstance(value, float):
        # The templates' only floats are coordinates and sizes.
        return round(value, 2)
    if isinstance(value, str) and not hasattr(value, "__html__"):
        return _UNFIT_FOR_XML.sub(" ", value)
    return value
