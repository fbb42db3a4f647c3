"""Runs libFuzzer or AFL++ on one target for a while. Each returns the number of inputs it ran."""
import random
import re
import shutil

import processes
from store import Store, files_in
from targets import Target

# An engine that is reducing a finding when its time is up gets this long to finish.
GRACE_SECONDS = 60
# In wall time, and generous. What an engine takes for a hang is tried again by CPU time.
LIBFUZZER_LIMITS = ["-timeout=120", "-rss_limit_mb=2560", "-report_slow_units=120"]
# Counting turns would reward ever longer cases, and ranking features takes a third of the time.
FOR_DECODERS = ["-use_counters=0", "-entropic=0"]
AFL_TIMEOUT_MS = 10000
MOST_NEW_SEEDS = 10  # for one target in a night
AFL_SEEDS_A_SECOND = 10  # it runs each seed several times before it starts

# AFL++ would otherwise ask for changes to the system, or for a core of its own.
AFL_ENVIRONMENT = dict.fromkeys([
    "AFL_SKIP_CPUFREQ", "AFL_I_DONT_CARE_ABOUT_MISSING_CRASHES", "AFL_NO_AFFINITY", "AFL_NO_UI",
    "AFL_FAST_CAL", "AFL_IGNORE_UNKNOWN_ENVS"], "1") | {
    "AFL_FORKSRV_INIT_TMOUT": "60000",
    "ASAN_OPTIONS": "abort_on_error=1:symbolize=0:detect_leaks=0",
    "UBSAN_OPTIONS": "abort_on_error=1:symbolize=0",
}


def longest_input(target: Target) -> int:
    """Short cases run faster and fail in fewer ways at once."""
    return 512 if target.kind else 16384


def artifact_flag(store: Store, target: Target) -> str:
    return f"-artifact_prefix={store.folder('suspects', target.name)}/"


def libfuzzer(store: Store, target: Target, seconds: int) -> int:
    log = store.log(target, "libfuzzer")
    start = log.stat().st_size if log.exists() else 0
    processes.run(
        [target.programs["libfuzzer"], f"-max_total_time={seconds}", "-print_final_stats=1",
         f"-max_len={longest_input(target)}", "-len_control=0", "-print_funcs=0", *LIBFUZZER_LIMITS,
         *(FOR_DECODERS if target.kind else []), artifact_flag(store, target),
         store.folder("corpus", target.name)],
        log, store.environment(target, "libfuzzer"), seconds + GRACE_SECONDS)
    counts = re.findall(rb"^(?:#|stat::number_of_executed_units: )(\d+)",
                        log.read_bytes()[start:], re.MULTILINE)
    return max(map(int, counts), default=0)


def harvest_afl(store: Store, target: Target) -> int:
    """Also collects what a job that was killed left behind."""
    work = store.scratch / f"{target.name}.afl"
    results = work / "out" / "default"
    store.add_inputs(results.glob("queue/id*"), store.folder("corpus", target.name))
    store.add_inputs([*results.glob("crashes/id*"), *results.glob("hangs/id*")],
                     store.folder("suspects", target.name))
    stats = results / "fuzzer_stats"
    count = re.search(r"execs_done\s*: (\d+)", stats.read_text()) if stats.exists() else None
    shutil.rmtree(work, ignore_errors=True)
    return int(count[1]) if count else 0


def afl(store: Store, target: Target, seconds: int) -> int:
    seeds = store.folder("scratch", f"{target.name}.afl", "in")
    corpus = files_in(store.folder("corpus", target.name))
    store.add_inputs(random.sample(corpus, min(len(corpus), seconds * AFL_SEEDS_A_SECOND)), seeds)
    (seeds / "plain").write_bytes(bytes(64))
    processes.run(
        ["afl-fuzz", "-i", seeds, "-o", seeds.parent / "out", "-V", seconds, "-t", AFL_TIMEOUT_MS,
         "-G", longest_input(target), "--", target.programs["afl"]],
        store.log(target, "afl"), store.environment(target, "afl") | AFL_ENVIRONMENT,
        seconds + GRACE_SECONDS)
    return harvest_afl(store, target)


def merge(store: Store, target: Target) -> None:
    """Drops the inputs that add no coverage, once the smaller corpus is complete."""
    corpus = store.folder("corpus", target.name)
    shutil.rmtree(store.scratch / f"{target.name}.merged", ignore_errors=True)
    merged = store.folder("scratch", f"{target.name}.merged")
    status = processes.run(
        [target.programs["libfuzzer"], "-merge=1", *LIBFUZZER_LIMITS, artifact_flag(store, target),
         merged, corpus], store.log(target, "merge"), store.environment(target, "merge"))
    if status == 0 and files_in(merged):
        kept = store.add_inputs(files_in(merged), corpus)
        for path in files_in(corpus):
            if path not in kept:
                path.unlink()
    shutil.rmtree(merged)


def refresh_seeds(store: Store, target: Target) -> None:
    """Adds to the project's seeds the smallest few of the inputs that reach other code."""
    if not target.seeds or target.kind and not target.name.startswith("ref-"):
        return  # every decoder's targets share the reference's seeds
    shutil.rmtree(store.scratch / f"{target.name}.seeds", ignore_errors=True)
    merged = store.folder("scratch", f"{target.name}.seeds")
    before = store.add_inputs(files_in(target.seeds), merged)
    processes.run(
        [target.programs["libfuzzer"], "-merge=1", "-use_counters=0", *LIBFUZZER_LIMITS,
         artifact_flag(store, target), merged, store.folder("corpus", target.name)],
        store.log(target, "seeds"), store.environment(target, "merge"))
    added = sorted(set(files_in(merged)) - before, key=lambda path: path.stat().st_size)
    for path in added[:MOST_NEW_SEEDS]:
        shutil.copy(path, target.seeds)
    shutil.rmtree(merged)


ENGINES = {"libfuzzer": libfuzzer, "afl": afl}
