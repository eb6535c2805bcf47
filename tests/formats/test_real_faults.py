"""Faults that the system itself causes, in a process of its own. None may cost the old file."""

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name == "nt", reason="modes, limits and signals are Unix's")

OLD = "format: 1\nname: Old\n"
# The first run loads the modules, which another user may have no right to read.
SCRIPT = """
import os, resource, signal, sys
from mapkit.cli import main
main(["convert", "in.yaml", "-o", "first.yaml"])
{fault}
sys.exit(main(["convert", "in.yaml", "-o", "out/map.yaml", "--force"]))
"""
NOT_ROOT = "if os.geteuid() == 0: os.setuid(65534)"
FILE_SIZE_LIMIT = "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))"


@pytest.fixture
def old():
    # Other users cannot enter pytest's own folders.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "out").mkdir()
        (folder / "in.yaml").write_text(f"format: 1\nnotes: {'long ' * 100}\n")
        (folder / "out/map.yaml").write_text(OLD)
        for path in (folder, *folder.rglob("*")):
            path.chmod(0o777)
        yield folder / "out/map.yaml"


def convert_over(old, fault):
    command = [sys.executable, "-B", "-c", SCRIPT.format(fault=fault)]
    result = subprocess.run(command, cwd=old.parents[1], capture_output=True, text=True)
    assert old.read_text() == OLD
    assert "Traceback" not in result.stderr
    return result


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (f"os.chmod('out', 0o555)\n{NOT_ROOT}", "its folder is read-only"),
        (f"os.chmod('out/map.yaml', 0o444)\n{NOT_ROOT}", "The file is read-only"),
        (FILE_SIZE_LIMIT, "file too large"),
    ],
    ids=["read-only folder", "read-only file", "no room"],
)
def test_a_refused_write_is_told_and_leaves_nothing_behind(old, fault, words):
    result = convert_over(old, fault)
    assert result.returncode == 2
    assert "out/map.yaml: " in result.stderr and words in result.stderr
    assert list(old.parent.iterdir()) == [old]


def test_a_kill_in_the_middle_of_a_save_leaves_the_old_file(old):
    # The kernel ends the process at the hundredth byte, with no chance to tidy up.
    no_core = "resource.setrlimit(resource.RLIMIT_CORE, (0, 0))"
    fault = f"signal.signal(signal.SIGXFSZ, signal.SIG_DFL); {no_core}; {FILE_SIZE_LIMIT}"
    assert convert_over(old, fault).returncode == -signal.SIGXFSZ
    assert [path.stat().st_size for path in old.parent.glob(".mapkit-*.tmp")] == [100]
