"""Copies a conda-forge package into a folder, for machines that have no conda."""

import argparse
import asyncio
import shutil
import subprocess
import tempfile
from pathlib import Path

import rattler


async def install(prefix: str, spec: str, with_dependencies: bool) -> None:
    records = await rattler.solve(["conda-forge"], [spec], virtual_packages=rattler.VirtualPackage.detect())
    name = spec.partition("=")[0]
    wanted = [record for record in records if with_dependencies or record.name.normalized == name]
    await rattler.install(wanted, prefix, show_progress=False)


def unpack(prefix: Path, spec: str, with_dependencies: bool) -> None:
    # Installing straight into the prefix would remove what earlier calls left there.
    with tempfile.TemporaryDirectory() as staging:
        asyncio.run(install(staging, spec, with_dependencies))
        shutil.rmtree(Path(staging, "conda-meta"))
        prefix.mkdir(parents=True, exist_ok=True)
        subprocess.run(["cp", "-af", f"{staging}/.", prefix], check=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", type=Path)
    parser.add_argument("--no-dependencies", action="store_true")
    parser.add_argument("spec")
    arguments = parser.parse_args()
    unpack(arguments.prefix, arguments.spec, not arguments.no_dependencies)
