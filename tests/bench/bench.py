#!/usr/bin/env python3
"""Prints the measured figures of docs/performance.md. Each is the median of a few whole commands, run in turn."""
import argparse
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

PROGRAM = Path(__file__).resolve().parents[2] / "build" / "bin" / "craftwright"


def craftwright(*arguments):
    return [PROGRAM, *arguments]


def seconds(commands, repeats):
    """By name. The commands take turns, so that a busy spell of the machine falls on all of them."""
    taken = {name: [] for name in commands}
    for _ in range(repeats):
        for name, command in commands.items():
            start = time.perf_counter()
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            taken[name].append(time.perf_counter() - start)
    return {name: statistics.median(times) for name, times in taken.items()}


def goals(folder):
    game = folder / "example"
    seconds({"new": craftwright("new", game, "--example")}, 1)
    simulate = craftwright("simulate", game, "--scenario", "FirstTenHours", "--runs", "1000", "--threads")
    took = seconds({"one": [*simulate, "1"], "two": [*simulate, "2"]}, 3)
    print(f"1,000 runs of the first ten hours: {took['one']:.2f} s on one thread; "
          f"two are {took['one'] / took['two']:.2f} times as fast")


def balance(folder, data, item):
    game, programme = folder / "game", folder / "plan.lp"
    plan = craftwright("plan", game, "--target", f"{item}=1", "--json")
    seconds({"import": craftwright("import", "factoriolab", data, "-o", game),
             "write": [*plan, "--write-lp", programme]}, 1)
    took = seconds({"load": craftwright("validate", game), "glpsol": ["glpsol", "--lp", programme], "plan": plan,
                    "cost": craftwright("cost", game), "deep": craftwright("validate", game, "--deep")}, 3)
    print(", ".join(f"{name} {value:.2f} s" for name, value in took.items()))
    print(f"A plan, less loading: {(took['plan'] - took['load']) / took['glpsol']:.2f} times glpsol (at most 1.5)")
    for name, label in [("cost", "All costs"), ("deep", "validate --deep")]:
        print(f"{label}: {took[name] / took['plan']:.1f} times a plan (at most 20)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, help="a FactorioLab data.json, for the balance figures")
    parser.add_argument("--item", default="chemical-science-pack", help="what to plan for in it")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        goals(Path(folder))
        if options.data:
            balance(Path(folder), options.data, options.item)


if __name__ == "__main__":
    main()
