"""Refuses an #include that points up the layout of CONTRIBUTING.md. The arguments are C files."""
import re
import sys
from pathlib import Path

# Lowest first. A file may include its own layer and those before it.
LAYERS = (
    "support", "include/ptref", "ref/tables", "ref/packet", "ref/code", "ref/flow", "ref/text",
    "ref/output", "ref/load", "ref/load/perf", "ref",
    "include/ptconform", "conformance/adapters", "conformance/recording", "conformance/case",
    "conformance/rules", "conformance/sendable", "conformance/vectors", "conformance/judge",
    "conformance/expect", "conformance",
    "fuzz/generator", "fuzz/system", "fuzz/recorder", "fuzz/reduce", "fuzz/campaign", "fuzz",
    "cli", "",
)
# Neither of these knows the other, and the decoder needs none of the programs' plumbing.
APART = (("ref/code", "ref/packet"),
         *((f"ref/{part}", "support") for part in ("tables", "packet", "code", "flow", "text")))


def layer_of(path: str) -> str:
    return max((layer for layer in LAYERS if Path(path).is_relative_to(layer)), key=len)


def faults(path: str) -> list[str]:
    found = []
    for number, line in enumerate(Path(path).read_text().splitlines(), 1):
        include = re.match(r'#include (?:"(.+)"|<(pt(?:ref|conform)/.+)>)', line)
        if not include:
            continue
        header = include[1] or f"include/{include[2]}"
        own, other = layer_of(path), layer_of(header)
        if not Path(header).exists():
            found.append(f"{path}:{number}: name {header} by its path from the root")
        elif LAYERS.index(other) > LAYERS.index(own) or (own, other) in APART:
            found.append(f"{path}:{number}: {own}/ may not include {header}")
    return found


if __name__ == "__main__":
    product = [path for path in sys.argv[1:] if not path.endswith(("_test.c", "_fuzz.c"))]
    sys.exit("\n".join(fault for path in product for fault in faults(path)) or 0)
