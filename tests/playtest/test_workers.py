"""One core, several or a cluster give the same results, whatever dies."""

import ctypes
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from importlib.util import find_spec
from types import SimpleNamespace

import pytest

from mapkit.cli import main
from mapkit.errors import MapkitError
from mapkit.playtest import open_workers, playtest, running
from mapkit.playtest.batches import BATCH, Batch, play_batch
from mapkit.playtest.games import Series
from mapkit.playtest.workers import BatchQueue, InProcess, pool
from tests.game.tables import shipped

GAMES = 30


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


def wait_for(condition, process):
    until = time.monotonic() + 120
    while not condition():
        assert process.poll() is None and time.monotonic() < until
        time.sleep(0.02)


def has_rows(folder):
    return any(file.stat().st_size > 2000 for file in folder.iterdir())


def test_a_pool_loses_a_worker_and_no_game(monkeypatch):
    board, others, deaths = shipped("korea"), set(multiprocessing.active_children()), []
    on_one_core = playtest(board, 3, GAMES, seed=1)

    def kill_one(played):
        if not deaths:
            deaths.append(played)
            (set(multiprocessing.active_children()) - others).pop().kill()

    monkeypatch.setattr(running, "BATCH", 3)
    assert playtest(board, 3, GAMES, seed=1, jobs=2, progress=kill_one) == on_one_core
    assert 0 < deaths[0] < GAMES and set(multiprocessing.active_children()) <= others
    assert playtest(board, 3, 4, seed=2).figures != playtest(board, 3, 4, seed=1).figures


def test_a_cluster_loses_a_worker_and_no_game(start, tmp_path, capsys):
    """All in other processes: Dask's threads would collect the Qt objects of earlier tests."""
    if not find_spec("distributed"):
        pytest.skip("The cluster extra is not installed.")
    local = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    card, out = tmp_path / "scheduler.json", tmp_path / "out"
    out.mkdir()
    # In this folder Mapkit cannot be imported, and the scheduler must do without it.
    (tmp_path / "mapkit.py").write_text("raise ImportError")
    listening = (*local, "--port", 0, "--scheduler-file", card)
    scheduler = start("dask", "scheduler", *listening, cwd=tmp_path)
    wait_for(lambda: card.exists() and card.read_text().rstrip().endswith("}"), scheduler)
    address = json.loads(card.read_text())["address"]
    worker = ("dask", "worker", address, *local, "--nthreads", 1, "--no-nanny")
    doomed = start(*worker, "--local-directory", tmp_path)
    options = ["playtest", "usa", "--players", "2", "--games", "150", "--format", "json"]
    run = start("mapkit", *options, "--scheduler", address, "--csv", out / "games.csv", stderr=None)
    wait_for(lambda: has_rows(out), run)
    doomed.kill()
    assert main([*options, "--jobs", "1", "--csv", str(tmp_path / "alone.csv")]) == 0
    # It died in mid-run: with no other worker, the playtest cannot have ended.
    assert run.poll() is None
    start(*worker, "--local-directory", tmp_path)
    assert (run.communicate(timeout=120)[0], run.returncode) == (capsys.readouterr().out, 0)
    assert (out / "games.csv").read_bytes() == (tmp_path / "alone.csv").read_bytes()


def test_games_that_kill_every_worker_end_in_an_error():
    class Doomed(InProcess):
        def offer(self, job):
            self.job = job
            return True

        def collect(self, patience):
            self.job.lose()

    queue = BatchQueue([Batch("", Series(("standard",) * 2, 0, "both"), range(1))], Doomed())
    with pytest.raises(MapkitError, match="3 workers in a row died"):
        for _ in range(4):
            queue.advance(0)


def test_borrowed_workers_stay_open_and_a_few_games_start_no_process():
    class Lent(InProcess):
        closed = False

        def close(self):
            self.closed = True

    with open_workers(lent := Lent()) as workers:
        assert workers is lent
    assert not lent.closed
    with open_workers(2, games=BATCH) as few, open_workers(2, games=BATCH + 1) as more:
        assert (few.width, more.width) == (1, 2)


def test_a_script_with_no_main_guard_is_told_so(start, tmp_path):
    (tmp_path / "unguarded.py").write_text(
        "if __name__ != '__main__':\n"
        "    open('imports', 'a').write('x')\n"
        "import mapkit\n"
        "from mapkit.playtest.workers.pool import Pool\n"
        "mapkit.playtest_map(mapkit.load_map('usa'), games=1, jobs=Pool(1))\n"
    )
    script = start("unguarded", cwd=tmp_path, stderr=subprocess.PIPE)
    error = script.communicate(timeout=120)[1].splitlines()[-1]
    assert "MapkitError: A worker process could not start" in error and "__main__" in error
    assert (tmp_path / "imports").read_text() == "x"


def test_on_windows_a_worker_starts_with_ctrl_c_ignored(monkeypatch):
    calls = []
    kernel = SimpleNamespace(SetConsoleCtrlHandler=lambda *arguments: calls.append(arguments))
    monkeypatch.setattr(ctypes, "WinDLL", {"kernel32": kernel}.get, raising=False)
    monkeypatch.setattr(pool, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(OSError), pool._interrupts_held():
        assert calls == [(None, True)]
        raise OSError
    assert calls == [(None, True), (None, False)]


def test_a_worker_of_another_version_refuses():
    with pytest.raises(MapkitError, match="same version"):
        play_batch(Batch("", Series(("standard",) * 2, 0, "both"), range(1), "0.0.0"))


@pytest.mark.skipif(sys.platform == "win32", reason="It signals a process group.")
def test_ctrl_c_reports_what_finished_and_leaves_no_process(start, tmp_path):
    command = ["mapkit", "playtest", "usa", "--players", 3, "--jobs", 2, "--games", 900_000]
    command += ["--format", "json", "--csv", tmp_path / "games.csv"]
    process = start(*command, stderr=subprocess.PIPE, start_new_session=True)
    wait_for(lambda: has_rows(tmp_path), process)
    os.killpg(process.pid, signal.SIGINT)
    # The workers hold these pipes too, so they end only when every process has.
    out, err = process.communicate(timeout=60)
    result = json.loads(out)
    assert (process.returncode, result["complete"]) == (130, False) and "Traceback" not in err
    (rows,) = tmp_path.iterdir()
    assert len(rows.read_text(encoding="utf-8").splitlines()) - 1 == result["games"] > 0
