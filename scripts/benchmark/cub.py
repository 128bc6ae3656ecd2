#!/usr/bin/env python3
"""Confirms the tuned CUB headers with plain programs: fresh inputs, other sizes, every answer checked.

Each slot with an entry for the architecture is compiled by nvcc and run against CUB's own call.
The exit status is 1 if an answer is wrong or a slot is more than 2% slower at some size.

  scripts/benchmark/cub.py --results build/tune-sm90/results
  scripts/benchmark/cub.py --slots 'cub_scan .*int8_t'
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

ROOT = Path(__file__).resolve().parents[2]
# In bytes of input. The studies use 16, 45, 64, 152 and 256 MiB. The sorts' reference runs on one core.
SIZES = (90_000_049, 400_000_049)
SORT_SIZES = (24_000_049, 100_000_049)
SLOWEST_ALLOWED = 1.02
SLOTS_PER_PROGRAM = 5


@dataclass(frozen=True, order=True)
class Slot:
    study: str
    selectors: tuple[tuple[str, str], ...]

    def __str__(self) -> str:
        return " ".join([self.study, *(f"{name}={value}" for name, value in self.selectors)])

    @property
    def is_sort(self) -> bool:
        return self.study.endswith("_sort")


def output_of(what: object, *command: str | Path) -> str:
    finished = subprocess.run(command, check=False, capture_output=True, text=True)
    if finished.returncode != 0:
        raise ValueError(f"{what}: {Path(command[0]).name} failed:\n{finished.stderr}")
    return finished.stdout


def read_slots(path: Path, architecture: str) -> set[Slot]:
    try:
        targets = [
            target for target in json.loads(path.read_bytes())["targets"] if target["architecture"] == architecture
        ]
        slots = {
            Slot(path.stem, tuple(sorted(entry["slot"].items()))) for target in targets for entry in target["entries"]
        }
    except (ValueError, KeyError, TypeError) as error:
        raise ValueError(f"{path} is no evidence file: {error!r}") from error
    for slot in slots:
        # The names become code.
        if not re.fullmatch(r"\w+( \w+=[\w:]+)+", str(slot)):
            raise ValueError(f"{path}: {str(slot)!r} is no slot")
    if not path.with_suffix(".hpp").exists():
        raise ValueError(f"{path} has no header beside it; build the target render-configs")
    return slots


def build(slots: list[Slot], program: Path, options: argparse.Namespace) -> dict[Slot, list[str]]:
    """One program for a few slots, as CUB's headers take longer than a slot. Returns each slot's command."""
    source = program.with_suffix(".cu")
    functions = [f"confirm::{slot.study}<{', '.join(value for _, value in slot.selectors)}>" for slot in slots]
    main_body = f"return confirm::run<{', '.join(functions)}>(argc, argv);"
    source.write_text(f'#include "confirm.cuh"\nint main(int argc, char** argv) {{ {main_body} }}\n')
    folders = (ROOT / "scripts/benchmark/cub", ROOT / "benchmarks/cub/include", options.configs)
    flags = [f"-I{folder}" for folder in folders] + [f"-D{macro}" for macro in options.define]
    architecture = f"-gencode=arch={options.architecture.replace('sm', 'compute')},code={options.architecture}"
    output_of(slots[0], "nvcc", "-O3", "-DNDEBUG", architecture, *flags, source, "-o", program)
    return {slot: [str(program), str(index)] for index, slot in enumerate(slots)}


def build_all(slots: list[Slot], folder: Path, options: argparse.Namespace, pool: Executor) -> dict[Slot, list[str]]:
    # The sorts take longest, so they start first.
    slots = sorted(slots, key=lambda slot: not slot.is_sort)
    groups = [slots[first : first + SLOTS_PER_PROGRAM] for first in range(0, len(slots), SLOTS_PER_PROGRAM)]
    built = pool.map(lambda index: build(groups[index], folder / f"program_{index}", options), range(len(groups)))
    return {slot: command for commands in built for slot, command in commands.items()}


def confirm(commands: dict[Slot, list[str]], seed: int, lock: Path, pool: Executor) -> bool:
    """The programs work out their answers side by side, and take turns on the device through the lock."""

    def run(slot: Slot) -> str:
        return output_of(slot, *commands[slot], lock, str(seed), *map(str, SORT_SIZES if slot.is_sort else SIZES))

    lock.touch()
    print(f"Seed {seed}\n\n| Slot | Answers | Gain | Least gain | Default, of copy | Tuned, of copy |")
    print("|---|---|---:|---:|---:|---:|")
    gains = []
    wrong = slower = 0
    for slot, printed in zip(sorted(commands), pool.map(run, sorted(commands))):
        rows = [json.loads(line) for line in printed.splitlines()]
        by_size = [row["default_ms"] / row["tuned_ms"] for row in rows]
        right = all(row["right"] for row in rows)
        gains.append(geometric_mean(by_size))
        wrong += not right
        slower += min(by_size) < 1 / SLOWEST_ALLOWED
        shares = [
            "" if slot.is_sort else f"{rows[-1]['copy_ms'] / rows[-1][call]:.0%}" for call in ("default_ms", "tuned_ms")
        ]
        cells = [str(slot), "right" if right else "WRONG", f"{gains[-1]:.3f}x", f"{min(by_size):.3f}x", *shares]
        print(f"| {' | '.join(cells)} |", flush=True)
    print(
        f"\n{len(gains)} slots: {wrong} wrong, {slower} more than 2% slower, "
        f"{sum(gain >= 1.5 for gain in gains)} at 1.5x or more; geometric mean {geometric_mean(gains):.3f}x"
    )
    return wrong == 0 and slower == 0


def print_tuning_time(results: Path) -> None:
    seconds = candidates = 0
    for path in results.glob("*shard-*.json"):
        shard = json.loads(path.read_bytes())["shardtune"]
        seconds += shard["seconds"]
        candidates += sum(slot["verdict"]["candidates"] for slot in shard["slots"] if slot.get("verdict"))
    if candidates == 0:
        raise ValueError(f"{results} has no result file with a tuned slot")
    print(f"The shards took {seconds:.0f} s for {candidates} candidates: {seconds / candidates:.2f} s each")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--configs", type=Path, default=ROOT / "configs", help="the folder of cub_*.json and cub_*.hpp")
    parser.add_argument("--architecture", default="sm_90", help="that of the GPU (default: %(default)s)")
    parser.add_argument("--slots", default="", help="a regular expression that picks slots by name")
    parser.add_argument("--define", action="append", default=[], help="a SHARDTUNE_TARGET_ macro, to pick a model")
    parser.add_argument("--results", type=Path, help="the run's result files, for its wall time per candidate")
    parser.add_argument("--seed", type=int, default=random.getrandbits(32), help="default: a new one")
    parser.add_argument("--compile-only", action="store_true", help="needs no GPU")
    options = parser.parse_args()

    if options.results:
        print_tuning_time(options.results)
    tuned = [slot for path in options.configs.glob("cub_*.json") for slot in read_slots(path, options.architecture)]
    slots = sorted(slot for slot in tuned if re.search(options.slots, str(slot)))
    if not slots:
        raise ValueError(
            f"{options.configs} has no CUB entry for {options.architecture} that --slots picks; tune first"
        )
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        commands = build_all(slots, Path(folder), options, pool)
        print(f"Compiled {len(slots)} slots", flush=True)
        return 0 if options.compile_only or confirm(commands, options.seed, Path(folder, "lock"), pool) else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (ValueError, OSError, re.error) as problem:
        sys.exit(f"cub.py: {problem}")
