"""The built-in cases and the transfer matrix through the CuPy launcher, on the double of CuPy."""

from pathlib import Path

import pytest

from conformance.dtypes import SMALL_FLOATS
from conformance.specs import SPECS

DOUBLE = str(Path(__file__).with_name("cupy_double"))


@pytest.mark.parametrize("shard", ["1/40", pytest.param("1/1", marks=pytest.mark.slow)], ids=["sample", "whole"])
def test_the_cupy_launcher_passes_on_its_double(shell, shard):
    done = shell("refops", "run", "-b", "0", "--shard", shard, PYTHONPATH=DOUBLE)
    assert done.status == 0, done.output
    report = done.report()
    for result in report["results"]:
        assert result["verdict"] in ("fallback" if result["dtype"] in SMALL_FLOATS else "pass", "inconclusive")
    passed = {result["op"] for result in report["results"] if result["verdict"] == "pass"}
    assert len(passed & SPECS.keys()) >= len(SPECS) * (1 if shard == "1/1" else 0.75)
    assert "double" in str(report["backends"])


@pytest.mark.parametrize(
    "selection", [["--case", "transfers/*"], pytest.param([], marks=pytest.mark.slow)], ids=["routes", "with-copy"]
)
def test_every_route_passes_on_the_double(shell, selection):
    done = shell("refops", "run", "-b", "-1", "-b", "0", "-b", "cupy:1", "--op", "copy", *selection, PYTHONPATH=DOUBLE)
    assert done.status == 0, done.output
    assert len([route for route in done.report()["transfers"] if route["checked"]]) == 9
