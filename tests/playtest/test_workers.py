"""One core or several give the same results, whatever dies or freezes."""

import csv
import ctypes
import json
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from multiprocessing import reduction
from types import SimpleNamespace

import pytest

from mapkit.cli import main
from mapkit.errors import MapkitError
from mapkit.playtest import Playtest, fingerprint, open_workers, playtest, schedule
from mapkit.playtest.batches import BATCH, Batch, play_batch
from mapkit.playtest.games import Series
from mapkit.playtest.workers import BatchQueue, InProcess, base, pool
from tests.game.tables import shipped
from tests.playtest.processes import copy_of_mapkit, needs_signals, wait_for, watched

GAMES = 30


def test_a_pool_loses_a_worker_and_no_game(monkeypatch):
    board, others, deaths = shipped("korea"), set(multiprocessing.active_children()), []
    on_one_core = playtest(board, 3, GAMES, seed=1)

    def kill_one(played):
        if not deaths:
            deaths.append(played)
            (set(multiprocessing.active_children()) - others).pop().kill()

    monkeypatch.setattr(schedule, "BATCH", 3)
    assert playtest(board, 3, GAMES, seed=1, jobs=2, progress=kill_one) == on_one_core
    assert 0 < deaths[0] < GAMES and set(multiprocessing.active_children()) <= others
    assert playtest(board, 3, 4, seed=2).figures != playtest(board, 3, 4, seed=1).figures


def test_games_that_kill_every_worker_end_in_an_error():
    class Doomed(InProcess):
        def offer(self, job):
            self.job = job
            return True

        def collect(self, patience):
            self.job.lose()

    queue = BatchQueue([Batch("", Series(("standard",) * 2, 0, "both"), range(1), "")], Doomed())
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
    with pytest.raises(MapkitError, match="same Mapkit"):
        play_batch(Batch("", Series(("standard",) * 2, 0, "both"), range(1), "0.0.0"))


@needs_signals
def test_ctrl_c_reports_what_finished_and_leaves_no_process(start, tmp_path):
    command = ["playtest", "usa", "--players", 3, "--jobs", 2, "--quick", "--games", 900_000]
    command += ["--format", "json", "--csv", tmp_path / "games.csv"]
    process = watched(start, tmp_path, *command, stderr=subprocess.PIPE, start_new_session=True)
    wait_for((tmp_path / "counted").exists, process)
    os.killpg(process.pid, signal.SIGINT)
    # The workers hold these pipes too, so they end only when every process has.
    out, err = process.communicate(timeout=60)
    result = json.loads(out)
    assert (process.returncode, result["complete"]) == (130, False) and "Traceback" not in err
    (rows,) = set(tmp_path.iterdir()) - {tmp_path / "begun", tmp_path / "counted"}
    assert len(rows.read_text(encoding="utf-8").splitlines()) - 1 == result["games"] > 0


def batch_of(games):
    return Playtest(shipped("usa"), [2]).batch(2, range(games))


def collect_until(workers, condition):
    until = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < until
        workers.collect(0.02)


@pytest.mark.parametrize("status", [1, 9])
def test_a_worker_that_dies_while_starting_is_replaced(monkeypatch, status):
    """As on Windows, the pipe stays open, and the Task Manager's kill gives status 1."""
    context = multiprocessing.get_context("spawn")

    def process(args, **options):
        monkeypatch.undo()
        # What Windows does with the pipe's end, for a worker that never comes to take the copy.
        (reduction.duplicate if sys.platform == "win32" else os.dup)(args[0].fileno())
        return context.Process(target=os._exit, args=(status,))

    monkeypatch.setattr(context, "Process", process)
    with pool.Pool(1) as workers:
        workers.offer(job := base.Job(batch_of(1)))
        collect_until(workers, lambda: job.losses)
        assert workers.offer(job)
        collect_until(workers, lambda: job.outcomes)
    assert job.outcomes == play_batch(job.batch)


def test_a_worker_whose_creation_blocks_is_given_up(monkeypatch):
    """On Windows it does, if the process dies before it has read a long command line."""
    freed = threading.Event()
    monkeypatch.setattr(multiprocessing.context.SpawnProcess, "start", lambda _: freed.wait(30))
    monkeypatch.setattr(pool, "_CREATING_SECONDS", 0.01)
    before = set(threading.enumerate())
    with pool.Pool(1) as workers:
        workers.offer(job := base.Job(batch_of(1)))
        collect_until(workers, lambda: job.losses)
    assert set(threading.enumerate()) - before
    freed.set()


@needs_signals
@pytest.mark.parametrize("stage", ["playing", "receiving", "answering"])
def test_a_frozen_worker_is_killed_and_its_games_are_played_again(monkeypatch, stage):
    # The refusal repeats the fingerprint, so both messages are larger than the pipe.
    batch = batch_of(1) if stage == "playing" else batch_of(1)._replace(fingerprint="x" * 10**7)
    others = set(multiprocessing.active_children())
    with pool.Pool(1) as workers:
        workers.offer(first := base.Job(batch_of(1)))
        collect_until(workers, lambda: first.outcomes)
        (process,) = set(multiprocessing.active_children()) - others
        job = base.Job(batch)
        if stage == "answering":
            workers.offer(job)
            assert workers._workers[0].pipe.poll(30)
        os.kill(process.pid, signal.SIGSTOP)
        monkeypatch.setattr(base, "SILENT_SECONDS", 0.1)
        monkeypatch.setattr(pool, "_MESSAGE_SECONDS", 0.1)
        if stage != "answering":
            workers.offer(job)
        collect_until(workers, lambda: job.losses)
        assert process.exitcode == -signal.SIGKILL


def test_a_slow_worker_is_not_taken_for_frozen(monkeypatch):
    with pool.Pool(1) as workers:
        workers.offer(job := base.Job(batch_of(900_000)))
        workers.collect(30)
        monkeypatch.setattr(base, "SILENT_SECONDS", 0.5)
        workers.collect(30)
        assert (job.losses, job.outcomes) == (0, None)


def test_a_laptops_sleep_is_no_silence(monkeypatch):
    clock = iter([0, *range(3600, 3700)])
    monkeypatch.setattr(base, "time", SimpleNamespace(monotonic=clock.__next__))
    silence = base.Silence()
    assert [silence.is_too_long() for _ in range(61)] == [False] * 60 + [True]


@pytest.mark.parametrize(
    ("against", "ending", "status", "numbers"),
    [
        ([], "ctrl+c", 130, [3, 4, 5, 6, 7, 8]),
        ([], MapkitError("The scheduler has stopped answering."), 2, [3, 4, 5, 6, 7, 8]),
        ([], MemoryError(), 2, [3, 4, 5, 6, 7, 8]),
        # The first batch's partner has finished, and must not be paired with other seeds.
        (["--against", "germany"], "ctrl+c", 130, [3, 3, 4, 4]),
    ],
)
def test_games_behind_a_stuck_batch_are_kept(
    monkeypatch, tmp_path, capsys, against, ending, status, numbers
):
    class FirstIsStuck(InProcess):
        def offer(self, job):
            offered.append(job)
            return True

        def collect(self, patience):
            for job in offered[1:]:
                job.outcomes = play_batch(job.batch)
            if ending != "ctrl+c":
                raise ending
            signal.raise_signal(signal.SIGINT)
            signal.raise_signal(signal.SIGINT)

        def close(self):
            if offered:
                offered.clear()
                signal.raise_signal(signal.SIGINT)

    offered, rows = [], tmp_path / "games.csv"
    monkeypatch.setattr(schedule, "BATCH", 2)
    monkeypatch.setattr("mapkit.playtest.workers.InProcess", FirstIsStuck)
    options = [
        "--players",
        "2",
        "--jobs",
        "1",
        "--quick",
        "--format",
        "json",
        "--csv",
        str(rows),
        *against,
    ]
    assert main(["playtest", "usa", *options]) == status
    assert json.loads(capsys.readouterr().out)["games"] == len(set(numbers))
    with rows.open(encoding="utf-8-sig") as stream:
        assert [int(row["game"]) for row in csv.DictReader(stream)] == numbers


def test_the_fingerprint_follows_code_and_decks_and_nothing_else(monkeypatch, tmp_path):
    ours, theirs = fingerprint.fingerprint(), fingerprint.fingerprint.__wrapped__
    copy_of_mapkit(tmp_path)
    monkeypatch.setattr(fingerprint, "_PACKAGE", tmp_path / "mapkit")
    monkeypatch.setattr(fingerprint, "DECKS", tmp_path / "maps/decks")
    for file in [*tmp_path.rglob("*.py"), *tmp_path.rglob("*.yaml")]:
        file.write_bytes(file.read_bytes().replace(b"\r", b"").replace(b"\n", b"\r\n"))
    for name in ("game.cp311-win_amd64.pyd", "game.cpython-311-darwin.so", "._game.py"):
        (tmp_path / "mapkit/game" / name).write_bytes(b"\0")
    seen = {theirs()}
    assert seen == {ours}
    for name in ("mapkit/game/game.py", "mapkit/bots/merit.py", "maps/decks/base.yaml"):
        with (tmp_path / name).open("a") as stream:
            stream.write("changed = 1")
        seen.add(theirs())
    assert len(seen) == 4


def test_a_later_ctrl_c_breaks_off_a_stuck_game_and_keeps_the_others(monkeypatch, capsys):
    def collect(self, patience, real=InProcess.collect):
        if self._playing[0].batch.numbers.start:
            signal.raise_signal(signal.SIGINT)
            signal.raise_signal(signal.SIGINT)
            pytest.fail("It was not broken off.")
        real(self, patience)

    monkeypatch.setattr(schedule, "BATCH", 2)
    monkeypatch.setattr(InProcess, "collect", collect)
    monkeypatch.setattr("mapkit.cli.progress._STOPPING_SECONDS", -1)
    assert (
        main(["playtest", "usa", "--players", "2", "--jobs", "1", "--quick", "--format", "json"])
        == 130
    )
    assert json.loads(capsys.readouterr().out)["games"] == 2
