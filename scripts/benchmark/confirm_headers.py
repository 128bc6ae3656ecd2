#!/usr/bin/env python3
"""Builds each slot's benchmark twice with the library's default config, without and with all the generated
headers, and times the two side by side. Those that come out slower are timed again at length. Fails if the headers
make a slot more than 2% slower. Unscored workloads are listed and counted apart.

Only the timing needs a GPU, and it is the shorter part. Examples:

  scripts/benchmark/confirm_headers.py build/tune-rocprim-sm90
  scripts/benchmark/confirm_headers.py build/tune-rocprim-sm90 --compile-into programs
  scripts/benchmark/confirm_headers.py --time programs
"""

import argparse
import json
import statistics
import tempfile
from pathlib import Path

from plain_build import UNSCORED, Source, Study, Values, build_all, read_json, run_timer, slot_name, time_in_turns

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
                sources.append(Source(study, benchmarks, study.description["workloads"], includes))
    if not sources:
        raise SystemExit(f"{configs} has no entry for the studies and architecture of {build}")
    return sources


def compile_into(folder: Path, build: Path) -> None:
    sources = sources_for(build)
    _, modules = build_all(sources, folder, optimise_host=False)
    (folder / "names.json").write_text(json.dumps([name for source in sources for name in source.benchmarks]))
    print(f"Compiled {len(modules)} of {len(sources)} sources", flush=True)


def allowed_loss(slot: str) -> float:
    return 0.05 if UNSCORED in slot.split() else 0.02


def count_losers(gains: dict[str, float], what: str) -> int:
    losers = sum(gain < 1 / (1 + allowed_loss(slot)) for slot, gain in gains.items())
    if gains:
        print(
            f"{len(gains)} {what}: {statistics.geometric_mean(gains.values()):.3f}x in the geometric mean, "
            f"{min(gains.values()):.3f}x at worst, {losers} more than {allowed_loss(min(gains)):.0%} slower"
        )
    return losers


def confirm(folder: Path) -> bool:
    timer, modules = folder / "timer", sorted(folder.glob("*.so"))
    times = run_timer(timer, modules, [])
    broken = sorted({slot for slot, side in read_json(folder / "names.json") if (slot, side) not in times})
    slots = sorted(slot for slot, side in times if side == "after" and (slot, "before") in times)
    doubtful = [slot for slot in slots if times[slot, "after"] > (0.995 + allowed_loss(slot)) * times[slot, "before"]]
    times |= time_in_turns(timer, modules, doubtful)
    gains = {slot: times[slot, "before"] / times[slot, "after"] for slot in slots}
    for slot, gain in gains.items():
        print(f"{gain:6.3f}x  {slot}")
    for slot in broken:
        print(f"its source did not compile: {slot}")
    unscored = {slot: gains.pop(slot) for slot in slots if UNSCORED in slot.split()}
    count_losers(unscored, "unscored workloads")
    return not (count_losers(gains, "slots") or broken)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    given = parser.add_mutually_exclusive_group(required=True)
    given.add_argument("build", nargs="?", type=Path, help="a built tree; all its studies' slots in configs/ are timed")
    given.add_argument("--time", type=Path, metavar="FOLDER", help="time what --compile-into has made")
    parser.add_argument("--compile-into", type=Path, metavar="FOLDER", help="make this folder, and time nothing")
    options = parser.parse_args()
    if options.time and options.compile_into:
        parser.error("--compile-into takes a built tree, not --time")

    with tempfile.TemporaryDirectory() as scratch:
        folder: Path = (options.time or options.compile_into or Path(scratch, "programs")).resolve()
        if options.build:
            compile_into(folder, options.build.resolve())
        if not options.compile_into and not confirm(folder):
            raise SystemExit(1)


if __name__ == "__main__":
    main()
