import pytest

import conformance
from conformance.isolation import worker


@pytest.mark.parametrize(
    ("can_isolate", "options", "warning"),
    [
        (False, {}, "on this platform"),
        (True, {"in_process": True, "timeout": 5}, "with --in-process"),
        (False, {"in_process": True}, ""),
    ],
)
def test_a_timeout_that_cannot_hold_is_announced(monkeypatch, capsys, can_isolate, options, warning):
    monkeypatch.setattr(worker, "CAN_ISOLATE", can_isolate)
    with pytest.raises(conformance.UsageError):
        conformance.run(backends="numpy", cases="absent.yaml", **options)
    printed = capsys.readouterr().err
    assert f"--timeout has no effect {warning}" in printed if warning else not printed
