"""Writes the catalogue at the end of docs/rules.md, from the rules and the boards that use them."""

from pathlib import Path

from mapkit.formats.mapfile import load_map
from mapkit.formats.shipped import board_names
from mapkit.model import Map
from mapkit.rules import Rule, with_edition
from mapkit.rules.catalogue import TOPICS
from mapkit.rules.display import example_of, parameters_of, summary_of
from mapkit.rules.own.rule import OwnRule

PAGE = Path(__file__).resolve().parents[1] / "docs" / "rules.md"
MARK = "<!-- Generated from here on by scripts/document_rules.py. -->"


def users(name: str, boards: list[Map]) -> str:
    found = []
    if any(use.name == name for use in with_edition(Map(), "recharged").rules):
        found.append("the Recharged edition")
    for board in boards:
        if any(use.name == name for use in board.rules):
            found.append(board.name)
        elif board.recharged and any(use.name == name for use in board.recharged.rules):
            found.append(f"{board.name} (Recharged)")
    return f" Used by {', '.join(found)}." if found else ""


def entry(rule: type[Rule], boards: list[Map]) -> list[str]:
    lines = ["", f"#### `{rule.name}`", "", summary_of(rule) + users(rule.name, boards)]
    if rule is OwnRule:
        lines += ["", "[Rules of your own](own-rules.md) has its words."]
    if parameters := parameters_of(rule):
        lines += ["", "| Parameter | Meaning |", "|---|---|"]
        lines += [f"| `{key}` | {about} |" for key, about in parameters.items()]
        lines += ["", "```yaml", example_of(rule), "```"]
    return lines


def with_catalogue(page: str) -> str:
    boards = [load_map(name) for name in board_names()]
    lines = [page.partition(MARK)[0] + MARK, "", "| Topic | Rules |", "|---|---|"]
    for topic, rules in TOPICS.items():
        lines.append(f"| {topic} | {', '.join(f'[`{r.name}`](#{r.name})' for r in rules)} |")
    for topic, rules in TOPICS.items():
        lines += ["", f"### {topic}", *(line for rule in rules for line in entry(rule, boards))]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    page = with_catalogue(PAGE.read_text(encoding="utf-8"))
    PAGE.write_text(page, encoding="utf-8", newline="\n")
