#!/usr/bin/env python3
"""Times the first configure of projects with large matrices, beside that of an empty project. Example:

scripts/benchmark/configure.py ~/.local
"""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path


def studies(count: int, ipt: int) -> str:
    return "".join(
        f'shardtune_add_study(study_{number} SOURCE kernel.hpp BENCHMARK "run<@T@, @bs@, @ipt@>"\n'
        "  SELECT T TYPES double float int64_t int short int8_t __int128_t\n"
        f'  PARAMETER bs 64 128 256 512 1024 PARAMETER ipt RANGE 1 {ipt} REQUIRE "bs * ipt < 65536")\n'
        for number in range(count)
    )


def matrix(values: int) -> str:
    lists = '"a b c d e f g" "1 2 3 4 5" "' + " ".join(map(str, range(values))) + '"'
    return (
        "add_library(cases OBJECT)\n"
        f"shardtune_add_matrix(TARGET cases INPUT case.cpp.in OUTPUT_PATTERN @A@_@B@_@C@ NAMES A B C LISTS {lists})\n"
    )


CASES = {
    "an empty project": "",
    "1 study, 35,000 candidates": studies(1, 1000),
    "32 studies, 35,840 candidates": studies(32, 32),
    "32 studies, 358,400 candidates": studies(32, 320),
    "a matrix of 3,500 sources": matrix(100),
}


def configure_seconds(code: str, prefix: Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernel.hpp").touch()
        Path(folder, "case.cpp.in").write_text("// @A@ @B@ @C@\n")
        package = "find_package(Shardtune REQUIRED)\n" if code else ""
        Path(folder, "CMakeLists.txt").write_text(
            f"cmake_minimum_required(VERSION 3.25)\nproject(Large CXX)\n{package}{code}"
        )
        command = ["cmake", "-B", "build", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=Release", f"-DCMAKE_PREFIX_PATH={prefix}"]
        started = time.monotonic()
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return time.monotonic() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("prefix", type=Path, help="where Shardtune is installed")
    prefix: Path = parser.parse_args().prefix.resolve()
    rounds = [{name: configure_seconds(code, prefix) for name, code in CASES.items()} for _ in range(5)]
    best = {name: min(times[name] for times in rounds) for name in CASES}
    for name, seconds in best.items():
        print(f"{seconds:5.2f} s  (+{seconds - best['an empty project']:.2f})  {name}")


if __name__ == "__main__":
    main()
