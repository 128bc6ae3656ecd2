#!/usr/bin/env python3
"""Simulates 8 to 256 shards: the tool's own plan says where each slot goes, and measurements say what it takes.

A file of costs is a shard's result file, or lines of "<slot or study><TAB><seconds per slot>". A slot that is not
in them takes its expected cost, corrected by the measured slots of its study, or else by all of them.

  scripts/benchmark/balance.py build/tune-gfx90a results/*.json
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple


class Slot(NamedTuple):
    shard: int
    expected: float
    name: str

    @property
    def study(self) -> str:
        return self.name.split()[0]


def planned(tool: Path, build: Path, shards: int) -> list[Slot]:
    lines = subprocess.check_output([tool, "slots", "-B", build, "--shards", str(shards)], text=True).splitlines()
    return [Slot(int(shard), float(seconds), name) for shard, seconds, name in (row.split("\t") for row in lines[1:])]


def read_costs(path: Path) -> dict[str, float]:
    text = path.read_text(encoding="utf-8-sig")
    if path.suffix != ".json":
        rows = [line.split("\t") for line in text.splitlines() if line.strip() and not line.startswith("#")]
        return {name.strip(): float(seconds) for name, seconds in rows}
    costs = {}
    for slot in json.loads(text)["shardtune"]["slots"]:
        values = [f"{name}={v if isinstance(v, str) else json.dumps(v)}" for name, v in sorted(slot["slot"].items())]
        costs[" ".join([slot["study"], *values])] = sum(slot["spent"].values()) - slot["spent"]["waiting"]
    return costs


def true_costs(slots: list[Slot], measured: dict[str, float]) -> dict[str, float]:
    known = {slot: measured[key] for slot in slots for key in (slot.study, slot.name) if key in measured}
    ratios = defaultdict(list)
    for slot, seconds in known.items():
        ratios[slot.study].append(seconds / slot.expected)
    factors = {study: statistics.mean(its) for study, its in ratios.items()}
    overall = statistics.mean(factors.values()) if factors else 1
    studies = len({slot.study for slot in slots})
    print(f"{len(slots)} slots in {studies} studies; measured: {len(known)} slots in {len(factors)} studies")
    return {slot.name: known.get(slot, slot.expected * factors.get(slot.study, overall)) for slot in slots}


def slowest_over_mean(slots: list[Slot], costs: dict[str, float], shards: int) -> float:
    loads = [0.0] * shards
    for slot in slots:
        loads[slot.shard] += costs[slot.name]
    return max(loads) / statistics.mean(loads)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path, help="a configured build tree")
    parser.add_argument("costs", type=Path, nargs="*", help="with none, each slot takes what is expected of it")
    parser.add_argument("--tool", type=Path, help="shardtune, if it is not BUILD/bin/shardtune")
    parser.add_argument("--scatter", type=float, default=0.3, help="the deviation of the logarithm of a slot's cost")
    options = parser.parse_intermixed_args()
    tool = options.tool or options.build / "bin" / "shardtune"

    measured: dict[str, float] = {}
    for path in options.costs:
        try:
            measured |= read_costs(path)
        except (OSError, ValueError, KeyError) as error:
            sys.exit(f"{path} is neither a result file nor lines of a name, a tab and seconds: {error}")
    costs = true_costs(planned(tool, options.build, 1), measured)
    draw = random.Random(1)
    scattered = [{name: s * draw.lognormvariate(0, options.scatter) for name, s in costs.items()} for _ in range(101)]
    print(f"shards  slowest/mean  best possible  with scatter {options.scatter} (median of {len(scattered)})")
    for shards in (8, 16, 32, 64, 128, 256):
        slots = planned(tool, options.build, shards)
        bound = max(1, max(costs.values()) * shards / sum(costs.values()))
        typical = statistics.median(slowest_over_mean(slots, drawn, shards) for drawn in scattered)
        print(f"{shards:6}  {slowest_over_mean(slots, costs, shards):12.2f}  {bound:13.2f}  {typical:12.2f}")


if __name__ == "__main__":
    main()
