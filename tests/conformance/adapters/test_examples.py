"""Each example under examples/kernels passes, and checks what it is there to show."""

from pathlib import Path

import pytest

import conformance

EXAMPLES = Path(__file__).parents[3] / "examples" / "kernels"


@pytest.mark.parametrize(
    ("backend", "cases", "checks"),
    [
        ("c_softmax.py", [], {"forward"}),
        ("torch_function.py", [], {"forward", "backward"}),
        ("own_op/kernel.py", ["own_op/soft_cap.yaml"], {"forward", "backward"}),
    ],
)
def test_the_example_passes(backend, cases, checks):
    report = conformance.run([EXAMPLES / name for name in cases], backends=EXAMPLES / backend)
    assert report.exit_status == 0, report.failed_results(strict=False)[:1]
    assert {result.check for result in report.results if result.verdict == "pass"} == checks
