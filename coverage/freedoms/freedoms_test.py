"""No false alarms: decoders that take other legal choices pass the vectors and the fuzzer."""
import os

import freedoms
import harness


class Freedoms(harness.TestCase):
    teams = [team for team in freedoms.together()
             if team.name in ("eager", "lazy", "mixed-all", "basic")]

    def test_each_team_of_choices_passes_the_vectors(self):
        for team, result in zip(self.teams, list(freedoms.run_vectors(self.teams)), strict=True):
            with self.subTest(team.name):
                self.assertEqual(result.alarms, [])
                self.assertGreater(result.passed, 2000)

    def test_each_team_of_choices_passes_the_fuzzer(self):
        for team in self.teams:
            with self.subTest(team.name):
                self.assertTrue(*freedoms.fuzz(self.scratch, team, "--cases", "500"))

    def test_choices_are_really_taken(self):
        """The suite recommends against these two. One changes the answer, one the decoder."""
        for choice, vectors in ("past-psb", "errors/recovery.yaml"), ("no-pop", "flow/ret.yaml"):
            [result] = freedoms.run_vectors([freedoms.Decoder("", [choice])],
                                            harness.ROOT / "vectors" / vectors)
            self.assertEqual({alarm.split()[1] for alarm in result.alarms}, {"recommended"}, choice)


if __name__ == "__main__":
    # Other tests check how these programs use memory. Here a small quarantine saves much time.
    os.environ["ASAN_OPTIONS"] = "quarantine_size_mb=1:malloc_context_size=0"
    harness.main()
