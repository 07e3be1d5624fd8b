"""Workers on a dask.distributed cluster, which reruns the shards of a worker that dies."""

import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from typing import Any

from threadpoolctl import threadpool_limits

from tesela.errors import ConfigError, TeselaError, TeselaWarning, needs_extra


@contextmanager
def cluster(address: str) -> Iterator[tuple[Callable[..., Any], Callable[[], int]]]:
    """A function that submits a shard, and one that says how many can run at once."""
    with needs_extra("dask", "--scheduler"):
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
        from distributed.comm.core import CommClosedError
    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ConfigError(f"No dask scheduler answers at {address}: {error}") from None

    def submit(function: Callable[[Any], Any], shard: Any) -> Any:
        # Inside a partial, a shard is not searched for tasks or hashed for a key.
        return client.submit(_run, partial(function, shard), pure=False)

    with client:
        if not client.nthreads():
            message = f"The scheduler at {address} has no workers. Waiting for one."
            warnings.warn(message, TeselaWarning, stacklevel=1)
        try:
            yield submit, lambda: max(sum(client.nthreads().values()), 1)
        except KilledWorker:
            raise TeselaError(
                "One shard has killed several dask workers, perhaps for lack of memory. "
                "Raise their --memory-limit, and run the command again."
            ) from None
        except (CancelledError, ClosedClientError, CommClosedError):
            raise TeselaError(f"The dask scheduler at {address} has gone away.") from None


def _run(task: Callable[[], Any]) -> Any:
    with threadpool_limits(1):
        return task()
