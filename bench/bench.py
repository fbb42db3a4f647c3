"""./dev bench: prints the timings of docs/results.md."""
import argparse
import random
import tempfile
from pathlib import Path

import cores
import scale
import speed
import waits

PARTS = {"speed": speed.run, "cores": cores.run, "waits": waits.run, "scale": scale.run,
         "gigabyte": scale.gigabyte}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, help="run one part")
    parser.add_argument("--seed", type=int, default=random.randrange(1 << 31),
                        help="for the generated traces (default: a fresh one)")
    options = parser.parse_args()
    print(f"Seed {options.seed}. Times are the least of several runs, in CPU time unless noted.")
    for name, part in PARTS.items():
        if options.only in (None, name):
            with tempfile.TemporaryDirectory(prefix="ptconform-bench-") as scratch:
                part(Path(scratch), options.seed)


if __name__ == "__main__":
    main()
