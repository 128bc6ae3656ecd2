#!/usr/bin/env python3
"""Builds each slot's benchmark twice with the library's default config, without and with all the generated
headers, and times the two side by side. Those that come out slower are timed again at length. Fails if the headers
make a slot more than 2% slower.

Needs a GPU. Example:

  scripts/benchmark/confirm_headers.py build/tune-rocprim-sm90
"""

import argparse
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

from plain_build import Source, Study, Values, build_all, read_json, run_timer, slot_name, slot_results, time_in_turns

SLOTS_PER_SOURCE = 12


def sources_for(build: Path) -> list[Source]:
    configs = Path(read_json(build / "shardtune-studies/plan.json")["configs_directory"])
    by_study: dict[str, list[Values]] = defaultdict(list)
    for result in slot_results(build):
        # A default that does not compile leaves nothing to compare with.
        if "gain_over_default" in result.get("verdict", {}):
            by_study[result["study"]].append(result)
    headers = tuple(configs / f"{name}.hpp" for name in by_study)
    studies = sorted((Study(build, name) for name in by_study), key=lambda study: -study.description.get("cost", 1))
    sources: list[Source] = []
    for study in studies:
        for first in range(0, len(by_study[study.name]), SLOTS_PER_SOURCE):
            results = by_study[study.name][first : first + SLOTS_PER_SOURCE]
            for side, includes in (("before", ()), ("after", headers)):
                benchmarks = {(slot_name(result), side): study.benchmark(result["slot"], {}) for result in results}
                sources.append(Source(study, benchmarks, study.workloads, includes))
    return sources


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path, help="a build tree that has been tuned")
    build: Path = parser.parse_args().build.resolve()

    with tempfile.TemporaryDirectory() as scratch:
        sources = sources_for(build)
        timer, modules = build_all(sources, Path(scratch, "modules"), optimise_host=False)
        times = run_timer(timer, modules, ["--benchmark_min_time=1e-9"])
        broken = sorted({slot for source in sources for slot, side in source.benchmarks if (slot, side) not in times})
        slots = sorted({slot for slot, _ in times} - set(broken))
        doubtful = [slot for slot in slots if times[slot, "after"] > 1.015 * times[slot, "before"]]
        times |= time_in_turns(timer, modules, doubtful)
    gains = {slot: times[slot, "before"] / times[slot, "after"] for slot in slots}
    for slot, gain in gains.items():
        print(f"{gain:6.3f}x  {slot}")
    for slot in broken:
        print(f"its source did not compile: {slot}")
    slower = [slot for slot, gain in gains.items() if gain < 1 / 1.02]
    print(
        f"{len(gains)} slots: {statistics.geometric_mean(gains.values()):.3f}x in the geometric mean, "
        f"{min(gains.values()):.3f}x at worst, {len(slower)} more than 2% slower"
    )
    raise SystemExit(1 if slower or broken else 0)


if __name__ == "__main__":
    main()
