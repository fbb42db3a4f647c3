"""No false alarms: decoders that take other legal choices pass the vectors and the fuzzer."""
import os

import freedoms
import harness


class Freedoms(harness.TestCase):
    def test_each_team_of_choices_passes(self):
        teams = {decoder.name: decoder for decoder in freedoms.together()}
        for name in "eager", "lazy", "mixed-all", "basic":
            with self.subTest(name):
                passed, alarms = freedoms.run_vectors(self.scratch, teams[name])
                self.assertEqual(alarms, [])
                self.assertGreater(passed, 500)
                self.assertTrue(*freedoms.fuzz(self.scratch, teams[name], "--cases", "500"))

    def test_choices_are_really_taken(self):
        """The suite recommends against these two. One changes the answer, one the decoder."""
        for choice, vectors in ("past-psb", "errors/recovery.yaml"), ("no-pop", "flow/ret.yaml"):
            _, alarms = freedoms.run_vectors(self.scratch, freedoms.Decoder("", [choice]),
                                             f"--vectors={harness.ROOT / 'vectors' / vectors}")
            self.assertEqual({alarm.split()[1] for alarm in alarms}, {"recommended"}, choice)


if __name__ == "__main__":
    # Other tests check how these programs use memory. Here a small quarantine saves much time.
    os.environ["ASAN_OPTIONS"] = "quarantine_size_mb=1:malloc_context_size=0"
    harness.main()
