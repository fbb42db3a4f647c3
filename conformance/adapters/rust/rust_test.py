"""The Rust crate and its example, built as docs/adapters.md says."""
import os
import re
import shutil
import subprocess
import unittest

from harness import BIN, ROOT, TestCase, main, run

CRATE = ROOT / "conformance" / "adapters" / "rust"
LIBRARY = BIN.parent / "lib" / "libptconform-fuzz.a"
PANIC = ('[0x02, 0x03, ..] => Some(4),', '[0x02, 0x03, ..] => todo!("no CBR yet"),')


@unittest.skipUnless(shutil.which("cargo"), "cargo is not installed")
class Rust(TestCase):
    def cargo(self, folder, *words, **variables):
        result = subprocess.run(
            ["cargo", *words, "--offline"], cwd=self.scratch / folder.relative_to(ROOT), text=True,
            env={**os.environ, "CARGO_TARGET_DIR": str(self.scratch / "target"), **variables},
            capture_output=True, check=False)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result

    def setUp(self):
        super().setUp()
        for folder in CRATE, ROOT / "examples" / "rust":
            shutil.copytree(folder, self.scratch / folder.relative_to(ROOT),
                            ignore=shutil.ignore_patterns("target", "Cargo.lock"))

    def build_example(self, *words, edit=("", ""), **variables):
        source = self.scratch / "examples/rust/src/decoder.rs"
        self.assertIn(edit[0], source.read_text())
        source.write_text(source.read_text().replace(*edit))
        self.cargo(ROOT / "examples" / "rust", "build", "--release", *words, **variables)
        return next((self.scratch / "target").glob("**/release/example-adapter"))

    def test_the_crate(self):
        self.assertRegex(self.cargo(CRATE, "test", "--lib").stdout, r"ok\. [1-9]\d* passed")
        self.assertNotIn("dependencies", (CRATE / "Cargo.toml").read_text())

    def test_the_example_is_short_and_passes(self):
        self.assertLess(len((ROOT / "examples/rust/src/main.rs").read_text().splitlines()), 60)
        result = run("ptconform", "run", "--only", "sync", "--only", "warm", "--only", "async",
                     "--", self.build_example())
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertGreater(int(re.search(r"(\d+) passed", result.stdout)[1]), 40)

    def test_a_panic_is_a_crash_with_its_message(self):
        result = run("ptconform", "fuzz", "--stop-at-first", "--out", self.scratch / "found", "--",
                     self.build_example(edit=PANIC))
        self.assertEqual(result.returncode, 1, result.stdout)
        self.assertRegex(result.stdout, "(?s)crash.*no CBR yet")

    @unittest.skipUnless(shutil.which("clang"), "clang is not installed")
    def test_libfuzzer_follows_the_decoder_and_survives_its_panic(self):
        manual = (ROOT / "docs" / "adapters.md").read_text()
        flags = re.search(r'RUSTFLAGS="([^"]+)"', manual)[1].replace("\\\n", " ")
        if b"__asan_init" in LIBRARY.read_bytes():  # as in the build for the tests
            flags += (" -Clinker=clang -Cdefault-linker-libraries"
                      " -Clink-arg=-fsanitize=address,undefined")
        host = re.search(r"host: (\S+)", subprocess.check_output(["rustc", "-vV"], text=True))[1]
        target = self.build_example("--target", host, edit=PANIC, RUSTFLAGS=flags,
                                    PKG_CONFIG_PATH=str(LIBRARY.parent / "pkgconfig"))
        found = self.scratch / "found"
        result = subprocess.run([target, "-seed=1", "-runs=200000", "-len_control=0",
                                 "-max_len=512"], cwd=self.scratch, capture_output=True, text=True,
                                env={**os.environ, "PTCONFORM_FUZZ_OUT": str(found)}, check=False)
        self.assertGreater(int(re.search(r"\((\d+) inline 8-bit", result.stderr)[1]), 500)
        self.assertIn("no CBR yet", result.stdout)
        self.assertIn("# cbr", next(found.glob("*.yaml")).read_text())


if __name__ == "__main__":
    main()
