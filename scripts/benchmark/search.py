#!/usr/bin/env python3
"""Measures the guided search over exhaustively measured spaces. docs/search.md has the method."""

import argparse
import csv
import gzip
import importlib.util
import json
import random
import subprocess
import tempfile
import time
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import fmean, geometric_mean

RESULT_COLUMNS = ("status", "time_ms", "compile_ms", "samples_ms")
TRACE_LENGTH = 100
TRACE_SEEDS = 1_000_000  # added to a seed, so that a trace shares no draws with the search that it starts


@dataclass
class Space:
    """A table named <kernel>_<GPU>, less the columns that a replay does not read."""

    name: str
    parameters: list[str]
    points: list[tuple[str, ...]]
    outcomes: list[tuple[str, str]]  # status and time_ms
    times: list[float | None]

    @staticmethod
    def read(path: Path) -> "Space":
        with gzip.open(path, "rt") if path.suffix == ".gz" else path.open() as file:
            rows = list(csv.DictReader(file))
        parameters = [name for name in rows[0] if name not in RESULT_COLUMNS]
        return Space(
            path.name.split(".csv")[0],
            parameters,
            [tuple(row[name] for name in parameters) for row in rows],
            [(row["status"], row["time_ms"]) for row in rows],
            [float(row["time_ms"]) if row["status"] == "ok" else None for row in rows],
        )

    @property
    def kernel(self) -> str:
        return self.name.rpartition("_")[0]

    def write(self, path: Path, rows: Sequence[int]) -> Path:
        with path.open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow([*self.parameters, "status", "time_ms"])
            writer.writerows(self.points[row] + self.outcomes[row] for row in rows)
        return path

    def slowdown(self, rows: Sequence[int]) -> float:
        """The best of the rows over the true best. Finding nothing counts as finding the worst."""
        known = [value for value in self.times if value is not None]
        found = [value for row in rows if (value := self.times[row]) is not None]
        return min(found, default=max(known)) / min(known)


Search = Callable[[Space, int], list[int]]  # from a space and a seed to the rows asked for


class Shardtune:
    def __init__(self, tool: Path, scratch: Path, budget: int) -> None:
        self.tool, self.scratch, self.budget = tool, scratch, budget
        self.seconds = 0.0
        self.candidates = 0

    def replay(self, space: Space, seed: int, budget: int, *options: str) -> tuple[list[int], int]:
        """The rows asked for, and how many of them a tuning run would have taken."""
        table = self.scratch / f"{space.name}.csv"
        if not table.exists():
            space.write(table, range(len(space.points)))
        command = [str(self.tool), "replay", str(table), "--budget", str(budget), "--seed", str(seed), *options]
        start = time.perf_counter()
        answer = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
        self.seconds += time.perf_counter() - start
        rows: list[int] = answer["rows"]
        self.candidates += len(rows)
        if len(set(rows)) != len(rows) or len(rows) != min(budget, len(space.points)):
            raise SystemExit(f"{' '.join(command)} did not spend its budget on distinct rows")
        return rows, answer.get("stops_after", len(rows))

    def cold(self, space: Space, seed: int) -> list[int]:
        return self.replay(space, seed, self.budget)[0]

    def warm(self, source: Space, space: Space, seed: int) -> list[int]:
        rows, _ = self.replay(source, TRACE_SEEDS + seed, TRACE_LENGTH)
        trace = source.write(self.scratch / "trace", rows)
        return self.replay(space, seed, self.budget, "--warm-start", str(trace))[0]


def at_random(budget: int, space: Space, seed: int) -> list[int]:
    return random.Random(seed).sample(range(len(space.points)), min(budget, len(space.points)))


def kernel_tuner(strategy: str, scratch: Path, budget: int, space: Space, seed: int) -> list[int]:
    """Runs Kernel Tuner in its simulation mode, with default settings. Parameters must be integers."""
    row_at = {tuple(map(int, point)): row for row, point in enumerate(space.points)}
    values = {name: sorted({point[i] for point in row_at}) for i, name in enumerate(space.parameters)}
    cache = scratch / f"{space.name}.json"
    if not cache.exists():
        entries = {
            ",".join(map(str, point)): dict(zip(values, point)) | {"time": space.times[row] or "RuntimeFailedConfig"}
            for point, row in row_at.items()
        }
        header = {"device_name": "table", "kernel_name": "kernel", "problem_size": 1, "objective": "time"}
        cache.write_text(
            json.dumps(header | {"tune_params_keys": list(values), "tune_params": values, "cache": entries})
        )

    def listed(candidate: dict[str, int]) -> bool:
        return tuple(candidate[name] for name in values) in row_at

    random.seed(seed)
    importlib.import_module("numpy").random.seed(seed)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        results, _ = importlib.import_module("kernel_tuner").tune_kernel(
            "kernel",
            "__global__ void kernel() {}",
            1,
            [],
            values,
            restrictions=listed,
            strategy=strategy,
            strategy_options={"max_fevals": budget},
            cache=str(cache),
            simulation_mode=True,
            quiet=True,
        )
    asked = (tuple(result[name] for name in values) for result in results)
    return list(dict.fromkeys(row_at[point] for point in asked if point in row_at))


def slice_of(space: Space, chance: random.Random) -> Space | None:
    """A space the size of a real slot: two to four parameters vary, and the others stay as in one row."""
    anchor = chance.choice(space.points)
    varying = [i for i, column in enumerate(zip(*space.points)) if len(set(column)) > 1]
    free = chance.sample(varying, min(len(varying), chance.randint(2, 4)))
    fixed = [i for i in varying if i not in free]
    rows = [row for row, point in enumerate(space.points) if all(point[i] == anchor[i] for i in fixed)]
    times = [space.times[row] for row in rows]
    if not 30 <= len(rows) <= 600 or not any(times):
        return None
    noisy = [("ok", str(value * chance.lognormvariate(0, 0.01))) if value else ("runtime_error", "") for value in times]
    return Space(f"slice{chance.getrandbits(64)}", space.parameters, [space.points[row] for row in rows], noisy, times)


def print_row(label: str, cells: Sequence[object]) -> None:
    texts = [f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in cells]
    print("| " + " | ".join([label, *texts]) + " |", flush=True)


def print_header(label: str, cells: Sequence[object]) -> None:
    print()
    print_row(label, cells)
    print("|---" * (len(cells) + 1) + "|")


def across(rows: Sequence[Sequence[float]]) -> list[float]:
    return [geometric_mean(column) for column in zip(*rows)]


@dataclass
class Benchmark:
    spaces: list[Space]
    seeds: range
    marks: list[int]
    ours: Shardtune

    def quality(self, space: Space, search: Search) -> list[float]:
        runs = [search(space, seed) for seed in self.seeds]
        return [fmean(space.slowdown(rows[:mark]) for rows in runs) for mark in self.marks]

    def cold(self) -> dict[str, list[float]]:
        print_header("Cold", self.marks)
        figures = {}
        for space in self.spaces:
            figures[space.name] = self.quality(space, self.ours.cold)
            print_row(space.name, figures[space.name])
        print_row("**all**", across(list(figures.values())))
        return figures

    def rival(self, label: str, search: Search) -> None:
        print_row(label, across([self.quality(space, search) for space in self.spaces]))

    def warm(self, cold: dict[str, list[float]]) -> None:
        print_header("Warm", self.marks)
        figures = {}
        for space in self.spaces:
            from_each = []
            for source in self.spaces:
                if source is not space and source.kernel == space.kernel:
                    from_each.append(self.quality(space, partial(self.ours.warm, source)))
                    print_row(f"{space.name} from {source.name}", from_each[-1])
            if from_each:
                figures[space.name] = [fmean(column) for column in zip(*from_each)]
        print_row("**all**", across(list(figures.values())))
        print_row("the same spaces, cold", across([cold[name] for name in figures]))

    def stopping(self) -> None:
        print_header("Stopping by itself", ["slices", "candidates", "taken", "geometric mean", "over 1.03", "worst"])
        chance = random.Random(self.seeds.start)
        for space in self.spaces:
            parts = [part for _ in range(4 * len(self.seeds)) if (part := slice_of(space, chance))]
            runs = [self.ours.replay(part, seed, self.ours.budget) for seed, part in enumerate(parts)]
            if not runs:
                continue
            slowdowns = [part.slowdown(rows[:taken]) for part, (rows, taken) in zip(parts, runs)]
            sizes = [round(fmean(len(part.points) for part in parts)), round(fmean(taken for _, taken in runs))]
            misses = sum(slowdown > 1.03 for slowdown in slowdowns)
            print_row(space.name, [len(parts), *sizes, geometric_mean(slowdowns), misses, max(slowdowns)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spaces", type=Path, help="a folder of <kernel>_<GPU>.csv or .csv.gz files")
    parser.add_argument("tool", type=Path, help="the shardtune executable")
    parser.add_argument("--seeds", type=int, default=30, help="runs per space")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--marks", type=int, nargs="+", default=[25, 50, 100, 200], help="numbers of candidates")
    parser.add_argument("--min-rows", type=int, default=1000, help="leave smaller spaces out")
    parser.add_argument("--warm", action="store_true", help="also start from every other GPU of the same kernel")
    parser.add_argument("--stopping", action="store_true", help="also let the search end itself, on small slices")
    parser.add_argument("--kernel-tuner", nargs="+", default=[], metavar="STRATEGY", help="also run these")
    arguments = parser.parse_args()

    paths = sorted([*arguments.spaces.glob("*.csv"), *arguments.spaces.glob("*.csv.gz")])
    spaces = [space for path in paths if len((space := Space.read(path)).points) >= arguments.min_rows]
    if not spaces:
        parser.error(f"{arguments.spaces} has no table of {arguments.min_rows} rows or more")
    if arguments.kernel_tuner and not importlib.util.find_spec("kernel_tuner"):
        parser.error("--kernel-tuner needs a Python that has the kernel-tuner package")
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    budget = max(arguments.marks)

    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        ours = Shardtune(arguments.tool.resolve(), scratch, budget)
        benchmark = Benchmark(spaces, seeds, arguments.marks, ours)
        cold = benchmark.cold()
        milliseconds = 1000 * ours.seconds / ours.candidates
        benchmark.rival("random", partial(at_random, budget))
        for strategy in arguments.kernel_tuner:
            benchmark.rival(f"Kernel Tuner, {strategy}", partial(kernel_tuner, strategy, scratch, budget))
        print(f"\nChoosing took {milliseconds:.2f} ms per candidate, with start-up and reading the table.")
        if arguments.warm:
            benchmark.warm(cold)
        if arguments.stopping:
            benchmark.stopping()


if __name__ == "__main__":
    main()
