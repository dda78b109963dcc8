"""`from_torch` as a formula like any other."""

import copy

import numpy as np
import pytest
import torch
import torch.nn.functional as F
from torch import nn

import conformance
from conformance.errors import UsageError


@pytest.fixture
def x():
    torch.manual_seed(0)
    return torch.randn(6, 8)


def test_on_plain_arrays_it_gives_float64_values(x):
    y = conformance.from_torch(lambda x: x.softmax(-1))(x.numpy())
    assert (type(y), y.dtype) == (np.ndarray, np.float64)
    np.testing.assert_allclose(y, x.double().softmax(-1), rtol=1e-14)


def test_attributes_absent_inputs_and_inputs_by_name_reach_the_reference(x):
    def norm(x, weight=None, bias=None, *, eps, dim=-1):
        return F.layer_norm(x, x.shape[dim:], weight, bias, eps)

    formula, y = conformance.from_torch(norm), norm(x, None, x[0], eps=0.1)
    conformance.assert_conforms(formula, y, x, None, x[0], eps=0.1)
    conformance.assert_conforms(formula, y, x, bias=x[0], eps=0.1)
    with pytest.raises(AssertionError, match="norm does not conform"):
        conformance.assert_conforms(formula, y, x, None, x[0], eps=0.2)


def test_a_python_number_among_the_inputs_stays_a_number(x):
    def reference(x, dim, scale):
        return (x * scale).cumsum(dim)

    conformance.assert_conforms(conformance.from_torch(reference), reference(x, 1, 0.3), x, 1, 0.3)
    conformance.assert_conforms(conformance.from_torch(torch.softmax), x.softmax(0), x, 0)
    conformance.assert_conforms(conformance.from_torch(F.layer_norm), F.layer_norm(x, (8,)), x, (8,))
    gradient = torch.autograd.grad(F.elu(x.requires_grad_(), 0.3), x, x)
    elu = conformance.from_torch(lambda x, alpha: F.elu(x, alpha))
    conformance.assert_conforms(elu, gradient, x, 0.3, grad_outputs=x)
    half = x.bfloat16()
    conformance.assert_conforms(conformance.from_torch(reference), reference(half, 1, 0.3), half, 1, 0.3)


def test_a_closure_is_read_when_the_formula_is_used(x):
    scale = torch.ones(8)
    formula = conformance.from_torch(lambda x: x * scale)
    scale.mul_(3)
    assert conformance.judge(formula, x * 3, x)


def test_the_reference_sees_the_strides_of_the_inputs(x):
    def reference(x):
        return x.as_strided((4,), (2,)).exp()

    conformance.assert_conforms(conformance.from_torch(reference), reference(x.T), x.T)


@pytest.mark.parametrize("training", [True, False])
def test_a_module_is_left_as_it_was(x, training):
    model = nn.Sequential(nn.Linear(8, 4), nn.BatchNorm1d(4), nn.Dropout(0.0)).train(training)
    y, before, state = copy.deepcopy(model)(x), copy.deepcopy(model.state_dict()), torch.get_rng_state()
    conformance.assert_conforms(conformance.from_torch(model), y, x)
    assert all(torch.equal(value, before[name]) for name, value in model.state_dict().items())
    assert torch.equal(torch.get_rng_state(), state)
    assert [part.training for part in model.modules()] == [training] * 4
    assert all(p.grad is None for p in model.parameters())


def test_a_module_that_replaces_a_buffer_gets_it_back_even_if_it_is_unsupported(x):
    class Counting(nn.Module):
        def __init__(self):
            super().__init__()
            self.total = nn.Buffer(torch.zeros(8))

        def forward(self, x):
            self.total = self.total + x.sum(0)
            return self.total.lgamma()

    model = Counting()
    assert conformance.judge(conformance.from_torch(model), x[0].clone(), x).verdict == "unsupported"
    assert not model.total.any()


def test_a_tied_weight_gets_the_gradients_of_both_uses(x):
    def reference(W, ids):
        return F.linear(F.embedding(ids, W).tanh(), W)

    W, ids, upstream = x.requires_grad_(), torch.tensor([1, 4, 1]), torch.randn(3, 6)
    (both,) = torch.autograd.grad(reference(W, ids), W, upstream)
    (one,) = torch.autograd.grad(F.linear(F.embedding(ids, W).tanh(), W.detach()), W, upstream)
    formula = conformance.from_torch(reference)
    assert conformance.judge(formula, both, W, ids, grad_outputs=upstream)
    assert conformance.judge(formula, one, W, ids, grad_outputs=upstream).verdict == "fail"


def test_a_module_with_a_fused_path_is_followed_op_by_op(x):
    layer = nn.TransformerEncoderLayer(8, 2, 16, batch_first=True).eval()
    with torch.no_grad():
        conformance.assert_conforms(conformance.from_torch(layer), layer(x[None]), x[None])


def test_each_of_several_results_is_judged(x):
    formula, (values, indices) = conformance.from_torch(lambda x: x.max(1)), x.max(1)
    assert conformance.judge(formula, x.max(1), x)
    assert "y[1]" in conformance.judge(formula, (values, (indices + 1) % 8), x).reason


def test_a_reference_that_returns_no_tensor_is_an_error(x):
    with pytest.raises(ValueError, match="nothing to check"):
        conformance.judge(conformance.from_torch(lambda x: None), x.clone(), x)


def test_only_a_callable_is_a_reference(x):
    with pytest.raises(TypeError, match="a function or a Module, not Tensor"):
        conformance.from_torch(x)


@pytest.mark.parametrize(
    "reference",
    [
        torch.exp,
        F.silu,
        nn.Linear(8, 8),
        lambda x: torch.exp(x),
        lambda x: F.softmax(x, -1),
        lambda x: x.softmax(-1),
        lambda x: x.float() * 2,
        lambda x: x.sum(dim=-1, keepdim=True),
        lambda x: x.view(-1),
        lambda x: x / x.size(1),
        lambda x: torch.from_numpy(x).exp(),
    ],
)
def test_torch_code_without_from_torch_is_an_error_that_names_it(reference, x):
    with pytest.raises(TypeError, match=r"conformance\.from_torch"):
        conformance.judge(reference, x.clone(), x)


def test_other_mistakes_do_not_name_from_torch(x):
    for formula in (lambda x: np.linalg.svd(x)[1], conformance.from_torch(lambda x: x.sofmax(-1))):
        with pytest.raises((TypeError, AttributeError)) as caught:
            conformance.judge(formula, x.clone(), x)
        assert "from_torch" not in str(caught.value)


FORMULAS = """
import torch
import conformance

def plain(x, *, power=2):
    return torch.sigmoid(x) ** power

gate = conformance.from_torch(plain)
opaque = conformance.from_torch(lambda x, *, power=2: x.lgamma())
"""


def run_case_file(folder, formula, body):
    (folder / "formulas.py").write_text(FORMULAS)
    (folder / "gate.yaml").write_text(
        f"op: gate\nformula: formulas.py:{formula}\ncases:\n"
        "  - name: one\n    inputs: {x: [3, 5]}\n    attrs: {power: 3}\n    dtype: float32\n"
    )
    (folder / "mine.py").write_text(f"import numpy as np\ndef gate(x, *, power=2):\n    return {body}\n")
    return conformance.run([folder / "gate.yaml"], backends=[str(folder / "mine.py")], out=folder / "reports")


@pytest.mark.parametrize(("power", "verdict"), [("power", "pass"), ("2", "fail")])
def test_a_case_file_takes_it_as_its_formula(tmp_path, power, verdict):
    report = run_case_file(tmp_path, "gate", f"(1 + np.exp(-x)) ** -{power}")
    assert {result.verdict for result in report.results if result.check == "forward"} == {verdict}


@pytest.mark.parametrize(("formula", "words"), [("plain", "from_torch"), ("opaque", "lgamma has no formula")])
def test_a_case_file_says_why_it_cannot_use_a_reference(tmp_path, formula, words):
    with pytest.raises(UsageError, match=words):
        run_case_file(tmp_path, formula, "x")
