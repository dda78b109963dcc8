"""`refops audit`, on a script and on a call that was saved."""

import shlex
import signal
import sys
from pathlib import Path

import pytest
import torch
from click.testing import CliRunner

import conformance
from benchmarks.audit.faults import tf32_operands
from benchmarks.audit.planting import Planted
from conformance.auditing import saved_calls
from conformance.auditing.calls import OpCall
from conformance.cli import main
from conformance.pytorch.flags import allowed_by_flags
from conformance.results.reading import read_report
from tests.conformance.auditing.models import data, failed, slightly_off
from tests.conformance.pytorch.flags import matmul_precision

SCRIPT = """
import sys, torch
from beside import model
assert __name__ == "__main__" and sys.argv[1:] == ["--steps", "1"]
model(torch.randn(4, 8)).sum().backward()
"""
BESIDE = "from torch import nn\nmodel = nn.Sequential(nn.Linear(8, 8), nn.Tanh())"


BACKEND = """
import torch
library = torch.library.Library("aten", "IMPL")
library.impl("sinh", lambda x: torch.expm1(x) * (1 + torch.exp(-x)) * {half}, "CPU")
"""


def unload(name):
    if library := getattr(sys.modules.pop(name, None), "library", None):
        library._destroy()


@pytest.fixture
def refops(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *arguments: None)  # the command would take over pytest's SIGTERM
    yield lambda *words: CliRunner().invoke(main, words, catch_exceptions=False)
    for name in ("beside", "backend"):
        unload(name)


def faulty(op):
    mode = Planted(op, slightly_off)
    mode.is_inside = True
    return mode


def test_a_script_fails_and_its_saved_call_fails_alone_and_is_not_green_without_the_kernel(refops, write_file):
    write_file("project/train.py", SCRIPT)
    write_file("project/beside.py", BESIDE)
    with faulty("tanh_backward"):
        done = refops("audit", "project/train.py", "--", "--steps", "1")
        report = read_report(Path("reports"))
        assert (done.exit_code, failed(report)) == (1, {("1", "aten.tanh_backward", "backward")})
        (rerun,) = (r.rerun for r in report.results if r.rerun)
        assert rerun in done.output
        assert refops(*shlex.split(rerun)[1:]).exit_code == 1
    assert failed(read_report(Path("reports/rerun"))) == failed(report)
    done = refops(*shlex.split(rerun)[1:3])
    assert (done.exit_code, "did not reproduce" in done.output, "PASSED" in done.output) == (2, True, False)
    assert read_report(Path("reports")) == report


@pytest.mark.parametrize(
    ("ending", "status", "said"),
    [
        ("raise SystemExit", 0, ""),
        ("raise SystemExit(3)", 1, "exited with 3"),
        ("1 / 0", 1, 'train.py", line 3'),
        ("raise KeyboardInterrupt", 1, ""),
    ],
)
def test_however_a_script_ends_what_was_judged_is_kept(refops, write_file, ending, status, said):
    write_file("train.py", f"import torch\ntorch.ones(3).exp()\n{ending}")
    done = refops("audit", "train.py")
    assert (done.exit_code, said in done.output) == (status, True)
    assert read_report(Path("reports")).counts() == {"pass": 2}


@pytest.mark.parametrize(
    ("words", "said"),
    [(["idle.py"], ""), (["absent.py"], "no such file"), (["idle.npz"], "damaged"), (["idle.npz", "x"], "one call")],
)
def test_judging_nothing_exits_with_2(refops, write_file, words, said):
    write_file("idle.py", "")
    write_file("idle.npz", "text")
    done = refops("audit", *words)
    assert (done.exit_code, said in done.output) == (2, True)


X = data(4, 6, dtype=torch.bfloat16)
aten = torch.ops.aten


@pytest.mark.parametrize(
    "call",
    [
        OpCall(aten.mm.default, (X.t(), X[:, :1].expand(4, 3)), {}),
        OpCall(aten.cat.default, ([X, X[::2], X[:0], X],), {}),
        OpCall(aten.masked_fill.Scalar, (X, X > 0, -torch.inf), {}),
        OpCall(aten.index.Tensor, (X, [None, torch.tensor(2)]), {}),
        OpCall(aten._to_copy.default, (X,), {"dtype": torch.half, "device": X.device, "layout": torch.strided}),
    ],
    ids=lambda call: call.op.__name__,
)
def test_a_saved_call_comes_back_with_its_strides(call, tmp_path):
    loaded, _ = saved_calls.load(saved_calls.save(tmp_path, call, {}))
    assert [x.stride() for x in loaded.tensors] == [x.stride() for x in call.tensors]
    torch.testing.assert_close(loaded.run(), call.run(), rtol=0, atol=0)


def test_a_saved_call_runs_under_the_flags_that_it_failed_under(refops):
    x = data(8, 8)
    with matmul_precision("tf32"), faulty("mm"), conformance.audit(out="reports") as audit:
        x @ x
    assert refops(*shlex.split(audit.report.results[0].rerun)[1:]).exit_code == 2
    assert read_report(Path("reports/rerun")).results[0].precision == "tf32"
    assert allowed_by_flags("mm", "cpu", torch.float32) == ()


@pytest.mark.filterwarnings("ignore:(?s).*Overriding a previously registered kernel")
@pytest.mark.parametrize("name", ["backend", "backend.py"])
def test_a_rerun_imports_the_backend_and_passes_once_that_is_mended(refops, write_file, name):
    write_file("backend.py", BACKEND.format(half=0.505))
    write_file("train.py", "import torch\ntorch.ones(3).sinh()")
    assert refops("audit", "train.py", "--import", name).exit_code == 1
    (rerun,) = (shlex.split(r.rerun)[1:] for r in read_report(Path("reports")).results if r.rerun)
    for half, status in ((0.505, 1), (0.5, 0)):
        unload("backend")
        write_file("backend.py", BACKEND.format(half=half))
        assert refops(*rerun).exit_code == status


@pytest.mark.parametrize(
    ("name", "said"), [("absent.py", "no such file"), ("absent", "No module"), ("sys.py", "rename")]
)
def test_a_backend_that_cannot_be_imported_is_refused(refops, write_file, name, said):
    write_file("sys.py", "")
    done = refops("audit", "sys.py", "--import", name)
    assert (done.exit_code, said in done.output) == (2, True)


def test_the_bits_that_failed_may_pass_at_a_declared_precision(refops):
    x = data(16, 64)
    mode = Planted("mm", tf32_operands)
    mode.is_inside = True
    with mode:
        with conformance.audit(out="reports") as audit:
            x @ x.T
        assert refops(*shlex.split(audit.report.results[0].rerun)[1:], "--precision", "tf32").exit_code == 0


def test_a_script_has_an_absolute_file_and_its_name_as_typed(refops, write_file):
    write_file("c.py", "import sys\nprint(sys.modules['__main__'].__file__, __file__, sys.argv[0])")
    assert f"{Path('c.py').absolute()} {Path('c.py').absolute()} c.py\n" in refops("audit", "c.py").output


def test_a_script_whose_modules_had_no_call_judged_is_not_green(refops, write_file):
    write_file("run.py", "import torch\ntorch.nn.Dropout(0.0)(torch.ones(2))\ntorch.nn.RReLU()(torch.ones(2))")
    done = refops("audit", "run.py")
    assert (done.exit_code, "no call inside it" in done.output) == (2, True)
