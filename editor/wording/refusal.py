"""Why bots or people cannot play a map, in the window's words."""

from editor.wording.findings import reworded
from editor.wording.importing import away_from_the_form
from mapkit.play.starting import BrokenMapError

_MOST_ERRORS_SHOWN = 6


def refusal_in_words(error: Exception) -> str:
    """A broken map's errors come as Problems shows them, with no codes or line numbers."""
    if isinstance(error, BrokenMapError):
        return error.listing(lambda found: f"• {reworded(found).message}", _MOST_ERRORS_SHOWN)
    return away_from_the_form(str(error))
