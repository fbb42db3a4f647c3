"""Shares the night's time among the runs: a run is one engine on one target."""
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Callable, Iterable, TypeVar

import processes
from engines import ENGINES
from store import Store
from targets import Target

Run = tuple[Target, str]
Item = TypeVar("Item")
Result = TypeVar("Result")

LONGEST_TURN = 300  # seconds, after which the engines see each other's inputs
WEIGHTS = {"generated": 4}  # the sharpest kind
MOST_FRUITLESS_STARTS = 2


def in_parallel(jobs: int, work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    def guarded(item: Item) -> Result:
        try:
            return work(item)
        except (OSError, processes.CannotRun):
            processes.stopping.set()
            raise

    with ThreadPoolExecutor(jobs) as pool:
        futures = [pool.submit(guarded, item) for item in items]
    errors = [error for future in futures if (error := future.exception())]
    if errors:
        raise min(errors, key=lambda error: isinstance(error, processes.Stopped))
    return [future.result() for future in futures]


def shard_of(runs: list[Run], index: int, count: int) -> list[Run]:
    """Spare shards repeat a run, with other random choices."""
    return runs[index - 1::count] or [runs[(index - 1) % len(runs)]]


class Schedule:
    def __init__(self, store: Store, runs: list[Run], seconds: float, jobs: int) -> None:
        self.store, self.runs, self.jobs = store, runs, min(jobs, len(runs))
        self.lock = threading.Lock()
        self.busy: list[Run] = []
        for target, engine in runs:
            store.state["runs"].setdefault(target.name, {}).setdefault(
                engine, {"seconds": 0, "inputs": 0, "starts": 0})
        self.seconds = seconds
        self.started = time.monotonic() - store.state.get("elapsed", 0)

    def record(self, run: Run) -> dict[str, float]:
        record: dict[str, float] = self.store.state["runs"][run[0].name][run[1]]
        return record

    def is_alive(self, run: Run) -> bool:
        record = self.record(run)
        return bool(record["inputs"]) or record["starts"] < MOST_FRUITLESS_STARTS

    def next_turn(self) -> "tuple[Run, int] | None":
        """Every run gets a first turn, however late it is."""
        def weight(run: Run) -> int:
            return WEIGHTS.get(run[0].kind, 1)

        left = self.seconds - (time.monotonic() - self.started)
        alive = [run for run in self.runs if self.is_alive(run)]
        free = [run for run in alive if run not in self.busy]
        waiting = [run for run in free if not self.record(run)["inputs"]]
        if not waiting and (left < 1 or not free):
            return None
        run = min(waiting or free, key=lambda run: self.record(run)["seconds"] / weight(run))
        fair = self.seconds * self.jobs * weight(run) / sum(map(weight, alive))
        if waiting:  # engines take time to start, so keep some for those still to come
            fair = min(fair, left * self.jobs * weight(run) / sum(map(weight, waiting)))
        self.busy.append(run)
        return run, max(1, int(min(fair, left, LONGEST_TURN)))

    def work(self, _: int) -> None:
        while True:
            with self.lock:
                turn = self.next_turn()
            if not turn:
                return
            (target, engine), seconds = turn
            start = time.monotonic()
            inputs = 0
            try:
                inputs = ENGINES[engine](self.store, target, seconds)
            except FileNotFoundError as error:
                self.store.log(target, engine).write_text(f"{error.filename}: not found\n")
            with self.lock:
                self.busy.remove(turn[0])
                record = self.record(turn[0])
                record["seconds"] += time.monotonic() - start
                record["inputs"] += inputs
                record["starts"] += not processes.stopping.is_set()
                self.store.save(elapsed=time.monotonic() - self.started)
            print(f"{target.name}, {engine}: {inputs} inputs", flush=True)
            if processes.stopping.is_set():
                raise processes.Stopped

    def run(self) -> None:
        in_parallel(self.jobs, self.work, range(self.jobs))
