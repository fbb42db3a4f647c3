"""The shared main, as the runner sees it."""
import json

import harness

ECHO = "../tests/echo_adapter"
HELLO = {"request": "hello", "protocol": 1}


def decode(view="packets", **keys):
    return {"request": "decode", "view": view, "budget": 100, "trace": "", **keys}


def ask(*requests):
    lines = [r if isinstance(r, str) else json.dumps(r) for r in requests]
    return harness.run(ECHO, input="".join(line + "\n" for line in lines))


class SharedMain(harness.TestCase):
    def answers(self, *requests):
        result = ask(*requests)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.splitlines()

    def test_hello_is_one_line_of_words(self):
        self.assertEqual(self.answers(HELLO, " \r"), [
            "hello name=echo_adapter version=unknown views=packets,instructions", "end"])

    def test_the_whole_request_reaches_the_adapter(self):
        section = {"at": "0xffffffff81000000", "bytes": "C3", "bits": 32, "cr3": "0x5000",
                   "vmcs": "6000"}
        config = {"cpu": "6/92/1", "filter": ["0x10-0x1f", "0x30-0x3f"], "mtc-freq": 3}
        lines = self.answers(decode(trace="0aFf", image=[section], config=config, unknown=1))
        self.assertEqual(lines[:4], [
            "mnt offset=0x0 payload=0xa", "mnt offset=0x1 payload=0xff",
            "pip bits=32 cr3=0x5000 pointer=0x6000", "mnt offset=0xffffffff81000000 payload=0xc3"])
        self.assertLessEqual({"cpu 6/92/1", "filter 0x10-0x1f", "filter 0x30-0x3f", "mtc-freq 3"},
                             {line.partition("# ")[2] for line in lines})

    def test_hex_is_found_however_the_line_is_spelt(self):
        request = decode(trace="0a", image=[{"bytes": "c3", "at": "0x10"}], image_id="bytes")
        plain = self.answers(request)
        for other in "trace", 'a"trace":"zz', "\\", ["bytes", "00"], {"bytes": "zz", "trace": 1}:
            for separators in (",", ":"), (" ,\t", " :\t"):
                line = json.dumps({"first": other, **request, "last": other}, separators=separators)
                self.assertEqual(self.answers(line), plain, line)

    def test_files_give_the_same_as_hex(self):
        path = str(self.write("a file", b"\x00\x90"))
        by_file = decode(trace_file=path, image=[{"at": "0x10", "file": path}])
        del by_file["trace"]
        by_hex = decode(trace="0090", image=[{"at": "0x10", "bytes": "0090"}])
        self.assertEqual(self.answers(by_file), self.answers(by_hex))

    def test_the_budget_holds_even_if_the_adapter_ignores_it(self):
        lines = self.answers(decode(trace="00" * 9, budget=2), decode(trace="00", budget=0))
        self.assertEqual([line.split()[0] for line in lines], ["mnt", "mnt", "end", "end"])

    def test_prints_and_notes_do_not_corrupt_the_reply(self):
        result = ask(decode("instructions"))
        self.assertEqual(result.stdout, "error cause=other # two lines\nend\n")
        self.assertEqual(result.stderr, "end\n")

    def test_reading_past_the_trace_is_a_crash(self):
        result = ask(decode("branches", trace="00"))
        self.assertNotEqual(result.returncode, 0)
        self.assertEqual(result.stdout, "")

    def test_a_failed_adapter_gives_no_end(self):
        result = ask(decode("time"))
        self.assertEqual((result.returncode, result.stdout), (2, ""))

    def test_a_bad_request_is_named_in_one_line(self):
        for request, cause in [
            ("{", "not JSON"), ("[" * 100000, "not JSON"), ("[]", "Expected object"),
            ({**HELLO, "protocol": 2}, "version 1"), ({"request": "dance"}, "no such request"),
            (decode("x"), "no such view"), (decode(trace="0"), "odd"), (decode(trace="0g"), "hex"),
            (decode(trace=5), "Expected string"), ('{"trace":"00', "not JSON"),
            (decode(budget=-1), "negative"), (decode(trace_file="x"), "either"),
            (decode(image=[{"at": "zz", "bytes": ""}]), "zz"), (decode(image={}), "not a list"),
            (decode(image=[{"at": "0", "file": "/no/such"}]), "No such file"),
            (decode(config={"cpu": "fast"}), "cpu"), (decode(config={"cpu": 1.5}), "whole number"),
        ]:
            with self.subTest(cause):
                result = ask(HELLO, request)
                self.assertEqual(result.returncode, 2)
                self.assertRegex(result.stderr, f"^echo_adapter: bad request: .*{cause}.*\n$")

    def test_options(self):
        self.assertIn("ptconform run --", harness.run(ECHO, "--help").stdout)
        self.assertIn("name=echo_adapter", harness.run(ECHO, "--version").stdout)
        self.assertEqual(harness.run(ECHO, "trace.pt").returncode, 2)
        with open("/dev/full", "wb") as full:
            for option in "--help", "--version":
                done = harness.run(ECHO, option, capture_output=False, stdout=full, stderr=full)
                self.assertEqual(done.returncode, 2)


if __name__ == "__main__":
    harness.main()
