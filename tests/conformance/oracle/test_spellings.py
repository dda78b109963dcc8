"""How a formula is spelt changes no verdict."""

import ast
import random

import ml_dtypes
import numpy as np
import pytest
from scipy import special

from conformance.oracle import evaluate
from conformance.specs import spec

SIGMOIDS = [
    "1 / (1 + np.exp(-x))",
    "1 / (np.ones_like(x) + np.exp(-x))",
    "np.ones_like(x) / (np.exp(-x) + 1.0)",
    "1 / (np.ones(x.shape) + np.exp(-1 * x))",
    "1 / (0.5 + np.exp(0 - x) + 0.5)",
    "1 / (np.exp(0.0) + np.exp(np.negative(x)))",
    "np.reciprocal(1 + np.exp(-x))",
    "(1 + np.exp(-x)) ** -1",
    "1 / (1 + 1 / np.exp(x))",
    "1 / (1 + np.e ** -x)",
    "1 / (1 + np.exp2(-x * np.log2(np.e)))",
    "np.exp(x) / (1 + np.exp(x))",
    "1 - 1 / (1 + np.exp(x))",
    "np.exp(-np.logaddexp(0, -x))",
    "0.5 + 0.5 * np.tanh(x / 2)",
    "2 / (2 + 2 * np.exp(-x))",
    "-1 / (-1 - np.exp(-x))",
    "1 / (1 + np.exp(-x)[None].T[:, 0])",
    "special.expit(x)",
]


def formula(text):
    return spec(eval(f"lambda x: {text}", {"np": np, "special": special}))


@pytest.mark.parametrize("text", SIGMOIDS)
def test_the_usual_gradient_of_a_sigmoid_passes_against_each_spelling_and_a_wrong_one_fails(text):
    x = np.linspace(-14, 14, 401, dtype=np.float32)
    s = 1 / (1 + np.exp(-x))
    expected = evaluate(formula(text), [x], {}).backward([np.ones_like(x)])
    assert expected.judge([s * (1 - s)]).verdict == "pass"
    assert expected.judge([s * (1 - s) * np.float32(1.001)]).verdict == "fail"


def softmax_gradient(x, y, gy):
    return y * (gy - (gy * y).sum(-1, keepdims=True))


def rms_gradient(x, y, gy):
    return (gy - y * (gy * y).mean(-1, keepdims=True)) / np.sqrt((x * x).mean(-1, keepdims=True) + 0.25)


# Each formula, with its gradient as a kernel computes it from the input, the stored output and the upstream gradient.
KERNELS = {
    "1 / (1 + np.exp(-x))": lambda x, y, gy: gy * y * (1 - y),
    "x / (1 + np.exp(-x))": lambda x, y, gy: gy * (y + special.expit(x) * (1 - y)),
    "np.tanh(x)": lambda x, y, gy: gy * (1 - y * y),
    "x * (x > 0)": lambda x, y, gy: gy * (y > 0),
    "np.exp(x - x.max(-1, keepdims=True)) / np.exp(x - x.max(-1, keepdims=True)).sum(-1, keepdims=True)": (
        softmax_gradient
    ),
    "x / np.sqrt((x * x).mean(-1, keepdims=True) + 0.25)": rms_gradient,
}
CONSTANTS = [
    "np.full_like(x, {0})",
    "{0} * np.ones_like(x)",
    "np.float32({0})",
    "np.zeros_like(x) + {0}",
    "2 * {0} / 2",
]
ARRAYS = [
    "{0} * 1",
    "1.0 * {0}",
    "{0} + 0",
    "{0} - np.zeros_like({0})",
    "{0} / 1",
    "-(-{0})",
    "np.copy({0})",
    "{0} ** 1",
]
ARRAYS += ["np.reshape({0}, np.shape({0}))"]
FUNCTIONS = {ast.Add: "np.add", ast.Sub: "np.subtract", ast.Mult: "np.multiply", ast.Div: "np.divide"}


def respelt(node, rng):
    """The text of an expression, with some of its parts written in another way that has the same value."""
    if isinstance(node, ast.Constant):
        return f"({rng.choice(CONSTANTS).format(node.value)})" if rng.random() < 0.7 else repr(node.value)
    if isinstance(node, ast.BinOp):
        sides = [respelt(node.left, rng), respelt(node.right, rng)]
        if isinstance(node.op, ast.Add | ast.Mult):
            rng.shuffle(sides)
        text = f"{FUNCTIONS[type(node.op)]}({', '.join(sides)})"
    elif isinstance(node, ast.UnaryOp):
        text = rng.choice(["(-{})", "np.negative({})", "(0 - {})", "(-1 * {})"]).format(respelt(node.operand, rng))
    elif isinstance(node, ast.Call) and ast.unparse(node.func.value) == "np":
        text = f"{ast.unparse(node.func)}({respelt(node.args[0], rng)})"
    elif isinstance(node, ast.Call):
        text = f"np.{node.func.attr}({respelt(node.func.value, rng)}, -1, keepdims=True)"
    else:
        text = f"({ast.unparse(node)})"
    return f"({rng.choice(ARRAYS).format(text)})" if rng.random() < 0.2 and not isinstance(node, ast.Compare) else text


def verdicts(text, x, gy, y, gx):
    evaluation = evaluate(formula(text), [x], {})
    checks = [(evaluation.forward(), y), (evaluation.backward([gy]), gx)]
    wrong = x.dtype.type(1.001 if x.dtype == np.float32 else 1.25)
    return [expected.judge([seen * factor]).verdict for expected, seen in checks for factor in (1, wrong)]


@pytest.mark.parametrize("dtype", [np.float32, np.float16, ml_dtypes.bfloat16])
@pytest.mark.parametrize("text", KERNELS)
def test_harmless_rewrites_change_no_verdict(text, dtype):
    data = np.random.default_rng(0)
    x, gy = (data.standard_normal((6, 17)) * scale for scale in (4, 1))
    x, gy = x.astype(dtype), gy.astype(dtype)
    y = formula(text).forward_expected(x.astype(np.float32)).astype(dtype)
    gx = KERNELS[text](*(array.astype(np.float32) for array in (x, y, gy))).astype(dtype)
    plain = verdicts(text, x, gy, y, gx)
    assert (plain[0], plain[1], plain[3]) == ("pass", "fail", "fail")
    assert plain[2] != "fail"
    for seed in range(25):
        rewritten = respelt(ast.parse(text, mode="eval").body, random.Random(seed))
        assert verdicts(rewritten, x, gy, y, gx) == plain, rewritten
