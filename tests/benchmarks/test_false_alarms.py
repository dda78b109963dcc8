from dataclasses import replace

import pytest

from benchmarks.false_alarms import __main__ as benchmark
from benchmarks.false_alarms.judging import Trial
from benchmarks.false_alarms.problems import Kernel

LINEAR = next(problem for problem in benchmark.PROBLEMS if problem.name == "linear")


def off_by(factor, *, from_length=0):
    def linear(x, W, b):
        return (x @ W.T + b) * (factor if x.shape[-1] >= from_length else 1)

    return replace(LINEAR, kernels=[Kernel("off", linear)])


@pytest.mark.parametrize("only", ["linear/normal/*", "attention*/normal/*", "torch_mlp*/relu/128/*"])
def test_a_slice_raises_no_alarm(only, capsys):
    assert benchmark.main([only]) == 0
    assert " 0  fails both bounds" in capsys.readouterr().out


def test_an_error_that_only_the_probable_bound_sees_is_listed(monkeypatch, capsys):
    """The kernel is right in short sums, where the benchmark would take its error for a bug and stop."""
    monkeypatch.setattr(benchmark, "PROBLEMS", [off_by(1.0003, from_length=4096)])
    assert benchmark.main(["linear/normal/4096/*"]) == 1
    assert "false alarm: linear/normal/4096/float32/off" in capsys.readouterr().out


def test_an_error_that_both_bounds_see_is_counted_apart():
    (check,) = Trial(off_by(1.1), "normal", 32, "float32").checks()
    assert check.outcome == "fails both bounds"


def test_a_kernel_with_a_bug_stops_the_benchmark(monkeypatch):
    monkeypatch.setattr(benchmark, "PROBLEMS", [off_by(1.1)])
    with pytest.raises(AssertionError, match="linear/normal/32/float32/off"):
        benchmark.main([])
