#!/usr/bin/env python3
"""CPU seconds to compile all candidates of eight types in five rocPRIM studies: by Shardtune, precompiling included, and
plainly, in rocPRIM's grouping. Fails unless each of Shardtune's kernels has the plain build's machine code. Needs no
GPU. Example:

  scripts/benchmark/compile_cost.py tune-gfx90a
"""

import argparse
import re
import resource
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from machine_code import kernels_of
from plain_build import ROOT, SOURCE_AXES, Name, Source, Study, build_modules, read_json, substitute

STUDIES = ("device_reduce", "device_scan", "device_transform", "device_select_flag", "device_merge")
SLOTS = r"^\w+ \w+=\S+( value_type=rocprim::empty_type)?$"


def cpu_seconds(work: Callable[[], object]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    work()
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def plain_sources(study: Study) -> list[Source]:
    """Of the candidates that Shardtune has compiled, whose values are read back from their text."""
    pattern = substitute(study.description["benchmark"], {"config": study.description["config"]})
    values = re.compile(re.sub(r"@(\w+)@", r"(?P<\1>.+?)", re.escape(pattern)))
    axes = [selector["name"] for selector in study.description["selectors"]] + SOURCE_AXES[study.name]
    grouped: dict[str, dict[Name, str]] = defaultdict(dict)
    for manifest in map(read_json, study.directory.glob("cache/*/*.json")):
        for benchmark in manifest["benchmarks"]:
            if (match := values.fullmatch(benchmark)) and "failure" not in manifest:
                grouped[str([match[axis] for axis in axes])][study.name, benchmark] = benchmark
    return [Source(study, benchmarks, study.workloads[:1]) for benchmarks in grouped.values()]


def compare_kernels(study: Study, plain_folder: Path) -> str:
    """Shardtune also builds the library's default, which the plain build lacks, and stand-ins for what it leaves out."""
    modules = list(study.directory.glob("cache/*/*.so"))
    ours = kernels_of(modules)
    plain = kernels_of(list(plain_folder.glob("*.so")))
    shared = ours.keys() & plain.keys()
    left_out = len(plain) - len(shared)
    if not shared or left_out != sum("left_out" in name for name in ours):
        raise SystemExit(f"{study.name}: {left_out} of {len(plain)} kernels are missing, and not all have a stand-in")
    # LLVM's output can depend on a source's other kernels, in a user's build too. So a batch with a kernel that differs
    # is built plainly as it stands.
    different = {name for name in shared if not ours[name] <= plain[name]}
    for module in modules:
        batch = kernels_of([module])
        if suspects := different & batch.keys():
            benchmarks = {(study.name, text): text for text in read_json(module.with_suffix(".json"))["benchmarks"]}
            again = kernels_of(build_modules([Source(study, benchmarks, study.workloads[:1])], plain_folder / "batch"))
            if wrong := [name for name in suspects if batch[name] != again[name]]:
                raise SystemExit(f"{study.name}: {len(wrong)} kernels differ from a plain build's, such as {wrong[0]}")
    return f"{len(shared)} kernels identical ({len(different)} only among the same neighbours), {left_out} left out"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("preset")
    parser.add_argument("--studies", nargs="+", choices=STUDIES, default=STUDIES)
    arguments = parser.parse_args()
    preset: str = arguments.preset
    run = partial(subprocess.run, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    totals = [0.0, 0.0]
    with tempfile.TemporaryDirectory() as scratch:
        build = Path(scratch, "build")
        for name in arguments.studies:
            settings = {
                "STRATEGY": "exhaustive",
                "STUDIES": f"^{name}$",
                "SLOTS": SLOTS,
                "CONFIGS_DIR": f"{scratch}/configs",
            }
            run(["cmake", "--preset", preset, "-B", build, *(f"-DSHARDTUNE_{k}={v}" for k, v in settings.items())])
            run(["cmake", "--build", build, "--target", "shardtune-fingerprints"])
            ours = cpu_seconds(partial(run, [build / "libexec/shardtune-build-step", "compile", build]))
            sources = plain_sources(Study(build, name))
            plain = cpu_seconds(partial(build_modules, sources, Path(scratch, name)))
            count = sum(len(source.benchmarks) for source in sources)
            costs = f"{ours / count:.3f} s each, plainly {plain / count:.3f}"
            kernels = compare_kernels(Study(build, name), Path(scratch, name))
            print(f"{name:20} {count:4} candidates: {costs}; {kernels}", flush=True)
            totals = [totals[0] + ours, totals[1] + plain]
    print(f"in all {totals[0]:.0f} s, plainly {totals[1]:.0f}: {totals[0] / totals[1]:.2f} of it")


if __name__ == "__main__":
    main()
