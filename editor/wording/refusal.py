"""Why bots or people cannot play a map, in the window's words."""

from editor.wording.findings import in_window
from editor.wording.importing import error_in_the_forms_words
from mapkit.errors import FileError
from mapkit.play.starting import BrokenMapError

_MOST_ERRORS_SHOWN = 6


def refusal_in_words(error: Exception) -> str:
    """A broken map's errors come as Problems shows them, with no codes or line numbers."""
    if isinstance(error, BrokenMapError):
        return error.listing(lambda found: f"• {in_window(found.text)}", _MOST_ERRORS_SHOWN)
    if isinstance(error, FileError):
        return error_in_the_forms_words(error, form_in_sight=False)
    return str(error)
