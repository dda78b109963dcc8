"""What a reference may do between its ops: views, writes, and turning gradients off. And what it may not."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F

import conformance
from conformance.pytorch.interpreter import interpret
from conformance.pytorch.ops import tensors_in


def assigns_rows(x, y):
    out = torch.zeros(3, 4, 6, dtype=x.dtype)
    out[0], out[2, 1:3], out[1, :, ::2] = x, y[:2], 0.5
    return out


def activates_a_chunk(x, y):
    gates = x + y
    first, second = gates.unsafe_chunk(2, 1)
    return first.sigmoid_() * second.tanh_(), gates.detach()


def reads_a_view_after_its_base_has_changed(x, y):
    base = x * 2
    view = base.T[1:]
    base += y
    return view


def writes_through_a_transposed_view(x, y):
    base = x.clone()
    base.T[1].mul_(3).add_(y[:, 0])
    base.diagonal().zero_()
    return base.view(-1)[::2]


def assigns_by_mask_and_index(x, y):
    out = x.clone()
    out[y > 0] = 0.5
    out[torch.tensor([0, 2])] += y[:2]
    return out


def changes_a_shape_in_place(x, y):
    return (x * y).t_().unsqueeze_(0).cumsum(1)


def works_in_place(x, y):
    return x.clone().addcmul_(x, y).clamp_(max=1).relu_()


def writes_unseen_by_autograd(x, y):
    a, b = x * y, x + y
    with torch.no_grad():
        a.clamp_min_(0.1)
    b.data.mul_(2)
    return a * b


def turns_gradients_off(x, y):
    with torch.no_grad():
        scale = x.abs().amax(1, keepdim=True)
        view = y[0]
    return x / scale * view.clone() + y


def infers_a_part(x, y):
    with torch.inference_mode():
        shift = F.linear(x, y).softmax(-1).sum(0).max()
    return x * y + shift


class Cube(torch.autograd.Function):
    @staticmethod
    def forward(context, x):
        context.save_for_backward(x)
        return x * x * x

    @staticmethod
    def backward(context, g):
        return 3 * context.saved_tensors[0] ** 2 * g


REFERENCES = {
    **{
        each.__name__: each
        for each in (
            assigns_rows,
            activates_a_chunk,
            reads_a_view_after_its_base_has_changed,
            writes_through_a_transposed_view,
            assigns_by_mask_and_index,
            changes_a_shape_in_place,
            works_in_place,
            writes_unseen_by_autograd,
            turns_gradients_off,
            infers_a_part,
        )
    },
    "as_strided": lambda x, y: (x * y).as_strided((3, 4), (5, 2), 1).exp(),
    "unfold": lambda x, y: (x + y).unfold(1, 3, 1).prod(-1),
    "detach": lambda x, y: x * x.detach() + y.detach()[0] * y,
    "straight_through": lambda x, y: (x + (x.sign() - x).detach()) * y,
    "autograd_function": lambda x, y: Cube.apply(x) * y,
    "out": lambda x, y: torch.add(x.detach(), y.detach(), out=torch.empty(0, dtype=x.dtype)) * x * y,
    "nested_results": lambda x, y: {"sum": x + y, "rest": [None, (x * y).max(1), 3]},
}


def leaves(dtype=torch.float64):
    torch.manual_seed(0)
    return [torch.randn(4, 6).to(dtype).requires_grad_() for _ in range(2)]


def assert_eager_passes(reference, *inputs):
    results = tensors_in(reference(*inputs))
    upstream = [torch.randn_like(y) if y.requires_grad else None for y in results]
    total = sum((y * g).sum() for y, g in zip(results, upstream, strict=True) if g is not None)
    formula = conformance.from_torch(reference)
    conformance.assert_conforms(formula, results, *inputs)
    conformance.assert_conforms(formula, torch.autograd.grad(total, inputs), *inputs, grad_outputs=upstream)


@pytest.mark.parametrize("dtype", [torch.float64, torch.bfloat16], ids=str)
@pytest.mark.parametrize("name", REFERENCES)
def test_value_and_gradient_are_those_of_eager_torch(name, dtype):
    assert_eager_passes(REFERENCES[name], *leaves(dtype))


def test_a_wrong_backward_method_fails_against_the_derivative_of_forward():
    class Wrong(Cube):
        @staticmethod
        def backward(context, g):
            return 2 * context.saved_tensors[0] ** 2 * g

    x, upstream = leaves()
    gradient = torch.autograd.grad(Wrong.apply(x), x, upstream)
    assert conformance.judge(conformance.from_torch(Wrong.apply), gradient, x, grad_outputs=upstream).verdict == "fail"


@pytest.mark.parametrize("mode", [torch.inference_mode, torch.no_grad])
def test_the_callers_mode_changes_nothing(mode):
    def reference(x, y):
        return F.scaled_dot_product_attention(*[F.linear(x, y).relu_()[None, None]] * 3)

    x, y = leaves(torch.float32)
    result, upstream = reference(x, y), torch.randn(1, 1, 4, 4)
    gradients = torch.autograd.grad(result, (x, y), upstream)
    with mode():
        assert conformance.judge(conformance.from_torch(reference), result, x, y)
        assert conformance.judge(conformance.from_torch(reference), gradients, x, y, grad_outputs=upstream)
        assert conformance.judge(conformance.from_torch(reference), result * 1.001, x, y).verdict == "fail"


def test_what_the_function_overwrites_is_put_back():
    x, counter = torch.ones(3), torch.zeros(3)
    (y,) = interpret(lambda: x.mul_(2) + counter.add_(1), [x], [np.full(3, 5.0)])
    assert (y.tolist(), x.tolist(), counter.tolist()) == ([11] * 3, [1] * 3, [0] * 3)


def test_the_values_do_not_come_from_torch():
    x = torch.zeros(4)
    (y,) = interpret(lambda: x.exp().sum(), [x], [np.log([1.0, 2, 3, 4])])
    assert y == pytest.approx(10)


def test_a_result_that_is_never_written_does_not_pass():
    x = torch.ones(3)
    assert not conformance.judge(conformance.from_torch(torch.empty_like), torch.zeros(3), x)


@torch.library.custom_op("tests_of_refops::doubled", mutates_args=())
def doubled(x: torch.Tensor) -> torch.Tensor:
    return x * 2


@pytest.mark.parametrize(
    ("reference", "words"),
    [
        (torch.lgamma, "lgamma has no formula"),
        (lambda x: torch.linalg.inv(x[:, :4]), "linalg_inv_ex has no formula"),
        (lambda x: doubled(x), "tests_of_refops.doubled has no formula"),
        (lambda x: torch.fft.rfft(x).abs(), "fft_r2c has no formula"),
        (lambda x: x.to_sparse().to_dense(), "to_sparse"),
        (lambda x: x + torch.randn_like(x), "randn_like is random"),
        (lambda x: F.dropout(x, 0.1), "is random"),
        (lambda x: x.clone().uniform_(), "uniform_ is random"),
        (lambda x: F.scaled_dot_product_attention(x, x, x, dropout_p=0.1), "is random"),
        (lambda x: x / x.max().item(), "_local_scalar_dense makes control flow"),
        (lambda x: x * 2 if x.sum() > 0 else -x, "makes control flow"),
        (lambda x: x * torch.equal(x, x.abs()), "equal makes control flow"),
        (lambda x: x * torch.allclose(x, x.abs()), "allclose makes control flow"),
        (lambda x: x.nonzero(), "nonzero makes control flow, or a shape"),
        (lambda x: x[x > 0], "index makes control flow, or a shape"),
        (lambda x: torch.from_numpy(np.exp(x.numpy())), "Tensor.numpy takes data out of torch"),
        (lambda x: torch.tensor(x.tolist()), "Tensor.tolist takes data out of torch"),
        (lambda x: torch.tensor(np.asarray(x * 2)), "takes data out of torch"),
        (lambda x: torch.tensor([x[0, 0], x[0, 1]]), "use torch.stack"),
        (lambda x: torch.FloatTensor([x[0, 0], x[0, 1]]), "takes data out of torch"),
        (lambda x: torch.from_dlpack(x * 2) + 1, "takes data out of torch"),
        (lambda x: torch.empty(0).set_(x * 2)[0].view(torch.int32), "reads the bits of data"),
        (lambda x: x.view(torch.int32), "reads the bits of data"),
    ],
)
def test_what_no_formula_can_follow_is_unsupported_by_name(reference, words):
    torch.manual_seed(0)
    x, formula = torch.randn(4, 6), conformance.from_torch(reference)
    result, state = reference(x).clone(), torch.get_rng_state()
    found = conformance.judge(formula, result, x)
    assert (found.verdict, bool(found)) == ("unsupported", False)
    assert words in found.reason
    assert torch.equal(torch.get_rng_state(), state)
    with pytest.raises(AssertionError, match="is unsupported"):
        conformance.assert_conforms(formula, result, x)


def test_integers_and_constants_may_decide():
    def reference(x, lengths):
        return torch.stack([row[:n].sum() for row, n in zip(x, lengths.tolist(), strict=True)])[lengths > 1]

    x, lengths = leaves()[0], torch.tensor([3, 1, 6, 2])
    conformance.assert_conforms(conformance.from_torch(reference), reference(x, lengths), x, lengths)
