"""The built-in cases and the transfer matrix through the CuPy launcher, on the double of CuPy."""

from pathlib import Path


def test_the_cupy_launcher_passes_on_its_double(shell):
    double = str(Path(__file__).with_name("cupy_double"))
    cases = shell("refops", "run", "-b", "0", PYTHONPATH=double)
    assert cases.status == 0, cases.output
    assert {result["verdict"] for result in cases.report()["results"]} <= {"pass", "inconclusive"}
    assert "double" in str(cases.report()["backends"])
    routes = shell("refops", "run", "-b", "-1", "-b", "0", "-b", "cupy:1", "--op", "copy", PYTHONPATH=double)
    assert routes.status == 0, routes.output
    assert len(routes.report()["transfers"]) == 9
