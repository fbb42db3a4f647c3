"""ptconform generate, and the reference on generated cases."""
import re
import resource
import shlex
import shutil
import signal
import subprocess
import time
import unittest

import harness
import perf_records
from harness import run

FAULTS = ("cut", "damage", "missing-code", "gap", "endless-loop", "wrong-branch")


class Generate(harness.TestCase):
    def generate(self, *args, folder="out"):
        result = run("ptconform", "generate", "-o", self.scratch / folder, *args)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result

    def assert_decodes_to_its_truth(self, *args, folder="out"):
        command = shlex.split(self.generate(*args, folder=folder).stdout.splitlines()[-1])
        decoded = run(*command, "--ips")
        self.assertEqual(decoded.returncode, 0, decoded.stderr)
        ips = (self.scratch / folder / "ips.txt").read_text()
        self.assertTrue(ips)
        self.assertTrue(decoded.stdout == ips, args)

    def test_the_reference_agrees_with_the_truth(self):
        result = run("ptconform-agree", 0, 3000)
        self.assertEqual(result.stdout, "3000 cases, 0 disagreements\n")

    def test_the_printed_command_decodes_to_the_addresses(self):
        self.assert_decodes_to_its_truth("--size", 60, folder="with a space")
        for features in ("none", "isa,odd-branches,far,code16,code32,addresses,ip-forms",
                         "cycles,deferred-tip,tnt-groups,padding,psb,ret-compression,recursion",
                         "filter,trace-stop,disable,tsx,vmx,power,blocks,ptwrite,event-trace",
                         "nlip,interrupts", "skl014", "bdd57", "guest-tsc,cycles,reserved-bits"):
            self.assert_decodes_to_its_truth("--size", "20K", "--features", features)

    def test_each_profile_decodes_to_its_truth(self):
        usage = run("ptconform", "generate", "--help").stdout
        profiles = re.search(r"Profiles:\s+(.*)", usage)[1].split(", ")
        self.assertIn("user", profiles)
        page = (harness.ROOT / "docs/generator.md").read_text()
        for profile in profiles:
            self.assertIn(f"| `{profile}` |", page)
            if profile not in ("fuzzer", "no-tnt"):  # there a decoder lists more, or less
                self.assert_decodes_to_its_truth("--size", "20K", "--profile", profile)

    def test_a_long_run_with_overflows_decodes_with_no_error(self):
        for seed in range(6):
            printed = self.generate("--size", "60K", "--profile", "fuzzer", "--seed", seed,
                                    "--no-truth").stdout
            decoded = run(*shlex.split(printed.splitlines()[-1]), "--count")
            self.assertEqual(decoded.returncode, 0, decoded.stderr)

    def test_the_truth_lists_the_same_instructions(self):
        self.generate("--features", "timing", "--size", "10K")
        truth = (self.scratch / "out/truth.txt").read_text()
        listed = [int(ip, 16) for ip in re.findall(r"^insn ip=(\w+)", truth, re.MULTILINE)]
        ips = (self.scratch / "out/ips.txt").read_text().split()
        self.assertEqual(listed, [int(ip, 16) for ip in ips])
        self.assertIn("\ntime min=", truth)

    def test_the_seed_decides_and_the_size_is_kept(self):
        traces = []
        for seed in (1, 1, 2):
            self.generate("--seed", seed, "--size", "9k", "--no-truth")
            traces.append((self.scratch / "out/trace.pt").read_bytes())
        self.assertEqual(traces[0], traces[1])
        self.assertNotEqual(traces[0], traces[2])
        self.assertIn(len(traces[0]), range(9 * 1024, 9 * 1024 + 64))
        self.assertFalse((self.scratch / "out/ips.txt").exists())

    def test_a_fault_makes_a_vector_that_the_reference_passes(self):
        for feature in (*FAULTS, "address-spaces"):
            self.generate("--vector", "--size", 200, "--features", feature, "--seed", 1)
            vector = self.scratch / "out/case.yaml"
            self.assertEqual(bool(re.search(r"^ +(error|maybe) ", vector.read_text(), re.M)),
                             feature in FAULTS, feature)
            result = run("ptconform", "run", "--vectors", vector, "--",
                         harness.BIN / "ptconform-ref")
            self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_the_reference_passes_packets_out_of_order_and_lost_edges(self):
        for feature, mark in (("disorder", "gap"), ("init", "FUP-19"), ("skl062", "ERR-SKL062")):
            self.generate("--vector", "--size", 600, "--features", feature)
            vector = self.scratch / "out/case.yaml"
            self.assertIn(mark, vector.read_text())
            result = run("ptconform", "run", "--vectors", vector, "--",
                         harness.BIN / "ptconform-ref")
            self.assertIn(" 1 passed, 0 failed", result.stdout)

    @unittest.skipUnless(shutil.which("perf"), "perf is not installed")
    def test_perf_decodes_the_perf_data(self):
        self.generate("--perf-data", "--features", "ret-compression")
        script = subprocess.run(["perf", "script", "-i", self.scratch / "out/perf.data",
                                 "--itrace=i0nse", "-F", "ip"], capture_output=True, text=True)
        ips = (self.scratch / "out/ips.txt").read_text().split()
        self.assertEqual([ip.zfill(16) for ip in script.stdout.split()], ips)

    def test_the_perf_data_holds_every_setting(self):
        for features in ("skl181", "skl014", "filter,trace-stop,addresses", "nlip,interrupts"):
            self.generate("--perf-data", "--size", "20K", "--features", features, folder="a b,c")
            decoded = run("ptref", "decode", self.scratch / "a b,c/perf.data", "--ips")
            self.assertEqual((decoded.returncode, decoded.stderr), (0, ""), features)
            self.assertTrue(decoded.stdout == (self.scratch / "a b,c/ips.txt").read_text())

    def test_without_tnts_only_what_ran_is_listed(self):
        self.generate("--perf-data", "--profile", "no-tnt")
        decoded = run("ptref", "decode", self.scratch / "out/perf.data")
        self.assertIn("recorded without TNT packets", decoded.stderr)  # as perf is told
        self.assertNotIn("\nerror", decoded.stdout)
        self.assertIn("\ngap\n", decoded.stdout)
        listed = [int(ip, 16) for ip in re.findall(r"(?m)^insn ip=(\w+)", decoded.stdout)]
        ran = iter(int(ip, 16) for ip in (self.scratch / "out/ips.txt").read_text().split())
        self.assertTrue(all(ip in ran for ip in listed))
        self.assertGreater(len(listed), 1000)

    def test_the_perf_data_holds_the_cs_base(self):
        self.generate("--perf-data", "--profile", "firmware")
        decoded = run("ptref", "decode", self.scratch / "out/perf.data", "--ips")
        self.assertTrue(decoded.stdout == (self.scratch / "out/ips.txt").read_text())

    def test_nothing_of_an_earlier_run_is_left(self):
        def files():
            return {path.name for path in (self.scratch / "out").rglob("*")}

        self.generate("--vector")
        self.generate("--perf-data")
        self.assertNotIn("case.yaml", files())
        self.write("out/notes.txt", "mine")
        self.generate("--no-truth")
        self.assertEqual(files(), {"trace.pt", "code.addr", "code.dump", "notes.txt"})

    def test_a_recording_by_perf_is_not_taken_for_an_earlier_run(self):
        self.generate()
        real = self.write("out/perf.data", perf_records.perf_file(perf_records.info()))
        self.generate()
        self.assertTrue(real.exists())

    def test_bad_options_are_named(self):
        for args, cause in ((["--size", "big"], "no size"), (["--code-size", "1G"], "1K to 16M"),
                            (["--features", "tsx,warp"], "'warp'"),
                            (["--features", "cut"], "--vector"),
                            (["--profile", "warp"], "the profiles are user, "),
                            (["--profile", "user", "--features", "tsx"], "not both"),
                            (["--features", "spin,overflow"], "does not go with"),
                            (["--features", "nlip", "--cpu", "6/85"], "does not have nlip"),
                            (["--cpu", "x"], "--cpu")):
            result = run("ptconform", "generate", "-o", self.scratch / "out", *args)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)
        self.assertFalse((self.scratch / "out").exists())

    def test_a_failed_write_keeps_the_earlier_files(self):
        def limit_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (50000, 50000))

        self.generate("--size", 100)
        before = {path: path.read_bytes() for path in (self.scratch / "out").iterdir()}
        result = run("ptconform", "generate", "-o", self.scratch / "out", "--size", "1G",
                     preexec_fn=limit_files, restore_signals=False)
        self.assertEqual(result.returncode, 2)
        self.assertIn("cannot write", result.stderr)
        self.assertEqual({path: path.read_bytes() for path in (self.scratch / "out").iterdir()},
                         before)

    def test_a_failed_write_keeps_the_code_of_the_earlier_perf_data(self):
        def limit_files():  # room for every file but perf.data
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100500, 100500))

        out = self.scratch / "out"
        self.generate("--size", 100, "--perf-data")
        before = {path: path.read_bytes() for path in out.glob("perf-code/*")}
        result = run("ptconform", "generate", "-o", out, "--size", 100000, "--seed", 1,
                     "--perf-data", "--no-truth", preexec_fn=limit_files, restore_signals=False)
        self.assertEqual(result.returncode, 2)
        self.assertEqual({path: path.read_bytes() for path in out.glob("perf-code/*")}, before)

    def test_a_signal_leaves_no_file(self):
        command = [harness.BIN / "ptconform", "generate", "-o", self.scratch, "--size", "1G"]
        with subprocess.Popen([*command, "--no-truth"]) as process:
            while process.poll() is None and not any(self.scratch.iterdir()):
                time.sleep(0.01)
            process.terminate()
        self.assertEqual(process.returncode, -signal.SIGTERM)
        self.assertEqual(list(self.scratch.iterdir()), [])


if __name__ == "__main__":
    harness.main()
