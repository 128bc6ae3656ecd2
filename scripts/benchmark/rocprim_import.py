#!/usr/bin/env python3
"""Times `shardtune generate -b` against Python's bare json.load of the same files. docs/rocprim-import.md has figures."""

import argparse
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

LOAD = "import json, sys, time\nstart = time.time()\nfor name in sys.argv[1:]: json.load(open(name))\nprint(time.time() - start)"
TYPES = ("int64_t", "int", "short", "int8_t", "double", "float", "rocprim::half")
ALGORITHMS = ("radix_sort_block_sort", "merge_sort_block_sort", "merge")


@dataclass
class Run:
    seconds: float
    cpu_seconds: float
    megabytes: float
    output: bytes


def measure(command: list[str]) -> Run:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return Run(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000, output)


def invent(path: Path, algorithm: str, rows: int) -> Path:
    """Writes rows of rocPRIM's shape with made-up figures."""
    generator = random.Random(algorithm)
    sweep = itertools.cycle(itertools.product(TYPES, TYPES[:4], (256, 512, 1024), range(4, 33)))
    with path.open("w") as file:
        file.write('{"context": {"hdp_gcn_arch_name": "gfx90a"}, "benchmarks": [')
        for index, (key, value, bs, ipt) in enumerate(itertools.islice(sweep, rows)):
            fields = {
                "lvl": "device",
                "algo": algorithm,
                "key_type": key,
                "value_type": value,
                "cfg": {"bs": bs, "ipt": ipt},
            }
            name = json.dumps(fields, separators=(",", ":")) + "/manual_time"
            speed = generator.uniform(1e9, 2e9)
            row = {
                "name": name, "family_index": index, "per_family_instance_index": 0, "run_name": name,
                "run_type": "iteration", "repetitions": 1, "repetition_index": 0, "threads": 1, "iterations": 50,
                "real_time": 1e10 / speed, "cpu_time": 1e10 / speed, "time_unit": "ms",
                "bytes_per_second": 4 * speed, "items_per_second": speed,
            }  # fmt: skip
            file.write(("," if index else "") + "\n" + json.dumps(row))
        file.write("]}")
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="result files; without any, --rows are made up")
    parser.add_argument("--rows", type=int, default=300_000)
    parser.add_argument("--tool", default="build/release/bin/shardtune")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        each = options.rows // len(ALGORITHMS)
        files = options.files or [invent(Path(scratch, f"{name}.json"), name, each) for name in ALGORITHMS]
        names = [str(file) for file in files]
        ours, theirs = [], []
        for repeat in range(options.repeats):
            ours.append(measure([options.tool, "generate", "-p", f"{scratch}/{repeat}", "-b", *names]))
            theirs.append(measure([sys.executable, "-c", LOAD, *names]))
        print(
            f"{len(files)} files, {sum(file.stat().st_size for file in files) / 1e6:.0f} MB, best of {options.repeats}"
        )
    # Python's start is left out of its time on the clock; the tool's is not.
    for run in theirs:
        run.seconds = float(run.output)
    for label, runs in (("shardtune", ours), ("json.load", theirs)):
        print(
            f"{label}: {min(run.seconds for run in runs):.3f} s, {min(run.cpu_seconds for run in runs):.3f} s of CPU, "
            f"{max(run.megabytes for run in runs):.0f} MB"
        )


if __name__ == "__main__":
    main()
