import importlib
import pkgutil
from collections import Counter

import pytest

import refops
import refops.impl

FAMILIES = [
    importlib.import_module(f"refops.impl.{found.name}") for found in pkgutil.iter_modules(refops.impl.__path__)
]


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.__name__)
def test_the_package_exports_the_ops_that_a_family_lists(family):
    for name in family.__all__:
        assert name in refops.__all__
        assert getattr(refops, name) is getattr(family, name)  # and not a submodule of the same name


def test_no_op_hides_another():
    assert max(Counter(name for family in FAMILIES for name in family.__all__).values()) == 1


def test_building_blocks_are_not_exported():
    assert not {"erfc", "unfold", "composite", "Tensor", "impl", "device"} & set(refops.__all__)
