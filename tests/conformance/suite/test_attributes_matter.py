"""A kernel that ignores an attribute fails `quick`, even if it does so only while the other attributes are in use."""

import inspect
from dataclasses import replace

import pytest

from conformance.adapters.protocol import Interface
from conformance.adapters.userfile.attributes import changed_attributes
from conformance.checks.reference import Reference
from conformance.errors import UsageError
from conformance.specs import SPECS
from tests.quick_suite import quick_cases

# Both round the output size up, so neither can matter much while the other is in use.
RIVALS = {("max_pooling_2d", "cover_all"): "ceil_mode", ("max_pooling_2d", "ceil_mode"): "cover_all"}


def optional_attributes(op):
    spec = SPECS[op]
    names = [name for name, default in spec.attributes.items() if default is not inspect.Parameter.empty]
    return [name for name in names if name not in spec.attributes_of("generator")]


def in_use(case):
    return set(changed_attributes(Interface.of(case.op, case.spec), case.attrs, [x and x.shape for x in case.inputs]))


def fails_if_ignored(case, name):
    case = replace(case, checks=("forward",))
    ignoring = replace(case, attrs={key: value for key, value in case.attrs.items() if key != name})
    try:
        results = [y.value.astype(y.dtype) for y in Reference(ignoring, 0).expected("forward").tensors]
    except UsageError:
        return True  # the shapes fit only with the attribute
    return Reference(case, 0).expected("forward").judge(results).verdict == "fail"


@pytest.mark.parametrize("op", [op for op in SPECS if optional_attributes(op)])
def test_each_attribute_changes_the_result_with_all_the_others_in_use(op):
    names = optional_attributes(op)
    cases = [case for case in quick_cases(op, []) if case.dtype in ("float32", "int8") and not case.raises]
    for name in names:
        wanted = set(names) - {RIVALS.get((op, name))}
        assert any(fails_if_ignored(case, name) for case in cases if wanted <= in_use(case)), name
