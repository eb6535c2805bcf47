"""DOT means what it means to Graphviz."""

import random
import shutil
import subprocess

import pytest

from tests.formats.samples import homes_of, links_of, opened, plain_links


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("graph { A, B -- C, D [label=3] }", "AC3 AD3 BC3 BD3"),
        ("strict graph { A -- B [label=3]; B -- A [label=4]; edge [label=5] A -- B }", "AB4"),
        ("graph { A -- B [key=k, label=3]; B -- A [key=k]; A -- B [label=4] }", "AB3 AB4"),
        ("graph { A -- {B B C} [label=1] }", "AB1 AC1"),
        ("graph { subgraph s { edge [label=2] B } A -- subgraph s { C -- D } [label=1] }",
         "AB1 AC1 AD1 CD2"),
        ("graph { A -- B [label=4.] }", "AB4"),
        ("graph { A -- B [label=<<b>1</b>2>] }", "AB12"),
        ("graph { A -- B [label=2]; B -- C [style=invis, label=3] }", "AB2"),
        ("graph { A -- B [len=2]; B -- C [penwidth=3]; C -- A [minlen=4] }", "AB AC BC"),
        ("graph { A -- B [label=4, len=1]; B -- C [len=1] }", "AB4 BC"),
        ("graph { A -- B [label=4, weight=2]; B -- C [weight=3] }", "AB4 BC"),
        ("graph { A -- B [weight=9]; B -- C }", "AB BC"),
        ("graph { edge [weight=9]; A -- B; B -- C }", "AB BC"),
    ],
)  # fmt: skip
def test_edges(text, links, tmp_path):
    board, _ = opened(tmp_path, "m.dot", text)
    assert [f"{a}{b}{cost}" for a, b, cost in links_of(board)] == links.split()


@pytest.mark.parametrize(
    ("body", "homes"),
    [
        ("A, B [region=N]; C", {"A": "N", "B": "N", "C": None}),
        ("{A B} [region=N]", {"A": None, "B": None}),
        ("subgraph cluster_1 {A} subgraph cluster_1 {label=N B}", {"A": "N", "B": "N"}),
        ('subgraph N {cluster=true; label="\\G"; A} B', {"A": "N", "B": None}),
        ('node [label="Old \\N"] A; B [label=""]; C [style=invis]', {"Old A": None, "B": None}),
    ],
)
def test_nodes(body, homes, tmp_path):
    assert homes_of(opened(tmp_path, "m.dot", f"graph {{ {body} }}").board) == homes


def test_a_mistyped_label_stays_the_cost(tmp_path):
    text = 'graph { A -- B [label=4, len=1.0]; B -- C [label="l1", len=1.0] }'
    assert links_of(opened(tmp_path, "m.dot", text).board) == [("A", "B", 4), ("B", "C", "l1")]


def test_a_layout_hint_is_the_cost_when_the_user_says_so(tmp_path):
    board, _ = opened(tmp_path, "m.dot", "graph { A -- B [len=2] }", fields={"cost": "len"})
    assert links_of(board) == [("A", "B", 2)]


NAMES = ["a", "B", "Köln", "n_1", '"a"', '"New York"', '"New" + " York"', '"node"', "<B>", "-1.5"]
NAMES += ['"say \\"hi\\""', '"Kö\\\nln"', '"x -- y"', '"// z"']


def random_dot(seed):
    rng = random.Random(seed)
    kind, arrow = rng.choice([("graph", "--"), ("DiGraph", "->")])

    def attributes(key):
        value = rng.choice(["N", '"S"', "E"] if key == "region" else ["0", '"4"', "7.", "<12>"])
        hint = rng.choice(["", "len=2,", "penwidth=3;", "weight=5 ", "minlen=1]["])
        return f"[{hint * (key == 'label')}{key}={value}]"

    def operand(depth):
        if depth < 3 and rng.random() < 0.25:
            head = rng.choice(["", "subgraph", "subgraph s", "SubGraph t"])
            return f"{head} {body(depth + 1, rng.randint(0, 3))}"
        ports = ["", "", ":n", ":p:sw"]
        return ", ".join(rng.choice(NAMES) + rng.choice(ports) for _ in range(rng.randint(1, 2)))

    def statement(depth):
        match rng.randrange(7):
            case 0:
                return f"node {attributes('region')}"
            case 1:
                return f"Edge {attributes('label')}"
            case 2:
                return operand(depth) + attributes("region") * rng.randrange(2)
            case 3:
                return "rankdir = LR"
        chain = f" {arrow} ".join(operand(depth) for _ in range(rng.randint(2, 3)))
        return chain + attributes("label") * rng.randrange(2)

    def body(depth, size):
        ends = [";", " ", "\n", " // c\n", "/* } */ ", "\n# 1\n"]
        return "{" + "".join(statement(depth) + rng.choice(ends) for _ in range(size)) + "}"

    first = f"y {arrow} z [label=1];"
    return f"{rng.choice(['', 'strict'])} {kind} {{ {first} {body(0, 6)[1:]}\n"


LISTING = r"""
BEG_G { printf("graph\n"); }
N { printf("%s|%s\n", name, hasAttr($, "region") ? aget($, "region") : ""); }
E { printf("%s|%s|%s\n", tail.name, head.name, aget($, "label")); }
"""


def compare_with_graphviz(seeds, folder):
    texts = [random_dot(seed) for seed in seeds]
    run = subprocess.run(
        ["gvpr", LISTING], input="".join(texts), capture_output=True, encoding="utf-8", check=True
    )
    for text, listing in zip(texts, run.stdout.split("graph\n")[1:], strict=True):
        rows = [line.split("|") for line in listing.splitlines()]
        homes = {row[0]: row[1] or None for row in rows if len(row) == 2}
        links = plain_links((*r[:2], r[2] and int(float(r[2]))) for r in rows if len(r) == 3)
        board, notes = opened(folder, "m.dot", text)
        assert homes_of(board) == homes, text
        if any("count once" in note for note in notes):
            assert set(links_of(board)) == set(links), text
        else:
            assert links_of(board) == links, text


@pytest.mark.skipif(not shutil.which("gvpr"), reason="needs Graphviz")
def test_random_files_read_as_in_graphviz(tmp_path):
    compare_with_graphviz(range(100), tmp_path)
