"""How many generated cases are tried in a second."""
import sys
from pathlib import Path

from measure import BUILD, PTCONFORM, ROOT, cost, heading, row

CASES = 20_000
SANITIZED = BUILD / "test" / "fuzzers" / "ref_fuzz"


def run(scratch: Path, seed: int) -> None:
    heading("Fuzzing", "Cases a CPU second")
    for adapter in ("ref", "perf", "libipt"):
        result = cost([PTCONFORM, "fuzz", "--seed", str(seed), "--cases", str(CASES), "--out", ".",
                       "--known-failures", ROOT / "conformance/known-failures" / f"{adapter}.txt",
                       "--", BUILD / "bin" / f"ptconform-{adapter}"], scratch)
        if result.status not in (0, 1):
            sys.exit(f"bench: status {result.status} from fuzzing {adapter}")
        row(f"`ptconform fuzz`, {adapter}", round(CASES / result.cpu))

    if not SANITIZED.exists():
        print("bench: run ./dev test first to time the sanitized target", file=sys.stderr)
        return
    seeds = len(list((ROOT / "corpus" / "generated").iterdir()))
    rounds = CASES // seeds
    result = cost([SANITIZED, *["corpus/generated"] * rounds], ROOT)
    if result.status:
        sys.exit(f"bench: status {result.status} from {SANITIZED}")
    row("in process with ASan and UBSan, ref, on its seeds", round(rounds * seeds / result.cpu))
