"""Turns the parser's complaint about broken YAML into advice."""

import re

import yaml

from mapkit.errors import FileError
from mapkit.formats.refusals import FENCE, TOO_DEEP


def syntax_error(error: yaml.MarkedYAMLError, lines: list[str], file: str) -> FileError:
    mark, context, problem = error.problem_mark, error.context or "", error.problem or ""
    line = lines[mark.line] if mark and mark.line < len(lines) else ""
    if "nesting depth" in problem and mark:
        # The scanner looks ahead, and meets its own limit before the composer meets Mapkit's.
        return FileError(TOO_DEEP, file, mark.line + 1, mark.column + 1)
    if line.startswith("```"):
        advice = f"{FENCE}."
    elif "\t" in line[: len(line) - len(line.lstrip())]:
        advice = "Indent with spaces, not tabs."
    elif re.search("^ *\xa0|[:-]\xa0", "".join(lines[max(mark.line - 1, 0) :][:2]) if mark else ""):
        advice = "There is a no-break space here, as in text from a web page. Type a plain one."
    elif "character '\\t'" in problem:  # This and the next are valid, but only libyaml takes them.
        advice = "Type a space here, not a tab."
    elif "flow" in context and "but got '?'" in problem:
        advice = 'Put quotes round text that holds "?".'
    elif "flow" in context and (color := _commented_color(error, lines)):
        advice = 'Put quotes round this colour. Without them, "#" starts a comment.'
        return FileError(f"This is not valid YAML. {advice}", file, *color)
    elif "flow" in context and "expected ','" in problem:
        mark = error.context_mark
        advice = "This bracket is not closed, or a comma is missing within it."
    elif "escape" in problem or "hexdecimal" in problem:  # As libyaml spells it.
        advice = "Put single quotes round text that holds a backslash, such as a Windows path."
    elif "quoted scalar" in context:
        mark, advice = error.context_mark, "This quote is not closed."
    elif "simple key" in context:
        mark, advice = error.context_mark, 'Put ": " between the key and its value.'
    elif "unexpected ':'" in problem:
        advice = "Put a space after the colon."
    elif "mapping values" in problem:
        advice = 'Check the indentation, and put quotes round text that holds ": ".'
    elif "block" in context and mark and line[: mark.column].strip():
        advice = "The value has ended before this. Remove the rest, or put quotes round it all."
    elif "block" in context:
        advice = "Entries that belong together must be indented alike, with dashes on all or none."
    elif "flow" in context and (not line or "<stream end>" in problem):
        advice = "The file ends before a bracket is closed."
    else:
        advice = "Put quotes round text that starts with a symbol."
    place = (mark.line + 1, mark.column + 1) if mark else ()
    return FileError(f"This is not valid YAML. {advice}", file, *place)


def _commented_color(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, int] | None:
    """The line and column of a colour whose "#" has hidden a closing bracket."""
    start = error.context_mark
    if start is None or start.line >= len(lines):
        return None
    color = re.search(r": +(#)[0-9a-fA-F]{3,6}\b", lines[start.line])
    return (start.line + 1, color.start(1) + 1) if color else None
