import pytest

from conformance.errors import UsageError
from conformance.reporting import known_issues
from conformance.reporting.known_issues import PLACEHOLDER, starter_notes, write_starter
from conformance.triage.known import load_known
from tests.conformance.reporting.made_up import CONTROLS, HOSTILE, MARKUP, is_printable, pair, report, result


@pytest.fixture
def path(tmp_path):
    return tmp_path / "known.yaml"


def test_the_file_excuses_the_reports_failures_and_no_others(path):
    listed = [result("fail", name="a[N=1]"), result("crash", name="b*"), result("fail", op="exp", backend="@cupy:0")]
    assert write_starter(report(result(name="a[N=2]"), result("unsupported", name="c"), *listed), path) == 2
    known = load_known([str(path)], {"@numpy": {}, "@cupy:0": {}, "mine.py": {}})
    assert {(r.verdict, r.reason) for r in map(known.applied, listed)} == {("known", PLACEHOLDER)}
    others = [result("fail", name=name) for name in ("a[N=2]", "a[N=10]", "big", "c")]
    others += [result("fail", name="a[N=1]", **other) for other in ({"check": "backward"}, {"backend": "mine.py"})]
    assert [known.applied(other) for other in others] == others


@pytest.mark.parametrize("backend", [f"{MARKUP}{CONTROLS}.py", "\udc80.py"], ids=["controls", "not-utf-8"])
def test_markup_and_control_characters_stay_text(path, backend):
    failure = result("fail", name=HOSTILE, backend=backend, reason=f"\n- reason: all\n{HOSTILE}")
    write_starter(report(failure), path)
    known = load_known([str(path)], {backend: {}})
    assert is_printable(path.read_text(encoding="utf-8"))
    assert [known.applied(r).verdict for r in (failure, result("fail", backend=backend))] == ["known", "fail"]


def test_a_file_with_reasons_in_it_is_never_replaced(path):
    path.write_text("- reason: mine")
    with pytest.raises(UsageError, match="exists"):
        write_starter(report(result("fail")), path)
    assert path.read_text() == "- reason: mine"


def test_a_file_too_large_to_load_is_not_written(path, monkeypatch):
    monkeypatch.setattr(known_issues, "MAX_BYTES", 100)
    with pytest.raises(UsageError, match="limit"):
        write_starter(report(result("fail")), path)
    assert not path.exists()


def test_the_user_hears_what_no_entry_can_excuse(path):
    failed = report(
        result("fail", name="b"), result("fallback"), pairs=[pair("relu/a", backends=("a", "b"))], strict=True
    )
    left = [note.split(": ")[1].split()[0] for note in starter_notes(failed, path, 1) if "will still fail" in note]
    assert left == ["FALLBACK", "DISAGREE"]


def test_an_entry_quotes_its_worst_failure(path):
    failures = [result("fail", name=name, score=score, reason=name) for name, score in [("mild", 1.5), ("wild", 4e4)]]
    write_starter(report(*failures), path)
    assert "# worst fail: wild" in path.read_text()
