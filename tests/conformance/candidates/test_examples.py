"""What a variation keeps of the examples, and how arguments and results may nest."""

import dataclasses
from collections import OrderedDict, namedtuple

import pytest
import torch

from conformance import check
from tests.conformance.candidates.kernels import (
    failing,
    naive_softmax,
    reason,
    softmax,
)


def test_examples_keep_their_strides():
    def ignoring_strides(x):
        return x.as_strided(x.shape, (x.shape[1], 1)) * 2

    assert check(ignoring_strides, lambda x: x * 2, torch.rand(4, 9)).exit_status == 0
    assert "given" in failing(check(ignoring_strides, lambda x: x * 2, torch.rand(9, 4).T))


@pytest.mark.parametrize("shaped", [torch.triu, torch.tril, lambda x: x + x.T])
def test_a_kernel_may_rely_on_a_triangular_or_symmetric_example(shaped):
    def kernel(x):
        assert torch.equal(x, x.T) or torch.equal(x, shaped(x))
        return x * 2

    assert check(kernel, lambda x: x * 2, shaped(torch.rand(6, 6)), exclude="nan").exit_status == 0


def test_integers_masks_and_numbers_are_passed_as_they_are():
    ids, keep, calls = torch.tensor([2, 0]), torch.tensor([True, False]), []

    def reference(table, ids, keep, factor, *, offset):
        return table[ids] * keep[:, None] * factor + offset

    def kernel(table, *others, offset):
        calls.append([x.tolist() if torch.is_tensor(x) else x for x in (*others, offset)])
        return reference(table, *others, offset=offset)

    assert check(kernel, reference, torch.rand(3, 4), ids, keep, 0.5, offset=2).exit_status == 0
    assert calls == [[[2, 0], [True, False], 0.5, 2]] * 7


def test_arguments_and_results_may_be_nested():
    def reference(parts):
        return {"joined": torch.cat(parts), "others": (parts[0] * 2, None)}

    assert check(reference, reference, [torch.rand(3), torch.rand(2)]).exit_status == 0
    assert "expected 2 results" in reason(check(torch.cat, reference, [torch.rand(3), torch.rand(2)]), "given")


def test_the_results_in_a_dict_or_a_dataclass_go_by_their_keys():
    def reference(x):
        return {"a": 2 * x, "b": 3 * x}

    x, pair = torch.rand(4), dataclasses.make_dataclass("Pair", ["b", "a"])
    assert check(lambda x: {"b": 3 * x, "a": 2 * x}, reference, x).exit_status == 0
    assert check(lambda x: pair(3 * x, 2 * x), reference, x).exit_status == 0
    assert "given" in failing(check(lambda x: {"b": 2 * x, "a": 3 * x}, reference, x))


def test_examples_in_any_dict_or_named_tuple_are_varied():
    x = torch.rand(4)
    assert "signed" in failing(check(lambda x, p: x * 1, lambda x, p: x * p["w"], x, OrderedDict(w=torch.ones(4))))
    assert "signed" in failing(check(lambda x, p: x * 1, lambda x, p: x * p.w, x, namedtuple("P", "w")(torch.ones(4))))


def test_every_example_of_the_firsts_shape_gets_extreme_data():
    report = check(lambda r, x: r + naive_softmax(x), lambda r, x: r + softmax(x), torch.rand(4, 9), torch.rand(4, 9))
    assert "large" in failing(report)


@pytest.mark.parametrize("hidden", [1.0, -1e9, torch.finfo().min, -torch.inf])
def test_a_float_mask_keeps_its_values(hidden):
    x, mask = torch.rand(4, 9), torch.where(torch.arange(9) > 5, hidden, 0)
    seen = []
    check(lambda x, mask: seen.append(mask.clone()) or x + mask, torch.add, x, mask)
    assert len(seen) == 7
    assert all(torch.equal(each, mask) for each in seen)


def test_an_excluded_example_keeps_its_values():
    x, w = torch.rand(4, 9), torch.rand(9)
    assert "signed" in failing(check(lambda x, _: x * w, lambda x, w: x * w, x, w))
    assert check(lambda x, _: x * w, lambda x, w: x * w, x, w, exclude="w").exit_status == 0


def test_the_data_follow_the_seed():
    x = torch.rand(4, 9)
    first, again, other = (reason(check(torch.clone, torch.relu, x, seed=seed), "signed") for seed in (1, 1, 2))
    assert first == again != other
