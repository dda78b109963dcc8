"""A failure's inputs in a file, and the rerun from that."""

import numpy as np
import pytest
import torch
from torch import nn

from conformance import UsageError, check
from conformance.results.reading import read_report
from tests.conformance.candidates.kernels import Forgetful, verdicts


def test_a_failure_saves_its_inputs_for_a_rerun(tmp_path):
    x, reference = torch.rand(4, 9).bfloat16(), nn.LayerNorm(9).bfloat16()
    report = check(Forgetful(9).bfloat16(), reference, x, out=tmp_path)
    assert read_report(tmp_path) == report
    (file,) = (tmp_path / "failures").iterdir()
    assert str(file) in next(r.rerun for r in report.results if r.failure)
    again = check(Forgetful(9).bfloat16(), reference, torch.rand(4, 9).bfloat16(), inputs=file, out=tmp_path)
    assert [r.failure.seen for r in again.results] == [r.failure.seen for r in report.results if r.failure]
    assert verdicts(check(reference, reference, x, inputs=file)) == {"parameters": "pass"}
    with pytest.raises(UsageError, match=r"does not fit: its input input is bfloat16 \(4, 9\)"):
        check(reference, reference, x[:2], inputs=file)


def test_a_later_run_removes_saved_inputs_unless_they_were_renamed(tmp_path):
    check(torch.clone, torch.relu, torch.rand(4, 9), out=tmp_path)
    next((tmp_path / "failures").iterdir()).rename(tmp_path / "failures/kept.npz")
    np.savez(tmp_path / "failures/mine.npz", x=1)
    check(torch.relu, torch.relu, torch.rand(4, 9), out=tmp_path)
    assert {file.name for file in (tmp_path / "failures").iterdir()} == {"kept.npz", "mine.npz"}
