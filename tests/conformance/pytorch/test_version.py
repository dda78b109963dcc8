"""Each way in says which torch it needs. `tests/test_packaging.py` has the same for an environment with none."""

import pytest
import torch
from click.testing import CliRunner

import conformance
from conformance.cli import main
from conformance.pytorch.version import OLDEST, require_torch


@pytest.fixture
def old_torch(monkeypatch):
    monkeypatch.setattr(torch, "__version__", "2.7.1+cpu")


@pytest.mark.usefixtures("old_torch")
@pytest.mark.parametrize(
    "call",
    [
        lambda: conformance.check(torch.relu, torch.relu, torch.ones(3)),
        lambda: conformance.from_torch(torch.relu),
        conformance.audit,
    ],
)
def test_an_older_torch_is_refused_with_the_one_to_install(call):
    with pytest.raises(conformance.UsageError, match=rf"this is 2\.7\.1\+cpu; .* -m pip install 'torch>={OLDEST},<3'"):
        call()


@pytest.mark.usefixtures("old_torch")
@pytest.mark.parametrize("words", [["audit", __file__], ["check", __file__, __file__, "--in-process"]])
def test_the_commands_refuse_it_too(words, tmp_path):
    done = CliRunner().invoke(main, [*words, "--out", str(tmp_path)])
    assert (done.exit_code, f"needs torch {OLDEST} or newer" in done.output) == (2, True)


@pytest.mark.usefixtures("old_torch")
def test_a_torch_kernel_is_checked_against_an_op_all_the_same():
    assert conformance.check(torch.relu, "relu", torch.ones(3)).exit_status == 0


@pytest.mark.parametrize("version", ["2.8.0", "2.8.0a0+34c6371d24.nv25.08", "2.10.0.dev20251001+cu128"])
def test_builds_of_an_admitted_release_are_taken(version, monkeypatch):
    monkeypatch.setattr(torch, "__version__", version)
    require_torch("a test")
