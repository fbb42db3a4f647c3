"""ptref against data that others made: perf's packet table, Intel's cases, and real captures."""
import hashlib
import json
import re

import harness
from harness import OUTSIDE, needs_outside, run

# Packets on which Intel's tools depart from a rule: case, rule, and what the rule makes of them.
PWRE_HW_IS_BIT_7 = ("PKT-PWRE-2", "pwre", {"hw": 0})
DEPARTURES = {
    "dump-all-packets": PWRE_HW_IS_BIT_7,
    "mwait-pwre-exstop_ip-fup-ovf": PWRE_HW_IS_BIT_7,
    "ovf-pwre-pwrx-tip_pge": PWRE_HW_IS_BIT_7,
    "pwre-exstop_ip-pwrx": PWRE_HW_IS_BIT_7,
    "tma-reserved_fc": ("PKT-GEN-3", "error", {"kind": "tma"}),
}

BLOCK_OPENERS = {"none": "", "block8": "026300", "block4": "026380"}
# A one-byte TNT outside a block; inside one, an item of the block's size.
PROBE = "04" + "00" * 8
PROBE_SIZES = {1: "none", 5: "block4", 9: "block8"}


def read_lines(name):
    return [json.loads(line) for line in (OUTSIDE / name).read_text().splitlines()]


def parse(line):
    kind, *fields = line.partition("#")[0].split()
    pairs = (field.split("=") for field in fields)
    return {"kind": kind, **{key: int(value, 0) if value[:1].isdigit() else value
                             for key, value in pairs}}


def perf_fields(text):
    """What perf prints for a packet, in the grammar of records."""
    name, *words = text.split()
    kind = {"TraceSTOP": "stop", "PTWRITE": "ptw"}.get(name, name.lower())
    numbers = [int(word, 0) for word in re.findall(r"(?<=[ :=])(?:0x[0-9a-f]+|\d+)", text)]
    keys = {"mode.tsx": "abort intx", "cbr": "ratio", "tsc": "tsc", "mtc": "ctc", "tma": "ctc fc",
            "cyc": "cycles", "mnt": "payload", "ptw": "payload ipbit", "exstop": "ipbit",
            "bep": "ipbit", "mwait": "_ hints ext", "pwre": "_ hw cstate substate",
            "pwrx": "_ last deepest wake", "bip": "id payload"}
    if kind == "tnt":
        fields = {"outcomes": words[0]}
    elif kind in ("tip", "tip.pge", "tip.pgd", "fup"):
        fields = {"payload": numbers[0]} if numbers else {"ipbytes": 0}
    elif kind == "pip":
        fields = {"cr3": numbers[0] << 5, "nr": numbers[1]}
    elif kind == "vmcs":
        fields = {"pointer": numbers[0] << 12}
    elif kind == "mode.exec":
        fields = {"csl": int(numbers[0] == 64), "csd": int(numbers[0] == 32)}
    elif kind == "bbp":
        fields = {"sz": int(numbers[0] == 4), "type": numbers[1]}
    else:
        fields = dict(zip(keys.get(kind, "").split(), numbers, strict=True))
    fields.pop("_", None)
    return {"kind": kind, **fields}


def intel_ip_fields(words):
    ipbytes = int(words[0])
    if ipbytes == 0:
        return {"ipbytes": 0}
    payload = int(words[1].replace("?", "0"), 16) % (1 << 48 if ipbytes == 3 else 1 << 64)
    return {"ipbytes": ipbytes, "payload": payload,
            **({"ip": int(words[3], 16)} if "ip" in words else {})}


def intel_fields(text):
    """What Intel's ptdump prints for a packet, in the grammar of records."""
    name, *words = re.split(r"[ ,:]+", re.sub(r" (tsc|fcr|type|em) .*", "", text))
    kind = name.removesuffix(".8").removesuffix(".64")

    def flags(**keys):
        return {key: int(word in words) for key, word in keys.items()}

    def in_hex(*keys):
        return {key: int(word, 16) for key, word in zip(keys, words)}

    def state(number):
        return (int(number) - 1) % 16

    def cfe():
        base = 16 if text.endswith("sipi") else 10
        vector = {"vector": int(words[1], base)} if ":" in text else {}
        return {"type": int(words[0]), **vector, **flags(ipbit="ip")}

    readers = {
        "tnt": lambda: {"outcomes": words[0].replace("!", "T").replace(".", "N")},
        **dict.fromkeys(["tip", "tip.pge", "tip.pgd", "fup"], lambda: intel_ip_fields(words)),
        **dict.fromkeys(["pad", "psb", "psbend", "ovf", "stop"], dict),
        "mode.exec": lambda: flags(csl="cs.l", csd="cs.d", **{"if": "if"}),
        "mode.tsx": lambda: flags(intx="intx", abort="abrt"),
        "pip": lambda: in_hex("cr3") | flags(nr="nr"),
        "vmcs": lambda: in_hex("pointer"),
        "cbr": lambda: in_hex("ratio"),
        "tsc": lambda: in_hex("tsc"),
        "mtc": lambda: in_hex("ctc"),
        "tma": lambda: in_hex("ctc", "fc"),
        "cyc": lambda: in_hex("cycles"),
        "mnt": lambda: in_hex("payload"),
        "exstop": lambda: flags(ipbit="ip"),
        "mwait": lambda: {"hints": int(words[0], 16) & 0xff, "ext": int(words[1], 16) & 3},
        "pwre": lambda: dict(zip(["cstate", "substate"], map(state, words[0][1:].split("."))),
                             **flags(hw="hw")),
        "pwrx": lambda: {"wake": {"int": 1, "st": 4, "hw": 8}[words[0]],
                         "last": state(words[1][1:]), "deepest": state(words[2][1:])},
        "ptw": lambda: in_hex("payloadbytes", "payload") | flags(ipbit="ip"),
        "cfe": cfe,
        "evd": lambda: {"type": int(words[0]), "payload": int(words[1], 16)},
        "trig": lambda: in_hex("trbv") | flags(ipbit="ip", mult="mult", icntv="icnt") |
        ({"icnt": int(words[-1])} if "icnt" in words else {}),
    }
    return {"kind": "erratum"} if kind == "<invalid>" else {"kind": kind, **readers[kind]()}


def intel_packets(case):
    options = case["packets_options"]
    for line in case["packets"]:
        if failure := re.match(r"\[(\w+): error decoding packet", line):
            yield {"kind": "error", "offset": int(failure[1], 16)}
        elif "--no-offset" in options:
            yield intel_fields(line.split(" ", 1)[1] if "--raw" in options else line)
        elif not line.startswith("["):
            yield {"offset": int(line[:16], 16), **intel_fields(line[17:])}


def cpu_options(case):
    options = ["--cpu", case["cpu"]] if "cpu" in case else []
    if "filter" in case:
        options += ["--filter", "-".join(case["filter"])]
    for name, value in case.get("timing", {}).items():
        options += ["--" + name.replace("_15_", "-0x15.").replace("_", "-"), value]
    return options


@needs_outside
class OutsideTest(harness.TestCase):
    def dump(self, trace, *options):
        result = run("ptref", "dump", self.write("trace.pt", bytes.fromhex(trace)), *options)
        self.assertEqual(result.stderr, "")
        return [parse(line) for line in result.stdout.splitlines()]

    def assert_has(self, record, fields):
        record = {"if": 0, **record}  # dump shows it only if it is set
        self.assertEqual({key: record.get(key) for key in fields}, fields)

    def test_perf_packet_table(self):
        rows = (OUTSIDE / "perf-packets.tsv").read_text().splitlines()[1:]
        self.assertTrue(rows)
        trace, checks = "", []
        for row in rows:
            data, before, after, keeps, text = row.split("\t")
            data = data.replace(" ", "")
            kept = {(name, name) for name in BLOCK_OPENERS if keeps == "yes"}
            for before, after in sorted({(before, after)} | kept):
                trace += harness.PSB + "00" + BLOCK_OPENERS[before]
                checks.append((len(trace) // 2, len(data) // 2, before, after, text))
                trace += data + PROBE

        records = {record["offset"]: record for record in self.dump(trace)}
        for offset, size, before, after, text in checks:
            with self.subTest(packet=text, context=before):
                self.assert_has(records[offset], {"size": size, **perf_fields(text)})
                self.assertEqual(PROBE_SIZES[records[offset + size]["size"]], after)

    def test_intel_packets(self):
        for case in read_lines("intel-cases.jsonl"):
            if "packets" not in case:
                continue
            with self.subTest(case=case["name"]):
                sync = {"--no-sync"} & set(case["packets_options"])
                records = self.dump(case["trace"], *sync, *cpu_options(case))
                # A cut last packet may be an error or a clean end.
                records = [record for record in records if record.get("cause") != "cut-packet"]
                if "--no-cyc" in case["packets_options"]:
                    records = [record for record in records if record["kind"] != "cyc"]
                _, kind, by_rule = DEPARTURES.get(case["name"], (None, None, {}))
                for record, fields in zip(records, intel_packets(case), strict=True):
                    self.assert_has(record, fields | by_rule if fields["kind"] == kind else fields)

    def decode_case(self, case, *options):
        trace = self.write("trace.pt", bytes.fromhex(case["trace"]))
        code = self.write("code.bin", bytes.fromhex(case["code"]))
        image = ["--raw", f"{code}:{case['base']}"] if case["code"] else []
        return run("ptref", "decode", trace, "--ips", *image, *cpu_options(case), *options)

    def test_intel_addresses(self):
        for case in read_lines("intel-cases.jsonl"):
            if "ips" not in case or case["error"]:
                continue
            with self.subTest(case=case["name"]):
                result = self.decode_case(case)
                ips = result.stdout.split()
                self.assertEqual((result.returncode, result.stderr), (0, ""))
                self.assertEqual(ips[:len(case["ips"])] if case["open_end"] else ips, case["ips"])

    def test_intel_errors(self):
        """How to resume is free, and so is listing the instruction at which the error shows."""
        for case in read_lines("intel-cases.jsonl"):
            if not case.get("error"):
                continue
            with self.subTest(case=case["name"]):
                result = self.decode_case(case)
                self.assertEqual(result.returncode, 1)
                failure = next(i for i, line in enumerate(case["flow"]) if "error" in line)
                before = [line[-16:] for line in case["flow"][:failure] if line[0] != "["]
                if "no memory mapped" not in case["flow"][failure]:
                    before = before[:-1]
                self.assertEqual(result.stdout.split()[:len(before)], before)

    def test_capture_digests(self):
        for capture in read_lines("captures.jsonl"):
            with self.subTest(capture=capture["name"]):
                command = ["ptref", "decode", "trace.pt", *capture["args"]]
                folder = OUTSIDE / "captures" / capture["name"]
                result = run(*command, "--ips", cwd=folder, text=False)
                self.assertEqual((result.returncode, result.stderr), (0, b""))
                self.assertEqual(hashlib.sha256(result.stdout).hexdigest(), capture["sha256"])
                self.assertEqual(run(*command, "--count", cwd=folder).stdout,
                                 f"{capture['instructions']}\n")


if __name__ == "__main__":
    harness.main()
