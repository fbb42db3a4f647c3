"""What a new user does, with nothing but the unpacked Debian package."""
import gzip
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import harness

BUILD = harness.BIN.parent
# The tests' libraries are built with sanitizers, so whatever links them needs their runtime.
SANITIZE = "-fsanitize=address,undefined"

# The example does not say which processor it is, so libipt trips on the stray FUP of BDM70.
CAPTURE = ("00" + harness.PSB + "99013d00100223" + "fe" * 300 + "04" + "01" +
           harness.PSB + "99013d02100223" + "310010" + "fe" * 300 + "04" + "01")
CODE = "74fe0f05"


@unittest.skipUnless((harness.BIN / "ptconform-libipt").exists(), "libipt is not installed")
class NewUser(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.home = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.prefix = cls.home / "unpacked" / "usr"
        (cls.home / "work").mkdir()
        cls.environment = {name: value for name, value in os.environ.items()
                           if not name.startswith(("PTCONFORM_", "PYTHON"))}
        cls.environment["PATH"] = f"{cls.prefix}/bin:{os.environ['PATH']}"
        cls.shell(f"cpack --config '{BUILD}/CPackConfig.cmake' -B .. "
                  "-D CPACK_DEBIAN_COMPRESSION_TYPE=gzip -D CPACK_DEBIAN_PACKAGE_SHLIBDEPS=OFF")
        cls.shell("dpkg-deb --extract ../*.deb ../unpacked")
        cls.environment["PKG_CONFIG_PATH"] = str(next(cls.prefix.rglob("pkgconfig")))
        cls.examples = cls.prefix / "share/doc/ptconform/examples"
        shutil.copy(cls.examples / "adapter.c", cls.home / "work")
        documented = re.search(r"cc (adapter\.c .*)", (cls.examples / "adapter.c").read_text())[1]
        cls.compile_example = f"clang {SANITIZE} {documented}"
        cls.shell(cls.compile_example)

    @classmethod
    def shell(cls, command, status=0):
        result = subprocess.run(command, shell=True, cwd=cls.home / "work", env=cls.environment,
                                capture_output=True, text=True, timeout=240, check=False)
        output = result.stdout + result.stderr
        assert result.returncode == status, f"{command}: {result.returncode}\n{output[-3000:]}"
        return output

    def test_the_suite_runs_from_the_package(self):
        self.assertIn(str(self.prefix), self.shell("ptconform show ret/compressed"))
        self.assertRegex(self.shell("ptconform run --only tnt -- ./adapter"), r"\d\d passed, 0 f")

    def test_the_example_also_compiles_against_a_build_tree(self):
        self.shell(f"mkdir tree && cp adapter.c tree && cd tree && "
                   f"export PKG_CONFIG_PATH='{BUILD}/lib/pkgconfig' && {self.compile_example}")
        self.shell("ptconform run --only ret/compressed -- tree/adapter")

    def test_the_fuzzer_runs(self):
        fuzz = "ptconform fuzz --cases 200 --seed 1 --out found --known-failures known.txt"
        self.shell(f"{fuzz} --update-known-failures -- ./adapter")
        self.assertIn("200 cases", self.shell(f"{fuzz} -- ./adapter"))

    def test_one_compiler_line_makes_a_libfuzzer_target(self):
        manual = (self.prefix / "share/doc/ptconform/docs/nightly.md").read_text()
        self.shell(re.search(r"clang .*ptconform-fuzz.*", manual)[0])
        output = self.shell("PTCONFORM_FUZZ_KEEP_GOING=1 ./target -runs=200 -seed=1")
        self.assertIn("Done 200 runs", output)

    def test_a_capture_becomes_a_vector(self):
        (self.home / "work/trace.pt").write_bytes(bytes.fromhex(CAPTURE))
        (self.home / "work/code.bin").write_bytes(bytes.fromhex(CODE))
        output = self.shell("ptconform diff trace.pt --raw code.bin:1000 --out cut -- ./adapter", 1)
        self.assertIn("ERR-BDM70", output)
        self.shell("ptconform lint cut")
        self.assertIn("1 passed", self.shell("ptconform run --vectors cut -- ptconform-ref"))

    def test_cmake_finds_the_package(self):
        self.shell(f"CC=clang CFLAGS={SANITIZE} cmake -S '{self.examples}/cmake' -B by-cmake "
                   f"-DCMAKE_PREFIX_PATH='{self.prefix}' && cmake --build by-cmake")
        self.shell("ptconform run --only ret/compressed -- by-cmake/adapter")

    def test_each_command_has_a_man_page(self):
        pages = {path.name.removesuffix(".1.gz"): gzip.decompress(path.read_bytes()).decode()
                 for path in self.prefix.glob("share/man/man1/*")}
        self.assertLessEqual({path.name for path in self.prefix.glob("bin/*")}, set(pages))
        self.assertIn("known", pages["ptconform-run"])
        self.assertIn("minutes", pages["ptconform-nightly"])
        self.assertIn("ptref-decode \\- ", pages["ptref-decode"])

    def test_nothing_of_perf_is_packaged(self):
        self.assertEqual([path.name for path in self.prefix.glob("bin/*perf*")],
                         [path.name for path in harness.BIN.glob("ptconform-perf-script")])


if __name__ == "__main__":
    harness.main()
