"""Shares the night's time among the runs: a run is one engine on one target."""
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Callable, Iterable, TypeVar

import processes
from engines import ENGINES
from store import Store, files_in
from targets import Target

Run = tuple[Target, str]
Item = TypeVar("Item")
Result = TypeVar("Result")

LONGEST_TURN = 300  # seconds, after which the engines see each other's inputs
WEIGHTS = {"generated": 4}  # the sharpest kind
MOST_FRUITLESS_STARTS = 2
TURNS = 4  # into which a run's share is split, so that its time can follow what it finds
SHORTEST_TURN = 15  # seconds, since an engine takes some to start
FRUITFUL_GROWTH = 0.05
MOST_PROMISE = 4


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


def promise_after(before: tuple[int, int], after: tuple[int, int], promise: float) -> float:
    """A turn that found a bug or grew the corpus earns its run more time, and any other less."""
    is_fruitful = after[1] > before[1] or after[0] > before[0] * (1 + FRUITFUL_GROWTH)
    return min(promise * 2, MOST_PROMISE) if is_fruitful else max(promise / 2, 1 / MOST_PROMISE)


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

    def harvest(self, run: Run) -> tuple[int, int]:
        """An engine keeps an input only if it adds coverage."""
        return (len(files_in(self.store.folder("corpus", run[0].name))),
                len(self.store.tally(run[0]).vectors))

    def is_alive(self, run: Run) -> bool:
        record = self.record(run)
        return bool(record["inputs"]) or record["starts"] < MOST_FRUITLESS_STARTS

    def next_turn(self) -> "tuple[Run, int] | None":
        """Every run gets a first turn, however late it is."""
        def weight(run: Run) -> float:
            return WEIGHTS.get(run[0].kind, 1) * self.record(run).get("promise", 1)

        left = self.seconds - (time.monotonic() - self.started)
        alive = [run for run in self.runs if self.is_alive(run)]
        free = [run for run in alive if run not in self.busy]
        waiting = [run for run in free if not self.record(run)["inputs"]]
        if not waiting and (left < 1 or not free):
            return None
        run = min(waiting or free, key=lambda run: self.record(run)["seconds"] / weight(run))
        whole = self.seconds * self.jobs * weight(run) / sum(map(weight, alive))
        fair = max(whole / TURNS, min(whole, SHORTEST_TURN))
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
            inputs, before = 0, self.harvest(turn[0])
            try:
                inputs = ENGINES[engine](self.store, target, seconds)
            except FileNotFoundError as error:
                self.store.log(target, engine).write_text(f"{error.filename}: not found\n")
            with self.lock:
                self.busy.remove(turn[0])
                record = self.record(turn[0])
                record["seconds"] += time.monotonic() - start
                record["inputs"] += inputs
                record["promise"] = promise_after(before, self.harvest(turn[0]),
                                                  record.get("promise", 1))
                record["starts"] += not processes.stopping.is_set()
                self.store.save(elapsed=time.monotonic() - self.started)
            print(f"{target.name}, {engine}: {inputs} inputs", flush=True)
            if processes.stopping.is_set():
                raise processes.Stopped

    def run(self) -> None:
        in_parallel(self.jobs, self.work, range(self.jobs))
