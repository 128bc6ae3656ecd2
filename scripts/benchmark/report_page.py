#!/usr/bin/env python3
"""Times `shardtune report`, and Chromium opening its page, on made-up results as many as the rocPRIM suite's."""

import argparse
import json
import random
import re
import subprocess
import tempfile
import time
from pathlib import Path

STUDIES, SLOTS_PER_STUDY = 30, 25
RANGES = {"bs": [64, 128, 256], "ipt": list(range(1, 17))}
CANDIDATES = [{"bs": bs, "ipt": ipt} for bs in RANGES["bs"] for ipt in RANGES["ipt"]]
WORKLOADS = ["large", "small"]


def rows_of(study: str, slot: dict[str, int], rng: random.Random) -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    for candidate in CANDIDATES:
        row: dict[str, object] = {"study": study, "slot": slot, "parameters": candidate, "stage": "race"}
        if rng.random() < 0.05:
            message = f"error: {rng.random()} in " + "rocprim::detail::kernel<...> " * 40
            rows.append(row | {"cause": "compile_error", "error_message": message})
            continue
        for workload in WORKLOADS:
            rows.append(row | {"workload": workload, "samples": [rng.uniform(1e5, 5e5) for _ in range(4)]})
    return rows


def result_file(study: str, rng: random.Random) -> dict[str, object]:
    slots: list[dict[str, object]] = []
    rows: list[dict[str, object]] = []
    for number in range(SLOTS_PER_STUDY):
        slot = {"n": number}
        rows += rows_of(study, slot, rng)
        verdict = {
            "outcome": "replaced", "winner": rng.choice(CANDIDATES), "incumbent": CANDIDATES[0], "seconds": 1e-4,
            "gain": rng.uniform(1, 2), "noise": 0.01, "checked": True, "candidates": len(CANDIDATES), "failures": 0,
            "compiler": "none",
        }  # fmt: skip
        slots.append({
            "study": study, "slot": slot, "key": "", "target": {"architecture": "none", "model": "made up"},
            "device": "", "workloads": WORKLOADS, "verdict": verdict,
            "spent": {stage: rng.random() for stage in ("compiling", "choosing", "loading", "measuring", "waiting")},
        })  # fmt: skip
    parameters = [{"name": name, "values": values, "when": ""} for name, values in RANGES.items()]
    summary = {
        "format": "shardtune-results", "version": 1, "shard": 0, "shards": 1, "seconds": 1, "slots": slots,
        "studies": {study: {"parameters": parameters, "weights": [1, 0]}},
    }  # fmt: skip
    return {"shardtune": summary, "benchmarks": rows}


def seconds_to_open(page: Path, scratch: Path) -> float:
    """From the start of navigation until the page is laid out, by the browser's own clock."""
    stopwatch = "<script>document.body.offsetHeight; document.title = 'ms=' + performance.now()</script></body>"
    timed = scratch / "timed.html"
    timed.write_text(page.read_text().replace("</body>", stopwatch))
    browser = ["chromium", "--headless", "--no-sandbox", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND",
               f"--user-data-dir={scratch}/profile", "--dump-dom", timed.as_uri()]  # fmt: skip
    shown = subprocess.run(browser, check=True, capture_output=True, text=True).stdout
    milliseconds = re.search(r"<title>ms=([0-9.]+)", shown)
    if not milliseconds or "<b>compile_error</b>" not in shown:
        raise SystemExit("the page did not open")
    return float(milliseconds[1]) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shardtune", help="the tool, such as build/release/bin/shardtune")
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the report")
    arguments = parser.parse_args()
    rng = random.Random(1)
    with tempfile.TemporaryDirectory() as scratch:
        for number in range(STUDIES):
            Path(scratch, f"{number}.json").write_text(json.dumps(result_file(f"study_{number}", rng)))
        page = (arguments.keep or Path(scratch)).resolve() / "tuning-report.html"
        start = time.perf_counter()
        subprocess.run([arguments.shardtune, "report", scratch, "-o", page.parent], check=True, capture_output=True)
        writing = time.perf_counter() - start
        opening = [seconds_to_open(page, Path(scratch)) for _ in range(5)]
        slots = STUDIES * SLOTS_PER_STUDY
        print(f"{slots} slots, {slots * len(CANDIDATES)} candidates: a page of {page.stat().st_size / 1e6:.1f} MB")
        print(f"writing it: {writing:.2f} s")
        print(f"opening it in a new Chromium, five times: {min(opening):.2f} to {max(opening):.2f} s")


if __name__ == "__main__":
    main()
