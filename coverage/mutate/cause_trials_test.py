"""./dev causes: its trials, on faults in the reference whose causes are known."""
import harness
from causes import APART, Bench, Caught, News
from faults import in_seeded_order
from harness import BIN


class Trials(harness.TestCase):
    def test_a_fault_in_the_clock_and_one_in_a_packet(self):
        bench = Bench("ref", BIN.parent, self.scratch)
        faults = in_seeded_order(bench.subject.files, 1)

        def caught(function, after):
            return bench.try_alone(next(fault for fault in faults
                                        if fault.function == function and after in fault.after))

        clock = caught("follow_mtc", "clock->ticks -= ")
        packet = caught("ptref_layouts", "FIELD(SUBSTATE, 4, 0, 4)")
        (cause,) = clock.news.causes
        self.assertRegex(cause["title"], "^The time is wrong at an MTC")
        self.assertEqual(list(bench.try_together([clock, packet]).values()), [True, True])

        # One whose failures never show is not kept apart, and the second figure leaves it out.
        unseen = Caught(packet.fault, packet.adapter, News([], {("no/such-vector", "")}))
        self.assertEqual(bench.try_together([clock, unseen]),
                         {APART: False, f"{APART}, if each has a failure of its own": None})


if __name__ == "__main__":
    harness.main()
