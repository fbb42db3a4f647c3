"""No false alarms: decoders that take other legal choices pass the vectors and the fuzzer."""
import freedoms
import harness


class Freedoms(harness.TestCase):
    def test_each_team_of_choices_passes(self):
        adapter = freedoms.build(self.scratch)
        teams = {decoder.name: decoder for decoder in freedoms.together(adapter)}
        for name in "eager", "lazy", "mixed-all", "basic":
            with self.subTest(name):
                passed, alarms = freedoms.run_vectors(adapter, teams[name])
                self.assertEqual(alarms, [])
                self.assertGreater(passed, 500)
                self.assertTrue(*freedoms.fuzz(adapter, teams[name], "--cases", "500"))

        # The copy does take its choices: these are ones that the suite recommends against.
        _, alarms = freedoms.run_vectors(adapter, freedoms.Decoder("", ["past-psb", "no-pop"]))
        self.assertEqual({alarm.split()[1] for alarm in alarms}, {"recommended"})


if __name__ == "__main__":
    harness.main()
