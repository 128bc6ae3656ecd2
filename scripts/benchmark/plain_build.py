"""Builds a GPU study's benchmarks plainly, with the compile command of a tuned build tree, and times them with
plain_timer/, which shares no timing code with Shardtune."""

import json
import os
import re
import statistics
import subprocess
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Values = dict[str, Any]
Name = tuple[str, str]
ROOT = Path(__file__).resolve().parents[2]
TIMER_SOURCE = Path(__file__).resolve().with_name("plain_timer") / "main.cpp"
# Each with its number of arguments, itself included.
DEPFILE_OPTIONS = {"-MD": 1, "-MT": 2, "-MF": 2}
# Between a slot's name and that of a workload that is in no mean.
UNSCORED = "unscored"

# The parameters that rocPRIM's CMake spreads over sources; its templates expand the others within one.
SOURCE_AXES = {
    "device_merge": ["bs"],
    "device_reduce": ["bs", "ipt"],
    "device_reduce_by_key": ["bs"],
    "device_scan": ["method"],
    "device_select_flag": ["bs"],
    "device_transform": ["bs"],
}


def read_json(path: Path) -> Any:
    return json.loads(path.read_text())


def slot_results(build: Path) -> list[Values]:
    return [slot for file in sorted(build.glob("results/*.json")) for slot in read_json(file)["shardtune"]["slots"]]


def working_rows(build: Path) -> list[Values]:
    """The result rows of the candidates that did not fail, other than the library's default."""
    rows = (row for file in build.glob("results/*.json") for row in read_json(file)["benchmarks"])
    return [row for row in rows if row["parameters"] and not row.get("error_occurred")]


def substitute(pattern: str, values: Values) -> str:
    def spell(match: re.Match[str]) -> str:
        value = values.get(match[1], match[0])
        return value if isinstance(value, str) else json.dumps(value)

    return re.sub(r"@(\w+)@", spell, pattern)


class Study:
    def __init__(self, build: Path, name: str) -> None:
        self.name = name
        self.directory = build / "shardtune-studies" / name
        self.description = read_json(self.directory / "study.json")
        self.recipe = read_json(self.directory / "recipe.json")
        self.cost: float = self.description.get("cost", 1)
        self.workloads: list[Values] = [each for each in self.description["workloads"] if each["weight"] > 0]

    def benchmark(self, slot: Values, candidate: Values) -> str:
        """An empty candidate is the library's default, which is also what a follower's @after@ gets."""
        default = self.description["default_config"]
        config = self.description["config"] if candidate else default
        return substitute(
            substitute(self.description["benchmark"], {"config": config, "after": default}), slot | candidate
        )

    def command(self, step: str, replacements: dict[str, list[str]], dropped: dict[str, int]) -> list[str]:
        """The recorded command with some arguments replaced, and some options and their values dropped."""
        arguments: list[str] = []
        skip = 0
        for argument in self.recipe[step]["arguments"]:
            skip = skip or dropped.get(argument, 0)
            arguments += [] if skip else replacements.get(argument, [argument])
            skip = max(skip - 1, 0)
        return arguments

    def run(self, step: str, replacements: dict[str, list[str]], dropped: dict[str, int]) -> None:
        subprocess.run(self.command(step, replacements, dropped), cwd=self.recipe[step]["directory"], check=True)

    def value_of(self, step: str, option: str) -> str:
        arguments: list[str] = self.recipe[step]["arguments"]
        return arguments[arguments.index(option) + 1]

    def build(self, source: Path, output: Path, *, program: bool = False, optimise_host: bool = True) -> Path:
        probe_object, built = self.value_of("compile", "-o"), f"{output}.o"
        dropped = DEPFILE_OPTIONS | ({"-Xarch_host": 2} if optimise_host else {})
        self.run("compile", {self.value_of("compile", "-c"): [str(source)], probe_object: [built]}, dropped)
        link = {probe_object: [built], self.value_of("link", "-o"): [str(output)]}
        link |= {argument: [] for argument in self.recipe["link"]["arguments"] if "libshardtune_runtime" in argument}
        self.run("link", link | ({"-shared": ["-rdynamic", "-ldl"]} if program else {}), {})
        return output


@dataclass
class Source:
    """One translation unit: benchmarks by slot and variant, each run on the given workloads."""

    study: Study
    benchmarks: dict[Name, str]
    workloads: list[Values]
    first_includes: tuple[Path, ...] = ()

    def text(self) -> str:
        lines = [f'#include "{header}"' for header in (*self.first_includes, self.study.directory / "probe.cpp")]
        lines.append(
            "SHARDTUNE_EXPORT bool add_benchmark(const char*, void (*)(benchmark::State&), std::initializer_list<std::int64_t>);"
        )
        lines.append("static const bool added = [] {")
        for (slot, variant), benchmark in self.benchmarks.items():
            for workload in self.workloads:
                arguments = ", ".join(map(str, workload["arguments"]))
                apart = "" if workload["weight"] > 0 else f" {UNSCORED} {workload['name']}"
                name = json.dumps(f"{slot}{apart}|{workload['name']}|{variant}|")
                lines.append(f"  add_benchmark({name}, {benchmark}, {{{arguments}}});")
        return "\n".join([*lines, "  return true;", "}();", ""])


def build_modules(sources: list[Source], folder: Path, *, optimise_host: bool = True) -> list[Path]:
    """A module for each source that compiles, built on all cores."""
    folder.mkdir(parents=True, exist_ok=True)

    def build(number: int) -> Path | None:
        path = folder / f"{number}.cpp"
        path.write_text(sources[number].text())
        try:
            return sources[number].study.build(path, folder / f"{number}.so", optimise_host=optimise_host)
        except subprocess.CalledProcessError:
            return None

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return [module for module in pool.map(build, range(len(sources))) if module]


def build_all(sources: list[Source], folder: Path, *, optimise_host: bool = True) -> tuple[Path, list[Path]]:
    """The timer, and the modules."""
    folder.mkdir(parents=True)
    with ThreadPoolExecutor(1) as aside:
        timer = aside.submit(sources[0].study.build, TIMER_SOURCE, folder / "timer", program=True)
        modules = build_modules(sources, folder, optimise_host=optimise_host)
    return timer.result(), modules


def run_timer(timer: Path, modules: list[Path], options: list[str], timeout: float | None = None) -> dict[Name, float]:
    """Each benchmark's median time on each workload, in their geometric mean."""
    command = [str(timer), "--benchmark_format=json", *options, *map(str, modules)]
    rows = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE, timeout=timeout).stdout)["benchmarks"]
    samples: dict[Name, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        slot, workload, variant, _ = row["name"].split("|")
        samples[slot, variant][workload].append(row["real_time"])
    return {name: statistics.geometric_mean(map(statistics.median, each.values())) for name, each in samples.items()}


def time_in_turns(timer: Path, modules: list[Path], slots: list[str]) -> dict[Name, float]:
    only = "^(" + "|".join(slots) + ")[|]"
    return run_timer(timer, modules, ["--turns", f"--benchmark_filter={only}"]) if slots else {}


def slot_name(result: Values) -> str:
    return " ".join([result["study"], *(f"{selector}={value}" for selector, value in result["slot"].items())])
