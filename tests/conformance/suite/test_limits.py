"""What is too large is refused at its line, before it is made."""

import tracemalloc

import pytest

from conformance.engine.run import Run
from conformance.errors import UsageError
from conformance.options import Options
from conformance.suite.document import MAX_BYTES

M = 10**6
IMAGE = "x: [1, 1, 4, 4]"
FILTERED = f"{IMAGE}, W: [1, 1, 3, 3]"


@pytest.fixture
def plan(write_file):
    def plan(text):
        with Run(Options((str(write_file("a.yaml", text)),), ("numpy",), in_process=True)) as run:
            return run.plan()

    return plan


@pytest.fixture
def refusal(plan):
    def refusal(text):
        tracemalloc.start()
        try:
            with pytest.raises(UsageError, match="limit of") as caught:
                plan(text)
            assert tracemalloc.get_traced_memory()[1] < 50e6
        finally:
            tracemalloc.stop()
        return str(caught.value).partition("a.yaml:")[2]

    return refusal


def case(op, inputs, rest=""):
    return f"op: {op}\ncases:\n  - {{name: a, inputs: {{{inputs}}}, {rest}}}\n"


TOO_LARGE = {
    "input": case("relu", f"x: [{M}, {M}]"),
    "symbol": case("relu", "x: [N*N]", f"sweep: {{N: [1, {M}]}}"),
    "filled": case("relu", f"x: {{shape: [{M}, {M}], data: 1}}"),
    "empty": case("sum", f"x: [0, {M}, {M}]", "attrs: {axis: 0}"),
    "broadcast_to": case("broadcast_to", "x: [1]", f"attrs: {{shape: [{M}, {M}]}}"),
    "raises": case("broadcast_to", "x: [1]", f"attrs: {{shape: [{M}, {M}]}}, raises: ValueError"),
    "outer": case("subtract", f"a: [{M}, 1], b: [{M}]"),
    "variadic": case("add", "xs: [[10000, 1, 1], [10000, 1], [10000]]"),
    "matmul": case("matmul", f"a: [{M}, 0], b: [0, {M}]"),
    "linear": case("linear", f"x: [{M}, 1], W: [{M}, 1]"),
    "embedding": case("embedding", f"W: [1, {M}], ids: [{M}]"),
    "get_item": case("get_item", f"x: [1, {100 * M}]", "attrs: {index: [[0, 0, 0, 0], '...']}"),
    "split_axis": case("split_axis", "x: [0]", f"attrs: {{sections: {M * M}}}"),
    "pad": case("convolution_2d", FILTERED, f"attrs: {{pad: {M}}}"),
    "pad_end": case("convolution_nd", FILTERED, f"sweep: {{pad_end: [0, [{M}, {M}]]}}"),
    "cover_all": case("convolution_2d", FILTERED, f"attrs: {{stride: {M}, cover_all: true}}"),
    "stride": case("deconvolution_2d", FILTERED, f"attrs: {{stride: {M}}}"),
    "dilate": case("deconvolution_nd", FILTERED, f"attrs: {{dilate: {M}}}"),
    "pooling": case("max_pooling_2d", IMAGE, f"attrs: {{ksize: {M}, pad: {M // 2}}}"),
    "windows": case("average_pooling_2d", "x: [1, 1, 2000, 2000]", "attrs: {ksize: 1000, stride: 1}"),
    "attention": case("attention", f"q: [1, 1, {M}, 1], k: [1, 1, {M}, 1], v: [1, 1, {M}, 1]"),
    "distances": case("nearest_prototype", f"x: [{M}, 1], W: [{M}, 1]"),
    "response": case("local_response_normalization", IMAGE, f"attrs: {{n: {M * M + 1}}}"),
    "chain": case(
        "chain", f"x: [{M}]", "chain: [{op: reshape, attrs: {shape: [-1, 1]}}, {op: multiply, inputs: [y, x]}]"
    ),
}


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_huge_array_is_refused(refusal, name):
    line, _, message = refusal(TOO_LARGE[name]).partition(": ")
    assert (line, "elements" in message) == ("3", True)


@pytest.mark.parametrize(
    "text",
    [
        case("convolution_2d", "x: [64, 3, 224, 224], W: [64, 3, 7, 7]", "attrs: {stride: 2, pad: 3}"),
        case("max_pooling_2d", "x: [32, 64, 112, 112]", "attrs: {ksize: 3, stride: 2, pad: 1}"),
        case("linear", "x: [2048, 4096], W: [14336, 4096]"),
        case("attention", "q: [1, 32, 2048, 128], k: [1, 8, 2048, 128], v: [1, 8, 2048, 128]"),
        case("get_item", "x: [10000, 10000]", "attrs: {index: [[1, 2, 3], ':']}"),
        case("batch_normalization", "x: [256, 2048, 1, 1], gamma: [2048], beta: [2048]"),
    ],
    ids=lambda text: text.split()[1],
)
def test_a_layer_of_a_real_network_is_accepted(plan, text):
    assert len(plan(text)) == 1


def sweep(sizes, symbols="ABC"):
    return "sweep: {" + ", ".join(f"{symbol}: {list(range(sizes))}" for symbol in symbols) + "}"


def test_a_huge_sweep_is_refused(refusal):
    assert refusal(case("relu", "x: [A, B, C]", sweep(1000))).startswith("3: this sweep has 1,000,000,000 points")


def test_many_sweeps_within_the_limit_are_refused_together(refusal):
    first = f"op: relu\ncases:\n  - &a {{name: a, inputs: {{x: [A, B, C]}}, {sweep(27)}}}\n"
    assert refusal(first + "".join(f"  - {{<<: *a, name: a{n}}}\n" for n in range(99))).startswith("8: here the file")


@pytest.mark.parametrize(
    ("first", "repeat", "levels", "line"),
    [
        ("[1]", "[" + "*a{0}, " * 10 + "]", 12, 7),
        ("{p: 1}", "{{<<: [" + "*a{0}, " * 10 + "]}}", 12, 7),
        ("x" * M, "[" + "*a{0}, " * 10 + "]", 3, 2),
        ("(" + "1," * 3000 + ")", "[" + "*a{0}, " * 10 + "]", 3, 3),
        ("[1]", "[*a{0}]", 99, 32),
    ],
    ids=["lists", "merges", "text", "tuple", "depth"],
)
def test_an_alias_bomb_is_refused(refusal, first, repeat, levels, line):
    lines = [f"a0: &a0 {first}", *(f"a{n + 1}: &a{n + 1} {repeat.format(n)}" for n in range(levels))]
    assert refusal("\n".join(lines)).startswith(f"{line}: ")


def test_deep_nesting_is_refused(refusal):
    assert refusal("op: relu\ncases: " + "[" * 100 + "]" * 100).startswith("2: nested more deeply")


def test_a_huge_file_is_refused(refusal):
    assert refusal("#" * (MAX_BYTES + 1)).startswith("1: the file is larger")


def test_many_crossed_entries_are_refused_together(refusal):
    entries = "".join(f"- {{name: {n}, inputs: {{x: [N]}}, cross: {{sizes: {{N: 3}}}}}}\n" for n in range(101))
    assert "103: here the file passes the limit of 100,000 cases" in refusal(f"op: tanh\ncases:\n{entries}")
