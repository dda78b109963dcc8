"""A formula is reused only for a call that has the same one."""

import torch

import conformance
from conformance.auditing import formulas
from tests.conformance.auditing.models import data, verdicts
from tests.conformance.pytorch.flags import matmul_precision


def test_calls_of_the_same_form_share_a_recording(monkeypatch):
    recorded, record = [], formulas.record
    monkeypatch.setattr(formulas, "record", lambda *args: recorded.append(1) or record(*args))
    x = data()
    with conformance.audit() as audit:
        x.tanh().tanh().tanh()
    assert (audit.report.counts(), recorded) == ({"pass": 3}, [1])


def test_calls_that_differ_in_anything_but_float_values_do_not():
    x, y, holed = data(4, 4), data(4, 4) + 1, data(4, 4).fill_diagonal_(-torch.inf)
    with conformance.audit() as audit:
        x * x, x * y, x * x.view(4, 4), x * x.t(), x[:3] * x[1:], x[:3] * y[1:]
        x + 1, x + 2, torch.add(x, 1, alpha=3), 1 / (x * 0.0), 1 / (x * -0.0)
        x[torch.tensor([0, 1])], x[torch.tensor([2, 3])], x.softmax(0), holed.softmax(0), x.softmax(1)
    assert verdicts(audit.report) == {"pass"}


def test_torchs_flags_set_the_precision_of_each_call():
    x = data(8, 8)
    with conformance.audit() as audit:
        x @ x
        with matmul_precision("tf32"):
            x @ x
    assert [r.precision for r in audit.report.results] == ["fused", "tf32"]
