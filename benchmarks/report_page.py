"""How long a report of 100,000 results takes to write, and its page to open and to filter in Chromium."""

import itertools
import random
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright

from conformance.reporting.files import write_report
from conformance.results.model import BackendInfo, ErrorMap, Report, Result

BACKENDS = ("@numpy", "@intel64", "@opencl:0", "@cupy:0", "mine.py")
DTYPES = ("float16", "bfloat16", "float32", "float64")
PAINTED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def large_report() -> Report:
    """A tenth of the results fail, each with a reason of its own."""
    draw, results = random.Random(0), []
    error_map = ErrorMap("y", (12, 24), 12, (0, 1), ("0" * 23 + "9",) * 12)
    points = itertools.product(range(50), DTYPES, range(50), ("forward", "backward"), BACKENDS)
    for op, dtype, size, check, backend in points:
        names = (f"op_{op}/channel-tails[C={size},dtype={dtype}]", f"op_{op}", dtype, check, backend)
        if draw.random() < 0.1:
            reason = f"y[0,23] = {draw.random():.6g}, expected 2.41 ± 0.00012 (4,100 x the allowed error)"
            results.append(Result(*names, "fail", 4100.0, reason, error_map=error_map))
        else:
            results.append(Result(*names, "pass", draw.random(), kernels=(f"{backend}.op_{op}",)))
    return Report(tuple(results), seed=0, complete=True, backends=tuple(BackendInfo(name, {}) for name in BACKENDS))


def main() -> None:
    report = large_report()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        start = time.process_time()
        page_file = write_report(report, Path(folder)).with_suffix(".html")
        print(f"{len(report.results):,} results written in {time.process_time() - start:.1f} s of processor time")
        for file in sorted(Path(folder).iterdir()):
            print(f"{file.name}: {file.stat().st_size / 1e6:.2f} MB")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        times = defaultdict(list)
        for _ in range(5):
            page = browser.new_page()
            tools = page.context.new_cdp_session(page)
            tools.send("Performance.enable")
            start = time.perf_counter()
            page.goto(page_file.as_uri())
            page.evaluate(PAINTED)
            times["opening"].append(time.perf_counter() - start)
            metrics = {metric["name"]: metric["value"] for metric in tools.send("Performance.getMetrics")["metrics"]}
            times["opening, in the page's processor time"].append(metrics["ProcessTime"])
            start = time.perf_counter()
            page.select_option("[name=dtype]", "float32")
            page.evaluate(PAINTED)
            times["filtering"].append(time.perf_counter() - start)
            page.close()
    for what, each in times.items():
        print(f"{what}: {statistics.median(each):.2f} s (median of {len(each)}; the slowest {max(each):.2f} s)")


if __name__ == "__main__":
    main()
