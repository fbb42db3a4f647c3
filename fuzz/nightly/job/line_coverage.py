"""Which lines and branches the corpus reaches, by LLVM's source-based coverage."""
import json
import os
from collections import defaultdict
from pathlib import Path

import processes
from store import Store, files_in
from targets import Target, output_of

HEADERS = "^/usr/(include|lib)/|/tools/(include|lib)/|/include/pt(ref|conform)/"


def record(store: Store, target: Target) -> None:
    profile = store.scratch / f"{target.name}.profraw"
    profile.unlink(missing_ok=True)
    corpus = store.folder("corpus", target.name)
    program = target.programs.get("coverage")
    if program and program.exists() and files_in(corpus):
        # The project's targets have the plain replayer, and a user's has libFuzzer.
        flags = [] if target.seeds else ["-runs=0", f"-artifact_prefix={store.scratch}/"]
        processes.run([program, *flags, corpus], store.log(target, "coverage"),
                      store.environment(target, "coverage") | {"LLVM_PROFILE_FILE": str(profile)})


def summarise(store: Store, targets: list[Target]) -> dict[str, list[int]]:
    """For each source folder: lines reached, lines, branches reached, branches."""
    profiles = {str(path): str(target.programs["coverage"]) for target in targets
                if (path := store.scratch / f"{target.name}.profraw").exists()}
    if not profiles:
        return {}
    merged = str(store.scratch / "all.profdata")
    output_of(["llvm-profdata", "merge", "-sparse", "-o", merged, *profiles])
    first, *others = sorted(set(profiles.values()))
    export = ["llvm-cov", "export", f"-instr-profile={merged}", first,
              *(f"-object={program}" for program in others),
              f"-ignore-filename-regex={HEADERS}"]
    (store.root / "coverage.lcov").write_text(output_of([*export, "-format=lcov"]))

    folders: dict[str, list[int]] = defaultdict(lambda: [0] * 4)
    for file in json.loads(output_of([*export, "-summary-only"]))["data"][0]["files"]:
        counts = [file["summary"][what][key]
                  for what in ("lines", "branches") for key in ("covered", "count")]
        folder = os.path.relpath(Path(file["filename"]).parent)
        folders[folder] = [a + b for a, b in zip(folders[folder], counts)]
    return dict(sorted(folders.items()))
