#!/usr/bin/env python3
"""Checks that programs written against each released version compile and link with an installation.

Each tests/fixtures/api-* holds the sources of one such program, and in names.txt the public names of that version.
A line of it is `header PATH`, or `namespace`, `class` or `enum` with a qualified name and its members.
"""
import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

FIXTURES = Path(__file__).resolve().parents[1] / "fixtures"
COMPILE = [os.environ.get("CXX", "c++"), "-std=c++20", "-Werror=deprecated-declarations"]


def uses_of(listing: list[list[str]]) -> Iterator[str]:
    """C++ that names everything right after the header that declared it. A header follows those that it included."""
    for number, (kind, scope, *members) in enumerate(listing):
        usings = "".join(f"    using {scope}::{member};\n" for member in members)
        if kind == "header":
            yield f'#include "{scope}"'
        elif kind == "class":
            yield f"struct Probe{number} : {scope} {{\n{usings}}};"
        else:
            yield f"namespace probe{number} {{\n{usings}}}"


def check(version: Path, prefix: Path, scratch: Path) -> None:
    compile_there = [*COMPILE, f"-I{prefix / 'include' / 'craftwright'}"]
    listing = [line.split() for line in (version / "names.txt").read_text().splitlines()]
    names = scratch / "names.cpp"
    names.write_text("\n".join(uses_of(listing)) + "\n")
    subprocess.run([*compile_there, "-fsyntax-only", names], check=True)
    libraries = [next(prefix.rglob(f"libcraftwright_{layer}.a")) for layer in ("rules", "model")]
    subprocess.run([*compile_there, *sorted(version.glob("*.cpp")), *libraries, "-o", scratch / "program"], check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", type=Path, help="where Craftwright is installed")
    prefix = parser.parse_args().prefix
    for version in sorted(FIXTURES.glob("api-*")):
        with tempfile.TemporaryDirectory() as scratch:
            try:
                check(version, prefix, Path(scratch))
            except subprocess.CalledProcessError:
                print(f"A program written against {version.name} no longer builds.", file=sys.stderr)
                return 1
        print(f"A program written against {version.name} still builds.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
