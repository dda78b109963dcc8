"""Sums of up to 16,384 products: lost precision fails, and no order of addition does."""

import pytest

from conformance import assert_conforms
from tests.real_sizes.products import DATA, LENGTHS, ORDERED, PLACES, PLAIN, RIGHT, WRONG, problem


def everywhere(*quick):
    """Each place at each length. Those that `quick` does not list are slow."""
    grid = [(place, length) for place in PLACES for length in LENGTHS]
    return pytest.mark.parametrize(
        ("place", "length"), [pytest.param(*at, marks=() if at in quick else pytest.mark.slow) for at in grid]
    )


def check(made):
    assert_conforms(made.op, made.result, *made.inputs, **made.options)


def complaint(made):
    try:
        check(made)
    except AssertionError as error:
        return str(error)
    return ""


@everywhere(("linear", 1024), ("linear", 16384), ("convolution_weight_gradient", 1024))
@pytest.mark.parametrize("kernel", WRONG)
def test_a_wrong_product_fails(kernel, place, length):
    with pytest.raises(AssertionError, match="does not conform"):
        check(problem(place, WRONG[kernel], length))


@everywhere(("linear", 16384), ("convolution_weight_gradient", 1024))
@pytest.mark.parametrize("data", DATA)
@pytest.mark.parametrize("kernel", RIGHT)
def test_a_right_product_passes(kernel, data, place, length):
    check(problem(place, RIGHT[kernel], length, data))


@everywhere(*((place, 1024) for place in PLACES))
@pytest.mark.parametrize("data", ORDERED)
@pytest.mark.parametrize("kernel", PLAIN)
def test_terms_whose_errors_do_not_cancel_do_not_fail(kernel, data, place, length):
    assert "does not conform" not in complaint(problem(place, PLAIN[kernel], length, data))
