"""A Dask cluster. Its scheduler gives a dead worker's batch to another."""

import pickle
import time
from concurrent.futures import CancelledError
from contextlib import suppress
from typing import Any

from mapkit.errors import MapkitError
from mapkit.playtest.batches import Batch, play_batch
from mapkit.playtest.workers.base import Job, Workers

_CONNECT_SECONDS = 5
# How long a cluster may have no worker before the playtest gives up.
_DESERTED_SECONDS = 60.0
_COUNT_EVERY_SECONDS = 2.0
_POLL_SECONDS = 0.01


class _PlayedOnOpening:
    """A batch that unpickles as its games.

    Dask unpickles a task before it runs it, which fails on a scheduler that lacks Mapkit and kills
    such a worker. Sealed in bytes, the batch is opened by the task itself, whose error comes back.
    """

    def __init__(self, batch: Batch) -> None:
        self._batch = batch

    def __reduce__(self) -> tuple[Any, ...]:
        return play_batch, (self._batch,)


class Cluster(Workers):
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise MapkitError(
                'A cluster needs Dask. In Mapkit\'s folder, run: pip install ".[cluster]"'
            ) from None
        self._dask: Any = distributed
        try:
            # A client that is given a bad address hangs, and one given none starts a cluster.
            host, port = self._dask.comm.get_address_host_port(address)
        except (ValueError, NotImplementedError):
            host, port = "", 0
        if not host or not 0 < port < 2**16:
            raise MapkitError(f'"{address}" is not an address such as tcp://HOST:8786.')
        self._address = address
        try:
            self._client = self._dask.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, RuntimeError) as error:
            raise MapkitError(
                f'No Dask scheduler answers at "{address}": {str(error).rstrip(".")}.'
            ) from None
        self._futures: dict[Any, Job] = {}
        self._threads = 0
        self._counted = self._manned = time.monotonic()
        self._count_threads()

    @property
    def width(self) -> int:
        return max(self._threads, 1)

    def offer(self, job: Job) -> bool:
        self._require_scheduler()
        sealed = pickle.dumps(_PlayedOnOpening(job.batch))
        self._futures[self._client.submit(pickle.loads, sealed, pure=False)] = job
        return True

    def collect(self, patience: float) -> None:
        self._require_scheduler()
        if time.monotonic() - self._counted > _COUNT_EVERY_SECONDS:
            self._count_threads()
        # Dask's own wait needs a default client, which belongs to the caller's program.
        until = time.monotonic() + patience
        while not any(future.done() for future in self._futures) and time.monotonic() < until:
            time.sleep(_POLL_SECONDS)
        for future in [future for future in self._futures if future.done()]:
            try:
                # The result may have died with its worker since. Dask then plays it again.
                self._futures[future].outcomes = future.result(timeout=_CONNECT_SECONDS)
            except TimeoutError:
                continue
            except (CancelledError, self._dask.KilledWorker, OSError):
                self._futures[future].lose()
            except ImportError as error:
                raise MapkitError(f"A worker lacks Mapkit or a part of it: {error}.") from None
            del self._futures[future]

    def close(self) -> None:
        self._futures.clear()
        with suppress(OSError):
            self._client.close(timeout=_CONNECT_SECONDS)

    def _require_scheduler(self) -> None:
        if self._client.status != "running":
            raise MapkitError(f"The scheduler at {self._address} has stopped answering.")

    def _count_threads(self) -> None:
        with suppress(OSError):
            self._threads = sum(self._client.nthreads().values())
        self._counted = time.monotonic()
        if self._threads:
            self._manned = self._counted
        elif self._counted - self._manned > _DESERTED_SECONDS:
            raise MapkitError(
                f"The scheduler has had no worker for {_DESERTED_SECONDS:.0f} seconds. "
                f"Start one with: dask worker {self._address}"
            )
