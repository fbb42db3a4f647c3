"""Writes the files of every family, or of those that are named."""
import sys

from .suite import SUITE, generated

for path, text in generated(sys.argv[1:]).items():
    if not path.exists() or path.read_text() != text:
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        print(f"wrote {path.relative_to(SUITE.parent)}")
