"""What processors really sent must pass the check that a processor can send it."""
import json
import struct

import harness
from harness import OUTSIDE, needs_outside, run

AUXTRACE = 71
PAGE = 4096


def vector(name, trace, config=None, code=()):
    return {"id": f"real/{name}", "about": "A capture.", "rules": ["PSB-1"], "level": "required",
            "needs": ["flow"], "origin": "capture", "config": config or {}, "flow": "",
            "image": [{"at": hex(at), "bytes": data.hex()} for at, data in code],
            "trace": trace.hex()}


def pages(folder):
    dump = (folder / "code.dump").read_bytes()
    addresses = struct.iter_unpack("<Q", (folder / "code.addr").read_bytes())
    return [(at, dump[PAGE * i:PAGE * (i + 1)]) for i, (at,) in enumerate(addresses)]


def aux_buffers(path):
    data = path.read_bytes()
    start, size = struct.unpack_from("<QQ", data, 40)
    at = start
    while at < start + size:
        kind, _, length = struct.unpack_from("<IHH", data, at)
        extra = struct.unpack_from("<Q", data, at + 8)[0] if kind == AUXTRACE else 0
        if extra:
            yield data[at + length:at + length + extra]
        at += length + extra


@needs_outside
class Captures(harness.TestCase):
    def lint(self, *vectors):
        text = json.dumps({"format": 1, "vectors": vectors})
        return run("ptconform", "lint", self.write("real.yaml", text))

    def test_captures_with_code(self):
        for line in (OUTSIDE / "captures.jsonl").read_text().splitlines():
            capture = json.loads(line)
            folder = OUTSIDE / "captures" / capture["name"]
            config = {option[2:]: value for option, value
                      in zip(capture["args"][2::2], capture["args"][3::2])}
            done = self.lint(vector(folder.name, (folder / "trace.pt").read_bytes(), config,
                                    pages(folder)))
            self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_a_recording_of_the_kernel_with_timing_and_transactions(self):
        buffers = list(aux_buffers(OUTSIDE / "perf-data" / "skylake.data"))
        self.assertGreater(sum(map(len, buffers)), 100_000)
        done = self.lint(*(vector(i, data, {"cpu": "6/78"}) for i, data in enumerate(buffers)))
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_a_capture_is_refused_with_a_filter_that_it_did_not_have(self):
        folder = OUTSIDE / "captures" / "unzip"
        done = self.lint(vector("unzip", (folder / "trace.pt").read_bytes(),
                                {"filter": "400000-402000"}, pages(folder)))
        self.assertIn("(FLT-3)", done.stdout)


if __name__ == "__main__":
    harness.main()
