#!/usr/bin/env python3
"""Times Shardtune, from `cmake --preset` to the headers in a new build tree, beside rocPRIM's protocol on the
same candidates. Then times the winners again, to see how far `guided` is from `exhaustive`, and retunes.

Needs a GPU. Example:

  scripts/benchmark/upstream_protocol.py tune-rocprim-sm90 --slots '^device_scan value_type=int$'
"""

import argparse
import importlib.util
import json
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import kernel_tuner_peer
from plain_build import (
    ROOT,
    SOURCE_AXES,
    Name,
    Source,
    Study,
    Values,
    build_all,
    run_timer,
    slot_name,
    slot_results,
    time_in_turns,
    working_rows,
)

PEER_ALLOWANCE = 10


def tune(preset: str, strategy: str, slots: str, build: Path) -> float:
    settings = {
        "STRATEGY": strategy,
        "STUDIES": f"^({'|'.join(study for study in SOURCE_AXES if f'{study} ' in slots)})$",
        "SLOTS": slots,
        "CONFIGS_DIR": f"{build}/configs",
    }
    steps = {
        "configure": [
            "cmake",
            "--preset",
            preset,
            "-B",
            str(build),
            *(f"-DSHARDTUNE_{k}={v}" for k, v in settings.items()),
        ],
        "build": ["cmake", "--build", str(build)],
        "ctest": ["ctest", "--test-dir", str(build), "--output-on-failure"],
        "regenerate": ["cmake", "--build", str(build), "--target", "regenerate-configs"],
    }
    seconds: dict[str, float] = {}
    for name, command in steps.items():
        started = time.monotonic()
        done = subprocess.run(
            command, cwd=ROOT, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False
        )
        if done.returncode != 0:
            raise SystemExit(f"{name} failed:\n{done.stdout}")
        seconds[name] = time.monotonic() - started
    results = slot_results(build)
    candidates = sum(slot["verdict"]["candidates"] for slot in results)
    parts = ", ".join(f"{name} {value:.1f}" for name, value in seconds.items())
    print(f"{strategy}: {sum(seconds.values()):.1f} s for {candidates} candidates ({parts})")
    spent = ", ".join(f"{work} {sum(slot['spent'][work] for slot in results):.1f}" for work in results[0]["spent"])
    print(f"  summed over its {len(results)} slots: {spent}", flush=True)
    return sum(seconds.values())


def retune(build: Path) -> None:
    before = {path: path.read_bytes() for path in build.glob("configs/*")}
    shutil.rmtree(build / "results")
    subprocess.run(["ctest", "--test-dir", str(build)], check=True, capture_output=True)
    subprocess.run(["cmake", "--build", str(build), "--target", "regenerate-configs"], check=True, capture_output=True)
    changed = sorted(path.name for path, content in before.items() if path.read_bytes() != content)
    print(f"measuring everything again changed {len(changed)} of {len(before)} files in configs/", *changed, flush=True)


def upstream(build: Path, folder: Path, deadline: float | None) -> float:
    """Leaves out the candidates that failed, and all workloads but the first: both favour this baseline."""
    studies = {name: Study(build, name) for name in {slot["study"] for slot in slot_results(build)}}
    grouped: dict[tuple[str, str], dict[Name, str]] = defaultdict(dict)
    for row in working_rows(build):
        benchmark = studies[row["study"]].benchmark(row["slot"], row["parameters"])
        source = json.dumps([row["slot"], [row["parameters"][axis] for axis in SOURCE_AXES[row["study"]]]])
        grouped[row["study"], source][slot_name(row), benchmark] = benchmark
    sources = [
        Source(studies[name], benchmarks, studies[name].workloads[:1]) for (name, _), benchmarks in grouped.items()
    ]
    started = time.monotonic()
    timer, modules = build_all(sources, folder)
    built = time.monotonic()
    limit = None if deadline is None else deadline - built
    try:
        outcome = f"for {len(run_timer(timer, modules, ['--fresh-input'], limit))} candidates"
    except subprocess.TimeoutExpired as stopped:
        finished, total = (stopped.stdout or b"").count(b'"run_name"'), sum(map(len, grouped.values()))
        outcome = f"for ONLY {finished} of {total} candidates, so the ratios are lower bounds"
    ended = time.monotonic()
    print(f"upstream: {ended - started:.1f} s {outcome} (build {built - started:.1f}, run {ended - built:.1f})")
    return ended - started


def compare_winners(build: Path, winners: dict[str, list[Values]], folder: Path) -> None:
    sources: list[Source] = []
    slots: list[str] = []
    for index, result in enumerate(slot_results(build)):
        study = Study(build, result["study"])
        slots.append(slot_name(result))
        each = {(slots[-1], tuner): study.benchmark(result["slot"], found[index]) for tuner, found in winners.items()}
        sources.append(Source(study, each, study.workloads))
    times = time_in_turns(*build_all(sources, folder), slots)
    for tuner in sorted(winners.keys() - {"exhaustive"}):
        ratios = {slot: times[slot, tuner] / times[slot, "exhaustive"] for slot in slots}
        mean, worst = statistics.geometric_mean(ratios.values()), max(ratios, key=ratios.__getitem__)
        print(
            f"{tuner} winners over exhaustive ones: {mean:.3f} in the mean, {ratios[worst]:.3f} at worst, for {worst}",
            flush=True,
        )


def kernel_tuner_winners(build: Path, guided_seconds: float, folder: Path) -> list[Values]:
    outcomes = kernel_tuner_peer.tune(build, PEER_ALLOWANCE * guided_seconds, folder)
    seconds = sum(outcome.seconds for outcome in outcomes)
    candidates = sum(outcome.candidates for outcome in outcomes)
    print(f"Kernel Tuner: {seconds:.1f} s for {candidates} candidates, {seconds / guided_seconds:.1f}x guided's time")
    return [outcome.winner for outcome in outcomes]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("preset")
    parser.add_argument(
        "--slots",
        required=True,
        help="SHARDTUNE_SLOTS, with a space after each study's name: " + ", ".join(SOURCE_AXES),
    )
    parser.add_argument(
        "--no-baseline", action="store_true", help="skip rocPRIM's protocol, which takes over a second a candidate"
    )
    parser.add_argument(
        "--limit", type=float, metavar="SECONDS", help="stop that protocol this long after the script began"
    )
    parser.add_argument(
        "--kernel-tuner",
        action="store_true",
        help=f"also give Kernel Tuner {PEER_ALLOWANCE} times guided's time; needs `pip install kernel-tuner`",
    )
    arguments = parser.parse_args()
    if arguments.kernel_tuner and not importlib.util.find_spec("kernel_tuner"):
        parser.error("--kernel-tuner needs `pip install kernel-tuner`")
    deadline = None if arguments.limit is None else time.monotonic() + arguments.limit
    with tempfile.TemporaryDirectory() as scratch:
        builds = {strategy: Path(scratch, strategy) for strategy in ("exhaustive", "guided")}
        ours = {
            strategy: tune(arguments.preset, strategy, arguments.slots, build) for strategy, build in builds.items()
        }
        winners = {name: [slot["verdict"]["winner"] for slot in slot_results(build)] for name, build in builds.items()}
        if arguments.kernel_tuner:
            winners["Kernel Tuner"] = kernel_tuner_winners(builds["exhaustive"], ours["guided"], Path(scratch, "peer"))
        compare_winners(builds["exhaustive"], winners, Path(scratch, "winners"))
        if not arguments.no_baseline:
            baseline = upstream(builds["exhaustive"], Path(scratch, "upstream"), deadline)
            print(", ".join(f"{strategy} is {baseline / seconds:.1f}x as fast" for strategy, seconds in ours.items()))
        retune(builds["exhaustive"])


if __name__ == "__main__":
    main()
