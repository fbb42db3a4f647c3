"""The decoders' fuzz targets, through the replayer."""
import os
import signal

from harness import BIN, ROOT, TestCase, main, run

FUZZERS = BIN.parent / "fuzzers"
OVERFLOW = bytes.fromhex("02f3")


class Targets(TestCase):
    def replay(self, program, *inputs, fault="", **settings):
        self.tally = self.scratch / "tally"
        self.tally.unlink(missing_ok=True)
        settings = {"out": self.scratch / "out", "tally": self.tally, **settings}
        environment = {f"PTCONFORM_FUZZ_{key.upper()}": str(settings[key]) for key in settings}
        return run(str(FUZZERS / program), *inputs,
                   env={**os.environ, **environment, **({"FAULT": fault} if fault else {})})

    def count(self, word):
        lines = [line.split("\t") for line in self.tally.read_text().splitlines()]
        return sum(int(line[1]) for line in lines if line[0] == word)

    def test_the_seeds_replay(self):
        for line in (FUZZERS / "targets.tsv").read_text().splitlines():
            name, program, seeds, kind, known = line.split("\t")
            if kind and (FUZZERS / program).exists():
                with self.subTest(name):
                    # Another version of a decoder may have other bugs.
                    done = self.replay(program, seeds, kind=kind, known=known,
                                       keep_going="" if name.startswith("ref-") else 1)
                    self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
                    self.assertGreater(self.count("cases"), 0)

    def test_each_way_of_failing_is_found_and_can_be_known(self):
        bad, good = self.write("bad", bytes(9) + OVERFLOW + bytes(9)), self.write("good", bytes(3))
        for fault, word in (("overread", "crash:signal-11"), ("abort", "crash:signal-6"),
                            ("hang", "hang"), ("exit", "crash:status-3")):
            with self.subTest(fault):
                settings = {"fault": fault, "kind": "packets", "timeout": 0.05,
                            "out": self.scratch / fault, "isolate": 1 if fault == "exit" else ""}
                done = self.replay("faulty_fuzz", good, bad, **settings)
                self.assertEqual(done.returncode, -signal.SIGABRT, done.stderr)
                self.assertIn(word, done.stdout)
                self.assertIn("NEW The decoder ", done.stderr)
                (known,) = settings["out"].glob("*.yaml.known")

                done = self.replay("faulty_fuzz", bad, good, bad, known=known, **settings)
                self.assertEqual(done.returncode, 0, done.stderr)
                self.assertIn("3 inputs replayed", done.stdout)
                self.assertIn(self.count("known"), (1, 2))  # a second hang may be spared

    def test_a_wrong_flow_is_reduced_to_a_vector_that_the_reference_passes(self):
        done = self.replay("faulty_fuzz", ROOT / "corpus/generated", fault="wrong", keep_going=1)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertGreater(self.count("new"), 0)
        done = run("ptconform", "run", "--vectors", self.scratch / "out",
                   "--", BIN / "ptconform-ref")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_a_wrong_setting_is_refused(self):
        for setting in ({"kind": "nonsense"}, {"timeout": "1x"}, {"known": self.scratch / "none"}):
            done = self.replay("ref_fuzz", self.write("input", b""), **setting)
            self.assertEqual(done.returncode, 2, setting)


main()
