#!/usr/bin/env python3
"""Counts how often noise changes an entry, and how often a candidate that is 5% faster is found.

Options after -- go to CMake. Shardtune is built too, unless CMAKE_PREFIX_PATH leads to an installed one.

  scripts/benchmark/noise.py --load
  scripts/benchmark/noise.py --language CUDA -- -DCMAKE_CUDA_ARCHITECTURES=90
"""

import argparse
import json
import multiprocessing
import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parent / "noise"


def bursts(seed: int) -> None:
    """Copies memory for 1 to 100 ms at a time, about a third of the time."""
    draw = random.Random(seed)
    memory = bytearray(8 << 20)
    while True:
        time.sleep(draw.uniform(0.002, 0.2))
        end = time.monotonic() + draw.uniform(0.001, 0.1)
        while time.monotonic() < end:
            bytes(memory)


def step(*command: str | Path) -> None:
    started = time.monotonic()
    finished = subprocess.run(command, check=False, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if finished.returncode != 0:
        sys.exit(finished.stdout)
    print(f"{command[0]} {command[1]}: {time.monotonic() - started:.1f} s", flush=True)


def tune(build: Path, load: bool) -> list[dict[str, Any]]:
    shutil.rmtree(build / "results", ignore_errors=True)
    cores = len(os.sched_getaffinity(0)) if load else 0
    loads = [multiprocessing.Process(target=bursts, args=(core,), daemon=True) for core in range(cores)]
    for process in loads:
        process.start()
    step("ctest", "--test-dir", build, "--output-on-failure")
    for process in loads:
        process.terminate()
    files = (build / "results").glob("*-shard-*.json")
    return [slot for file in files for slot in json.loads(file.read_text())["shardtune"]["slots"]]


def meets_targets(slots: list[dict[str, Any]]) -> bool:
    same = [slot for slot in slots if slot["study"] == "same"]
    planted = [slot for slot in slots if slot["study"] == "planted"]
    changed = [slot for slot in same if slot["verdict"]["winner"]["copy"] != 0]
    found = [slot for slot in planted if slot["verdict"]["winner"]["copy"] == 1 + slot["slot"]["slot"] % 7]

    def noisy(among: list[dict[str, Any]]) -> int:
        return sum(slot["verdict"]["outcome"] == "too_noisy" for slot in among)

    print(f"device: {slots[0]['target']['model']}")
    print(f"all the same: {len(changed)} of {len(same)} changed, {noisy(same)} too noisy to tell")
    print(f"one planted:  {len(found)} of {len(planted)} found, {noisy(planted)} too noisy to tell")
    if found:
        print(f"median gain of those found: {statistics.median(slot['verdict']['gain'] for slot in found):.3f}x")
    return len(changed) <= 0.01 * len(same) and len(found) >= 0.95 * len(planted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--language", choices=["CXX", "CUDA", "HIP"], default="CXX")
    parser.add_argument("--slots", type=int, default=100, help="of each study")
    parser.add_argument("--runs", type=int, default=1, help="tune every slot this often, compiling it once")
    parser.add_argument("--load", action="store_true", help="keep every core busy in random bursts")
    parser.add_argument("cmake_options", nargs="*")
    options = parser.parse_args()

    build = PROJECT.parents[2] / "build" / f"noise-{options.language.lower()}"
    settings = {
        "CMAKE_BUILD_TYPE": "Release",
        "NOISE_LANGUAGE": options.language,
        "NOISE_SLOTS": options.slots,
        "SHARDTUNE_STRATEGY": "exhaustive",
        "SHARDTUNE_CONFIGS_DIR": build / "configs",
    }
    definitions = [f"-D{name}={value}" for name, value in settings.items()]
    step("cmake", "-S", PROJECT, "-B", build, "-G", "Ninja", *definitions, *options.cmake_options)
    step("cmake", "--build", build)
    slots = [slot for _ in range(options.runs) for slot in tune(build, options.load)]
    sys.exit(0 if meets_targets(slots) else 1)


if __name__ == "__main__":
    main()
