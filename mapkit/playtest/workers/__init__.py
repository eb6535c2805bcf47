"""Who plays the games: this process, a pool of processes, or a Dask cluster."""

import os
from contextlib import AbstractContextManager, nullcontext

from mapkit.playtest.batches import BATCH
from mapkit.playtest.workers.base import InProcess, Workers
from mapkit.playtest.workers.queue import BatchQueue


def core_count() -> int:
    """The cores that this process may use."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def open_workers(
    jobs: int | Workers | None = None, scheduler: str | None = None, games: int | None = None
) -> AbstractContextManager[Workers]:
    """Use it in a `with`. It can serve one playtest after another.

    No `jobs` means all cores. Workers that are given are only borrowed, and stay open. `games` is
    how many there are in all, if that is known.
    """
    if isinstance(jobs, Workers):
        return nullcontext(jobs)
    if scheduler is not None:
        from mapkit.playtest.workers.cluster import Cluster

        return Cluster(scheduler)
    jobs = jobs or core_count()
    # Starting a process takes longer than a few games.
    if jobs <= 1 or (games is not None and games <= BATCH):
        return InProcess()
    from mapkit.playtest.workers.pool import Pool

    return Pool(jobs)


__all__ = ["BatchQueue", "InProcess", "Workers", "core_count", "open_workers"]
