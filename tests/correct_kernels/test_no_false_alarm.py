"""The kernels in this folder are right, so none may fail, and none may get through unchecked."""

import inspect
import runpy
from collections import Counter
from pathlib import Path

import pytest

import conformance

FILES = sorted(path for path in Path(__file__).parent.glob("*.py") if not path.name.startswith("test_"))


def kernels_in(path):
    names = runpy.run_path(str(path))
    return [name for name, item in names.items() if inspect.isfunction(item) and is_kernel(item, path)]


def is_kernel(function, path):
    return function.__code__.co_filename == str(path) and not function.__name__.startswith("_")


@pytest.fixture(scope="module")
def report():
    return conformance.run(backends=list(map(str, FILES)), in_process=True)


def test_there_are_at_least_twenty():
    assert sum(len(kernels_in(path)) for path in FILES) >= 20


def test_none_fails_or_disagrees_with_another(report):
    assert [(r.backend, r.case, r.check, r.reason) for r in report.results if r.verdict in ("fail", "crash")] == []
    assert report.exit_status == 0


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_passes_in_every_dtype_and_is_seldom_inconclusive(report, path):
    for kernel in kernels_in(path):
        op, direction = kernel.removesuffix("_backward"), "backward" if kernel.endswith("_backward") else "forward"
        results = [r for r in report.results if (r.backend, r.op, r.check) == (str(path), op, direction)]
        verdicts = Counter(r.verdict for r in results)
        assert {r.dtype for r in results if r.verdict == "pass"} >= {"float16", "bfloat16", "float32"}, kernel
        assert verdicts["pass"] > 4 * verdicts["inconclusive"], kernel
