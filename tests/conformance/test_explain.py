import ast
import re
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from conformance.cli import main
from conformance.explain import explain, reference
from conformance.specs import SPECS
from tests.released_ops import RELEASED_OPS


def test_the_command_gives_signature_conventions_formula_and_judging():
    result = CliRunner().invoke(main, ["explain", "layer_normalization"])
    assert result.exit_code == 0
    assert result.stdout.startswith("layer_normalization(x, gamma=None, beta=None, *, axis=-1, eps=1e-05)\n")
    assert result.stdout.count("with the biased variance") == 1
    assert "(x - mean) / np.sqrt(var + eps)" in result.stdout
    assert "derivatives by x, gamma, beta" in result.stdout
    assert "gamma, beta may be float32" in result.stdout


def test_with_no_op_it_lists_them():
    result = CliRunner().invoke(main, ["explain"])
    assert set(re.findall(r"\w+", result.stderr)) >= SPECS.keys()


def test_a_misspelt_op_gets_a_suggestion():
    result = CliRunner().invoke(main, ["explain", "softmx"])
    assert (result.exit_code, result.stdout) == (2, "")
    assert "unknown op 'softmx'; did you mean 'softmax'?" in result.stderr


@pytest.mark.parametrize("op", SPECS)
def test_the_formula_is_whole_python(op):
    section = explain(op).partition("\nFormula\n")[2].partition("\nHow it is judged\n")[0].partition("\nNotation\n")[0]
    definition = ast.parse(textwrap.dedent(section)).body[0]
    assert definition.name == op
    assert any(isinstance(node, ast.Return) for node in ast.walk(definition))


def test_a_formula_comes_with_what_it_calls():
    text = explain("convolution_2d")
    assert all(part in text for part in ["def convolution_nd(", "def _biased(", "- `correlate(x, W, window, groups)`"])


@pytest.mark.parametrize(
    ("fact", "op", "other"),
    [
        ("bit for bit", "concat", "add"),
        ("no gradient", "argmax", "max"),
        ("NaN is valid too", "silu", "relu"),
        ("Any value is valid", "mean", "sum"),
        ("An index is valid", "nearest_prototype", "argmax"),
        ("derivatives by q, k, v are", "attention", "softmax"),
    ],
)
def test_the_judging_is_the_ops_own(fact, op, other):
    assert fact in explain(op).partition("How it is judged")[2]
    assert fact not in explain(other).partition("How it is judged")[2]


def test_the_op_reference_is_current_and_has_every_released_op():
    written = Path(__file__).parents[2].joinpath("docs/ops.md").read_text()
    listed = re.findall(r"^### `(\w+)`$", written, re.MULTILINE)
    assert set(listed) >= RELEASED_OPS
    assert written == reference(listed) + "\n", "regenerate it: python -m conformance.explain > docs/ops.md"
