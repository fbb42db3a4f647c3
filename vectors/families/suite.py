"""Finds the families. Each is a module in this folder with a function `files`."""
import importlib
import sys
from collections.abc import Sequence
from pathlib import Path

SUITE = Path(__file__).resolve().parent.parent


def generated(names: Sequence[str] = ()) -> dict[Path, str]:
    """The text of each file that these families write; with no names, that all of them write."""
    scripts = sorted(path.stem for path in (SUITE / "families").glob("[a-z]*.py")
                     if path.stem != "suite" and not path.stem.endswith("_test"))
    if unknown := set(names) - set(scripts):
        sys.exit(f"there is no family '{min(unknown)}'; the families are {', '.join(scripts)}")
    return {SUITE / f"{file.path}.yaml": file.text(script) for script in names or scripts
            for file in importlib.import_module(f"families.{script}").files()}
