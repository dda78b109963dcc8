"""The kernels in this folder against float64, without the oracle: right ones are right, and faults have their size."""

import numpy as np
import pytest
import torch

from tests.real_sizes import flash, products, transformer


def error(result, exact):
    """The root mean square of the error over that of the values, in the worst tensor."""
    if isinstance(result, tuple):
        return max(error(*pair) for pair in zip(result, exact, strict=True))
    return np.linalg.norm(result.astype(np.float64) - exact) / np.linalg.norm(exact)


def in_float64(function, made):
    leaves = [torch.tensor(a.astype(np.float64), requires_grad=True) for a in made.inputs]
    y = function(*leaves)
    if (gy := made.options.get("grad_outputs")) is None:
        return y.detach().numpy()
    return tuple(g.numpy() for g in torch.autograd.grad(y, leaves, torch.tensor(gy.astype(np.float64))))


def product_error(place, kernel):
    made = products.problem(place, kernel, 1024)
    function = torch.nn.functional.linear if made.op == "linear" else torch.nn.functional.conv2d
    return error(made.result, in_float64(function, made))


def flash_error(direction, dtype, fault):
    made = flash.problem(direction, dtype, True, fault)
    seen = torch.tensor(np.tri(64, flash.KEYS, flash.KEYS - 64, bool))
    exact = in_float64(lambda *qkv: torch.nn.functional.scaled_dot_product_attention(*qkv, seen), made)
    return error(made.result, exact)


@pytest.mark.parametrize("place", products.PLACES)
def test_a_right_product_errs_no_more_than_its_formats_explain(place):
    for name, kernel in products.RIGHT.items():
        limit = {"float32": 1e-5, "float16": 2**-11, "bfloat16": 2**-8}[np.dtype(kernel.dtype).name]
        assert product_error(place, kernel) < (2**-10 if kernel.precision == "tf32" else limit), name


@pytest.mark.parametrize("place", products.PLACES)
def test_a_wrong_product_errs_as_much_as_its_fault_should(place):
    sizes = {
        "undeclared_tf32": 0.6 * 2**-11,
        "bfloat16_operands": 0.6 * 2**-8,
        "bfloat16_for_tf32": 0.6 * 2**-8,
        "lost_term": 1024**-0.5,
        "slightly_high": 0.001,
        "split_k_through_float16": 0.42 * 2**-11,
    }
    assert {name: product_error(place, kernel) for name, kernel in products.WRONG.items()} == pytest.approx(sizes, 0.3)


@pytest.mark.parametrize("direction", ["forward", "backward"])
@pytest.mark.parametrize(("dtype", "roundoff"), [("float16", 2**-11), ("bfloat16", 2**-8)])
def test_flash_attention_errs_by_under_one_rounding_and_its_faults_by_more(direction, dtype, roundoff):
    errors = {fault: flash_error(direction, dtype, fault) for fault in flash.FAULTS}
    assert flash_error(direction, dtype, None) < roundoff
    assert 2 * roundoff < errors["half_accumulator"] < 6 * roundoff
    assert errors["lost_tile"] == pytest.approx((flash.TILE / flash.KEYS) ** 0.5, 0.3)
    assert 0.02 < errors["scale_off"] < 0.08


@pytest.mark.slow
def test_the_layer_is_its_formula_and_each_fault_stands_out():
    inputs, gy = transformer.draw()
    wide = [a.astype(np.float64) for a in inputs]
    y, gradients = transformer.layer(*wide), transformer.in_torch(wide, gy.astype(np.float64))[1]
    for kernel in (transformer.in_numpy, transformer.in_torch):
        assert error(kernel(inputs, gy), (y, gradients)) < 2e-6
    for fault in transformer.FAULTS:
        faulty_y, faulty_gradients = transformer.in_numpy(inputs, gy, fault)
        assert 2e-5 < error(faulty_y, y) < 2**-8, fault
        assert 2e-4 < error(faulty_gradients, gradients) < 2**-7, fault
