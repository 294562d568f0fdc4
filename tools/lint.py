#!/usr/bin/env python3
"""Checks formatting, the layers' includes and clang-tidy's findings. Needs a finished build in build/."""
import argparse
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
SOURCE_FOLDERS = ["engine", "importers", "exporters", "app", "samples", "tests"]

# What each layer may include, beside itself and the standard library.
CORE = ["engine/model/", "engine/rules/"]
QT = ["Q"]
LAYERS = {
    "engine/model": [],
    "engine/rules": ["engine/model/"],
    "engine/validation": CORE,
    "engine/simulation": CORE,
    "engine/balance": [*CORE, "engine/validation/", "engine/simulation/", "glpk.h"],
    "engine/storage": ["engine/model/", "nlohmann/", "sqlite3.h", *QT],
    "engine/unreal": CORE,
    "importers": ["engine/model/", "engine/storage/", "engine/unreal/", "csv.h", "zip.h", *QT],
    "exporters": ["engine/", "xlsxwriter.h", *QT],
    "samples": [*CORE, "nlohmann/"],
    "app/charts": ["engine/", *QT],
    "app/report": ["engine/", "app/charts/", *QT],
    "app/cli": ["engine/", "importers/", "exporters/", "app/charts/", "app/report/", "CLI/", "fmt/", "io.h", "unistd.h", *QT],
    "app/editor": ["engine/", "importers/", "exporters/", "app/charts/", "app/report/", *QT],
}


def sources(folders):
    return sorted(path for folder in folders for path in (ROOT / folder).rglob("*") if path.suffix in (".cpp", ".h"))


def layer_of(path):
    return next((layer for layer in LAYERS if path.is_relative_to(ROOT / layer)), None)


def layers_hold(files):
    faults = []
    for path in files:
        name = path.relative_to(ROOT).as_posix()
        if name.startswith("tests/"):
            continue
        layer = layer_of(path)
        allowed = (f"{layer}/", *LAYERS.get(layer, []))
        for header in re.findall(r'^#include ["<](.*)[">]', path.read_text(), re.MULTILINE):
            if not re.fullmatch(r"[a-z_]+", header) and not header.startswith(allowed):
                faults.append(f"{name}: its layer may not include {header}")
    print(*faults, sep="\n", end="\n" if faults else "")
    return not faults


def compiler_flags(entry):
    """The build's flags, less the compiler, the file names and GCC's precompiled header."""
    command = re.sub(r"-Winvalid-pch|-include \S*cmake_pch\S*|-[oc] \S+", "", entry["command"])
    return [*shlex.split(command)[1:], "-Wno-unknown-warning-option", "-Wno-error"]


def compiled_files():
    """Each source with its command, also those that the build joins into one file."""
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        path = Path(entry["file"])
        joined = re.findall(r'^#include "(.*)"', path.read_text(), re.MULTILINE) if path.parent.name == "Unity" else [path]
        yield from ({**entry, "file": str(source)} for source in joined)


def tidy_units(files):
    """One unit per layer, or folder of tests: parsing Qt's and the standard headers costs far more than parsing ours."""
    folders = defaultdict(list)
    for entry in compiled_files():
        path = Path(entry["file"]).resolve()
        if path in files:
            folders[ROOT / (layer_of(path) or path.parent), path.name == "main.cpp"].append(entry)
    (BUILD / "lint").mkdir(exist_ok=True)
    for (folder, is_main), entries in sorted(folders.items(), key=lambda pair: -len(pair[1])):
        unit = BUILD / "lint" / ("_".join(folder.relative_to(ROOT).parts) + ("_main.cpp" if is_main else ".cpp"))
        unit.write_text("".join(f'#include "{entry["file"]}"\n' for entry in entries))
        yield unit, compiler_flags(entries[0])


def tidy(job):
    unit, flags = job
    done = subprocess.run(["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", unit, "--", *flags],
                          cwd=BUILD, capture_output=True, text=True)
    print(f"clang-tidy {unit.stem}: " + (f"\n{done.stdout}{done.stderr}" if done.returncode else "clean"), flush=True)
    return done.returncode == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", default=SOURCE_FOLDERS)
    parser.add_argument("--reformat", action="store_true", help="format the files instead of checking them")
    options = parser.parse_args()
    files = sources(options.folders)
    if not files:
        parser.error("those folders hold no sources")
    if options.reformat:
        return subprocess.run(["clang-format-19", "-i", *files]).returncode
    passed = [subprocess.run(["clang-format-19", "--dry-run", "--Werror", *files]).returncode == 0, layers_hold(files)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed += pool.map(tidy, list(tidy_units(set(files))))
    print("The lint is clean." if all(passed) else "The lint found faults.")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
