"""Say what a finding's code means and how to mend it, or list the codes."""

import argparse
import textwrap

from mapkit.cli.common import add_format, print_json
from mapkit.cli.terminal import text_width, wrapped
from mapkit.errors import MapkitError
from mapkit.text.phrases import did_you_mean

EXAMPLE = "mapkit explain split-region"

_PARTS = {"what": "What it means", "why": "Why it matters", "mend": "How to mend it"}
_KEYS = ("severity", *_PARTS, "example", "acceptable")
_NARROWEST = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("code", metavar="CODE", nargs="?", help="as mapkit check prints it")
    add_format(parser)


def run(args: argparse.Namespace) -> int:
    from mapkit.checks import codes

    known = codes()
    facts = {name: {"code": name, **{k: getattr(c, k) for k in _KEYS}} for name, c in known.items()}
    if args.code is None:
        if args.format == "json":
            print_json({"codes": list(facts.values())})
        else:
            column = max(map(len, known))
            for name, code in known.items():
                print(_wrapped(code.what, f"{name:<{column}}  {code.severity:<7}  "))
        return 0
    # Also as it is copied from a finding: error[unknown-city].
    name = args.code.strip().lower().replace("_", "-").rpartition("[")[2].rstrip("]")
    if name not in known:
        hint = did_you_mean(name, known) or " mapkit explain lists them all."
        raise MapkitError(f'There is no code "{args.code}".{hint}')
    if args.format == "json":
        print_json(facts[name])
        return 0
    code = known[name]
    print(f"{name} ({code.severity})")
    for key, heading in _PARTS.items():
        print(f"\n{heading}\n{_wrapped(getattr(code, key), '  ')}")
    print(f"\nExample\n{textwrap.indent(code.example, '  ')}")
    if code.acceptable:
        print(f"\nTo keep it as it is\n  accept:\n    - {{code: {name}, reason: Say why here.}}")
    return 0


def _wrapped(text: str, start: str) -> str:
    return "\n".join(wrapped(text, max(text_width(), _NARROWEST), start, " " * len(start)))
