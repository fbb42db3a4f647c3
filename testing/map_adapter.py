"""An adapter for tests: map_adapter.py FAULT. Its map is right for a trace that takes the one edge
from 0x1000 to 0x1004, but for the fault."""
import json
import sys

FAULT = sys.argv[1]
ANSWERS = {
    "out-of-range": "cell index=65536 count=1",
    "negative": "cell index=-1 count=1",
    "no-count": "cell index=4",
    "twice": "cell index=4 count=1\ncell index=4 count=1",
    "no-ip": "edge to=0x1004",
    "silent": "",
    "constant": "cell index=0 count=1",
    "wrong": "cell index=2 count=1",
}


def main() -> None:
    view = "edges" if FAULT == "no-ip" else "coverage"
    for number, line in enumerate(sys.stdin):
        request = json.loads(line)
        if request["request"] == "hello":
            print(f"hello name=map views={view} edges=taken,not-taken features=unfiltered "
                  "map-size=65536")
        elif request["request"] == "decode" or FAULT in ("silent", "constant"):
            print(ANSWERS.get(FAULT, "cell index=4 count=1"))
        elif FAULT == "no-cells":
            sys.exit("no such request")
        else:
            for index in {int(edge["to"], 16) % 256 for edge in request["edges"]}:
                print(f"cell index={index} count={number if FAULT == 'changing' else 1}")
        print("end", flush=True)


if __name__ == "__main__":
    main()
