import subprocess
import sys

import pytest


@pytest.fixture
def start(tmp_path):
    """Runs a module in a process that does not outlive the test."""
    started = []

    def start(*arguments, **options):
        command = [sys.executable, "-m", *map(str, arguments)]
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL} | options
        started.append(subprocess.Popen(command, text=True, **options))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()
