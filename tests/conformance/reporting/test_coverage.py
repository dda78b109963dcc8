import pytest

from conformance.reporting.coverage import coverage_notes
from tests.conformance.reporting.made_up import report, result


@pytest.mark.parametrize("verdict", ["unsupported", "known"])
def test_an_op_that_passed_nothing_is_named_in_a_green_run(verdict):
    green = report(result(op="relu"), result(verdict, op="relu", name="b"), result(verdict, op="softmax"))
    assert green.exit_status == 0
    assert [note for note in coverage_notes(green) if note.startswith("warning")] == [
        "warning: @numpy: no check of softmax passed: each was unsupported or known"
    ]
