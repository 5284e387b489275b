"""Sharing work among the computer's processors."""

import gc
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_WORKERS = 61  # that Windows allows

_workers_task: Callable[[Any], Any]  # set in each worker, so that it is handed over only once


def in_parallel(
    task: Callable[[Item], Result], items: Sequence[Item], workers: int
) -> list[Result]:
    """The task's result for each item. Where processes share no memory, the task is pickled."""
    if workers <= 1:
        return list(map(task, items))
    gc.freeze()  # or each worker's collector would walk all that there is, and so copy its memory
    pool = ProcessPoolExecutor(min(workers, MOST_WORKERS), initializer=_start, initargs=(task,))
    try:
        return list(pool.map(_do, items))
    finally:
        pool.shutdown(cancel_futures=True)


def _start(task: Callable[[Any], Any]) -> None:
    global _workers_task
    _workers_task = task
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the command to answer


def _do(item: object) -> Any:
    return _workers_task(item)
