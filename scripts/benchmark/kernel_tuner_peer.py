"""Has Kernel Tuner tune a build tree's slots as rocPRIM has it do: by dual annealing, with one compile for each
candidate. It gets the same benchmarks and flags, and only the candidates that are known to work."""

import ctypes
import fcntl
import importlib
import os
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from plain_build import DEPFILE_OPTIONS, TIMER_SOURCE, Study, Values, slot_name, slot_results, working_rows


@dataclass
class Outcome:
    winner: Values
    candidates: int
    seconds: float


def source_of(study: Study, slot: Values, candidate: Values) -> str:
    benchmark = study.benchmark(slot, candidate)
    times = " * ".join(
        f"seconds_of({benchmark}, {{{', '.join(map(str, workload['arguments']))}}})" for workload in study.workloads
    )
    return f"""#include <cmath>
#include "{study.directory / "probe.cpp"}"
// Kernel Tuner compiles a source for the GPU if it says __global__.
SHARDTUNE_EXPORT double seconds_of(void (*)(benchmark::State&), std::initializer_list<std::int64_t>);
extern "C" SHARDTUNE_EXPORT float milliseconds() {{ return 1e3 * std::pow({times}, 1.0 / {len(study.workloads)}); }}
"""


def tune_slot(study: Study, slot: Values, candidates: list[Values], seconds: float, timer: Path) -> Outcome:
    kernel_tuner = importlib.import_module("kernel_tuner")
    os.chdir(timer.parent)
    ctypes.CDLL(str(timer), ctypes.RTLD_GLOBAL)
    values = {name: sorted({candidate[name] for candidate in candidates}) for name in candidates[0]}

    def is_listed(candidate: Values) -> bool:
        return {name: candidate[name] for name in values} in candidates

    with timer.open() as lock:
        turns: dict[str, Callable[[object], object]] = {
            "before_start": lambda _: fcntl.flock(lock, fcntl.LOCK_EX),
            "after_finish": lambda _: fcntl.flock(lock, fcntl.LOCK_UN),
            "get_results": lambda _: {},
        }
        compiler, *options = study.command("compile", {}, DEPFILE_OPTIONS | {"-x": 2, "-c": 2, "-o": 2})
        started = time.monotonic()
        results, _ = kernel_tuner.tune_kernel(
            "milliseconds",
            lambda candidate: source_of(study, slot, candidate),
            1,
            [],
            values,
            restrictions=is_listed,
            defines={},
            lang="C",
            compiler=compiler,
            # A module's inputs outlive it.
            compiler_options=[*options, "-Qunused-arguments", "-Wl,-z,nodelete"],
            strategy="dual_annealing",
            strategy_options={"time_limit": seconds},
            observers=[type("Turns", (kernel_tuner.observers.BenchmarkObserver,), turns)()],
            quiet=True,
        )
    timed = {tuple(result[name] for name in values): result["time"] for result in results if "times" in result}
    return Outcome(dict(zip(values, min(timed, key=timed.__getitem__))), len(timed), time.monotonic() - started)


def tune(build: Path, seconds: float, folder: Path) -> list[Outcome]:
    """An outcome for each slot. They share `seconds` equally, but run side by side and take turns on the device.
    Half the cores stay idle, so that no slot's compiler is slowed by another's."""
    importlib.import_module("kernel_tuner")
    results = slot_results(build)
    working: dict[str, list[Values]] = {slot_name(result): [] for result in results}
    for row in working_rows(build):
        working[slot_name(row)].append(row["parameters"])
    folder.mkdir()
    timer = Study(build, results[0]["study"]).build(TIMER_SOURCE, folder / "timer.so")
    with ProcessPoolExecutor(max(len(os.sched_getaffinity(0)) // 2, 1)) as pool:
        runs = [
            pool.submit(
                tune_slot,
                Study(build, result["study"]),
                result["slot"],
                working[slot_name(result)],
                seconds / len(results),
                timer,
            )
            for result in results
        ]
        return [run.result() for run in runs]
