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
from pathlib import Path

from plain_build import Source, Study, Values, build_all, read_json, run_timer, slot_name, time_in_turns

# By the studies' COST. The dearest would otherwise keep the rest waiting.
SECONDS_PER_SOURCE = 10
MOST_SLOTS_PER_SOURCE = 24


def entries_in(evidence: Path, architecture: str) -> list[Values]:
    """Those of the architecture's first target, which a build gets unless it asks for another."""
    document = read_json(evidence)
    targets = [target for target in document["targets"] if target["architecture"] == architecture]
    entries = [entry for target in targets[:1] for entry in target["entries"]]
    # A default that does not compile leaves nothing to compare with.
    return [entry | {"study": document["study"]} for entry in entries if "gain_over_default" in entry]


def sources_for(build: Path) -> list[Source]:
    plan = read_json(build / "shardtune-studies/plan.json")
    configs = Path(plan["configs_directory"])
    toolchains = {Path(each["description"]).parent.name: each.get("toolchain") for each in plan["studies"]}
    tuned = [name for name, toolchain in toolchains.items() if toolchain and (configs / f"{name}.json").exists()]
    headers = tuple(configs / f"{name}.hpp" for name in tuned)
    sources: list[Source] = []
    for study in sorted((Study(build, name) for name in tuned), key=lambda study: -study.cost):
        entries = entries_in(configs / f"{study.name}.json", toolchains[study.name]["architecture"])
        size = min(max(round(SECONDS_PER_SOURCE / study.cost), 1), MOST_SLOTS_PER_SOURCE)
        for first in range(0, len(entries), size):
            for side, includes in (("before", ()), ("after", headers)):
                some = entries[first : first + size]
                benchmarks = {(slot_name(entry), side): study.benchmark(entry["slot"], {}) for entry in some}
                sources.append(Source(study, benchmarks, study.workloads, includes))
    if not sources:
        raise SystemExit(f"{configs} has no entry for the studies and architecture of {build}")
    return sources


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path, help="a built tree; the slots are all that its studies have in configs/")
    build: Path = parser.parse_args().build.resolve()

    with tempfile.TemporaryDirectory() as scratch:
        sources = sources_for(build)
        timer, modules = build_all(sources, Path(scratch, "modules"), optimise_host=False)
        print(f"Compiled {len(modules)} of {len(sources)} sources", flush=True)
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
