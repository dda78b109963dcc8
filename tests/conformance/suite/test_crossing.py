import itertools
import re

import numpy as np
import pytest

import conformance
from conformance.errors import UsageError
from conformance.inputs.data import make_inputs
from conformance.inputs.layouts import LAYOUTS, OFFSET_LAYOUTS, lay_out
from conformance.inputs.regimes import REGIMES, draw, family_of
from conformance.suite.covering import pairwise
from conformance.suite.loading import BUILT_IN, load_groups

ENTRY = """
op: layer_normalization
dtype: [float16, float32]
cases:
  - name: mine
    inputs: {x: [R, N], gamma: [N]}
    cross: {sizes: {R: 3, N: 13}, long: N, attrs: {eps: 0.5}, optional: gamma, forward_only: constant}
"""


@pytest.fixture
def groups(write_file):
    return load_groups(write_file("mine.yaml", ENTRY))


def test_pairwise_covers_every_pair_with_far_fewer_points_than_the_product():
    axes = {"a": range(7), "b": "wxyz", "c": range(5), "d": [True, False], "e": range(3)}
    points = list(pairwise(axes))
    for one, other in itertools.combinations(axes, 2):
        assert {(p[one], p[other]) for p in points} == set(itertools.product(axes[one], axes[other]))
    assert len(points) < 50


def test_a_crossed_entry_gives_a_group_to_each_suite(groups):
    assert [(g.id.partition("/")[2], g.suite) for g in groups] == [("mine", "quick"), ("mine-full", "full")]
    quick, full = ({case.point["values"] for case in group.cases} for group in groups)
    assert {"huge", "far_offset"} <= full - quick
    assert full == {name for name, regime in REGIMES.items() if regime.kind not in ("mask", "aimed")}


def test_ids_differ_and_points_describe_the_arrays(groups):
    cases = [case for group in groups for case in group.cases]
    assert len({case.id for case in cases}) == len(cases)
    assert len({tuple(case.point) for case in cases}) == 1
    for case in cases:
        (x, gamma, _), point = case.inputs, case.point
        assert (x.shape, x.dtype, x.source.values) == ((point["R"], point["N"]), point["dtype"], point["values"])
        assert (x.source.layout, case.grads[0].layout) == (point["layout.x"], point["layout.grad"])
        assert (gamma is None) == ("gamma" in point["without"])
        assert case.attrs.get("eps", 1e-5) == point["eps"]


def test_a_limit_holds_in_quick_alone(groups):
    quick, full = ({c.checks for c in group.cases if c.point["values"] == "constant"} for group in groups)
    assert quick == {("forward",)}
    assert ("forward", "backward") in full


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "float64"])
@pytest.mark.parametrize("op", ["softmax", "linear", "layer_normalization", "convolution_2d", "attention"])
def test_a_kernel_that_takes_little_still_meets_every_family_layout_and_threshold(op, dtype):
    quick = load_groups(BUILT_IN / f"{op}.yaml")[0].cases
    lanes = {"linear": "K", "convolution_2d": "C", "attention": "S"}.get(op, "N")
    taken = [c for c in quick if c.dtype == dtype and not c.attrs and c.point[lanes] % 8 == 0]
    unstorable = {"tiny"} if dtype == "float16" else set()
    everywhere = {family_of(case.point["values"]) for case in quick} - unstorable - {"ones", "positive"}
    assert everywhere <= {family_of(case.point["values"]) for case in taken}
    assert {case.inputs[0].source.layout for case in taken} >= set(LAYOUTS) - set(OFFSET_LAYOUTS)
    assert max(case.point[lanes] for case in taken) > (4096 if op in ("convolution_2d", "attention") else 65504)


def test_a_special_value_goes_into_one_input_at_a_time():
    cases = [c for c in load_groups(BUILT_IN / "attention.yaml")[0].cases if c.point["values"] == "nan_first"]
    holders = [
        [x.name for x, data in zip(c.inputs, make_inputs(c, 0), strict=True) if x and np.isnan(data.values).any()]
        for c in cases
    ]
    assert holders == [[case.point["into"]] for case in cases]
    assert {case.point["into"] for case in cases} == {"q", "k", "v", "mask"}


@pytest.mark.parametrize(("regime", "places"), [("nan_first", {0}), ("nan_last", {39}), ("nan_lane", {7, 8, 15, 16})])
def test_a_nan_stands_where_its_regime_says(regime, places):
    draws = (draw(regime, np.random.default_rng(seed), (2, 20), np.dtype("float32")) for seed in range(40))
    assert {np.flatnonzero(np.isnan(values)).item() for values in draws} == places


def test_the_docs_list_every_regime_with_its_family():
    page = (BUILT_IN.parents[1] / "docs/inputs.md").read_text().partition("## Regimes")[2].partition("## Layouts")[0]
    listed = re.findall(r"^\| `(\w+)` \|.*\| `?(\w*)`? \|$", page, re.MULTILINE)
    assert listed == [(name, regime.family or "") for name, regime in REGIMES.items()]


def test_a_finite_mask_is_finite_in_float16():
    values = draw("masked_finite", np.random.default_rng(0), (3, 20), np.dtype("float16")).astype("float16")
    assert values.min() == -1e4


def test_a_sliced_array_has_poison_after_each_row():
    array = lay_out(np.ones((2, 3, 4), np.float32), "sliced")
    assert array.strides[-1] == 4
    assert np.isnan(np.lib.stride_tricks.as_strided(array, (2, 3, 5), array.strides)[..., 4]).all()


def test_a_stale_cache_fails_when_its_case_runs_alone(write_file):
    text = """
    import numpy as np
    cache = {}
    def negative(x):
        return cache.setdefault(x.shape, -x).copy()
    """
    kernel = write_file("stale.py", text)
    for after, verdict in (("itself", "pass"), ("other_data", "fail")):
        report = conformance.run(backends=kernel, case=f"negative/rows[*after={after}*", in_process=True)
        assert [result.verdict for result in report.results if result.check == "forward"] == [verdict]


def test_excluding_a_family_excludes_its_members(write_file):
    kernel = write_file("mine.py", "import numpy as np\nEXCLUDE = ['nan']\ndef relu(x):\n    return np.fmax(x, 0)\n")
    report = conformance.run(backends=kernel, case="relu/rows[*float32*nan_*", in_process=True)
    assert {result.verdict for result in report.results} == {"unsupported"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("long: N", "long: M", "unknown size symbol 'M'"),
        ("R: 3, ", "", "R needs its usual size"),
        ("eps:", "esp:", "did you mean 'eps'"),
        ("optional: gamma", "optional: x", "unknown optional input 'x'"),
        ("long: N", "least: {N: 20}", "above its usual one"),
        ("    cross:", "    values: nan\n    cross:", "takes no 'values'"),
    ],
)
def test_a_slip_in_a_crossed_entry_is_reported_at_its_line(write_file, old, new, message):
    with pytest.raises(UsageError, match=rf"mine.yaml:6: .*{message}"):
        load_groups(write_file("mine.yaml", ENTRY.replace(old, new)))
