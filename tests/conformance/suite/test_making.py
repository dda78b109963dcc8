import numpy as np
import pytest

from conformance.errors import UsageError
from conformance.inputs.data import make_inputs
from conformance.suite import functions
from conformance.suite.loading import load_groups
from conformance.suite.symbols import size_at

IDS = "inputs: {W: [7, 3], ids: [N]}"


@pytest.fixture
def load(write_file):
    def load(code, *lines, op="embedding", make="made.py:f"):
        write_file("made.py", f"import numpy as np\n{code}")
        entry = "".join(f"    {line}\n" for line in (f"make: {make}", *lines))
        return load_groups(write_file("my.yaml", f"op: {op}\ncases:\n  - name: it\n{entry}"))[0].cases

    return load


@pytest.mark.parametrize(
    ("size", "value"),
    [("K//2", 64), ("(K+127)//128", 2), ("-(-K // 128)", 2), ("3*K//2", 193), ("2*(K-1)", 256), ("K-02", 127)],
)
def test_sizes_follow_pythons_arithmetic(size, value):
    assert size_at(size, {"K": 129}) == value


@pytest.mark.parametrize(
    "size", ["K/2", "K**2", "(K", "K()", "()", "k", "1E3", "K%2", "", "K//(K-129)", "-" * 999 + "K"]
)
def test_any_other_size_is_refused(size):
    with pytest.raises(ValueError, match=r"a size is a whole number|divides by zero"):
        size_at(size, {"K": 129})


@pytest.mark.parametrize("shape", ["[(K+3)//4, K//2]", "[(K-7)*1, 5]", "(3, K//2)", "(K//3, 5)"])
def test_yaml_does_not_take_a_size_for_a_tuple(write_file, shape):
    text = f"{{op: relu, cases: {{name: a, inputs: {{x: {shape}}}, sweep: {{K: 10}}}}}}"
    assert load_groups(write_file("my.yaml", text))[0].cases[0].inputs[0].shape == (3, 5)


def test_results_are_cast_and_laid_out_and_depend_on_the_id_and_seed_alone(load):
    code = "def f(rng, N):\n    return {'ids': rng.permutation(N) * 1.0}"
    lines = ["inputs: {W: [N, 3], ids: {shape: [N], dtype: int32}}", "layout: reversed"]
    _, case = load(code, *lines, "sweep: {N: [5, 40]}")
    (alone,) = load(code, *lines, "sweep: {N: 40}")
    ids = make_inputs(case, 0)[1].array()
    assert (ids.dtype, ids.strides, sorted(ids)) == (np.int32, (-4,), list(range(40)))
    assert np.array_equal(make_inputs(alone, 0)[1].values, ids)
    assert not np.array_equal(make_inputs(case, 1)[1].values, ids)


def test_it_gets_what_it_names(load):
    code = """
def f(rng, x, b, values, dtype, groups, pad, M, unknown=3, **sizes):
    assert (b, values, dtype, groups, pad, M, unknown, sizes) == (None, "ones", "float16", 1, (1, 2), 9, 3, {"N": 2})
    x[0] = 5
    return {"x": x, "b": None}
"""
    lines = ["inputs: {x: [N, 1, 1, 1], W: [1, 1, 1, 1]}", "attrs: {pad: [1, 2]}", "sweep: {N: 2}", "sizes: {M: 9}"]
    (case,) = load(code, *lines, "values: ones", "dtype: float16", "layout: broadcast", op="convolution_2d")
    x, _, b = make_inputs(case, 0)
    assert (case.id, x.array().ravel().tolist(), b) == ("convolution_2d/it[N=2]", [5, 1], None)


def test_it_serves_a_crossed_entry(load):
    cases = load("def f(rng, N):\n    return {'ids': np.arange(N) % 7}", IDS, "cross: {sizes: {N: 9}, cover: brief}")
    assert len({case.point["N"] for case in cases}) > 1
    for case in cases:
        assert make_inputs(case, 0)[1].array().tolist() == [n % 7 for n in range(case.point["N"])]


def test_beside_a_period_it_makes_one_period(load):
    lines = ["inputs: {x: {shape: [50, 2], period: 3}}", "suite: large"]
    (case,) = load("def f(rng, x):\n    return {'x': np.arange(6).reshape(x.shape)}", *lines, op="relu")
    assert make_inputs(case, 0)[0].array()[-1].tolist() == [2, 3]


def test_a_built_in_file_is_found_from_anywhere(load, tmp_path, monkeypatch):
    (folder := tmp_path / "shipped").mkdir()
    (folder / "tables.py").write_text("def f(rng):\n    return {'ids': [6, 6]}")
    monkeypatch.setattr(functions, "BUILT_IN", folder)
    (case,) = load("", IDS, "sweep: {N: 2}", make="tables.py:f")
    assert make_inputs(case, 0)[1].values.tolist() == [6, 6]


@pytest.mark.parametrize(
    ("code", "make", "message"),
    [
        ("", "made.py", r"my.yaml:4: make is FILE.py:FUNCTION"),
        ("", "other.py:f", r"my.yaml:4: no file .*other.py"),
        ("def ff(rng): pass", "made.py:f", r"my.yaml:4: unknown function 'f' in .*did you mean 'ff'"),
        ("def f(): pass", "made.py:f", r"my.yaml:4: f must take a random generator"),
        ("def f(rng, idz): pass", "made.py:f", r"my.yaml:4: unknown parameter 'idz' of f; did you mean 'ids'"),
        ("1 / 0", "made.py:f", r"made.py:2: ZeroDivisionError"),
        ("def f(rng):\n    1 / 0", "made.py:f", r"made.py:3: ZeroDivisionError: .* embedding/it\[N=2\]"),
        ("def f(rng): pass", "made.py:f", r"made.py:2: f cannot make .* a dict of inputs by name, not NoneType"),
        ("def f(rng): return {'id': 0}", "made.py:f", r"made.py:2: .*unknown input 'id'; did you mean 'ids'"),
        ("def f(rng): return {'ids': [1]}", "made.py:f", r"made.py:2: .*shape \(1,\) for ids, but .* \(2,\)"),
        ("def f(rng): return {'ids': [1, 0.5]}", "made.py:f", r"made.py:2: .*0.5 in ids, which int64 cannot hold"),
        ("def f(rng): return {'ids': ['a', 'b']}", "made.py:f", r"made.py:2: .*not an array of real numbers"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(load, code, make, message):
    with pytest.raises(UsageError, match=message):
        make_inputs(load(code, IDS, "sweep: {N: 2}", make=make)[0], 0)
