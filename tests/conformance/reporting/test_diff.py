import pytest
from click.testing import CliRunner

from conformance.cli import main
from conformance.reporting.diff import Kind, compare, diff_lines
from conformance.reporting.files import report_json
from conformance.results.model import BackendInfo, Route
from tests.conformance.reporting.made_up import SPELT, hostile_report, is_printable, pair, report, result


def kinds(old, new):
    return [change.kind for change in compare(old, new)]


def with_verdict(verdict):
    return report() if verdict == "absent" else report(result(verdict))


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        *((old, "fail", [Kind.NEW_FAILURE]) for old in ("pass", "absent", "unsupported", "known")),
        *(("pass", new, [Kind.NEW_FAILURE]) for new in ("crash", "known")),
        *(("pass", new, [Kind.LOST]) for new in ("fallback", "unsupported", "inconclusive", "absent")),
        *((old, "pass", [Kind.FIX]) for old in ("fail", "crash", "known")),
        *(("fail", new, [Kind.HIDDEN]) for new in ("unsupported", "absent")),
        *(("fail", new, []) for new in ("fail", "crash", "known")),
        *((old, "pass", []) for old in ("pass", "absent", "fallback")),
    ],
)
def test_each_change_of_verdict_has_its_kind(old, new, expected):
    assert kinds(with_verdict(old), with_verdict(new)) == expected


@pytest.mark.parametrize(
    ("old", "new", "grew"),
    [
        (0.02, 0.4, True),
        (0.0, 0.1, True),
        (0.001, 0.01, False),
        (0.8, 0.99, False),
        (0.4, 0.02, False),
        (None, 1, False),
    ],
)
def test_a_score_grows_only_by_a_large_factor_and_step(old, new, grew):
    assert kinds(report(result(score=old)), report(result(score=new))) == [Kind.GREW] * grew


def test_transfers_fail_mend_and_vanish():
    good, bad = (report(transfers=[Route("@numpy", "@cupy:0", 9, failed)]) for failed in (0, 1))
    assert kinds(good, bad) + kinds(bad, good) + kinds(good, report()) == [Kind.NEW_FAILURE, Kind.FIX, Kind.LOST]


def test_a_disagreement_counts_unless_one_side_is_blamed():
    right = [result(), result(backend="mine.py")]
    agree, differ = report(*right, pairs=[pair()]), report(*right, pairs=[pair("relu/a")])
    blamed = report(result(), result("fail", backend="mine.py"), pairs=[pair("relu/a")])
    for worse in (differ, blamed):
        assert kinds(agree, worse) + kinds(worse, agree) == [Kind.NEW_FAILURE, Kind.FIX]
    assert kinds(differ, report(*right, pairs=[pair("relu/a", backends=("mine.py", "@numpy"))])) == []


def test_the_text_groups_changes_and_says_what_else_differs():
    old = report(*(result(name=name) for name in "abcde"))
    fell_back = (result("fallback", name=name) for name in "bcde")
    new = report(result(score=0.6), *fell_back, seed=1, backends=(BackendInfo("@numpy", {"lib": "2.0"}),))
    assert list(diff_lines(old, new, compare(old, new))) == [
        "lost coverage: 4",
        "  @numpy  relu  pass -> fallback   4 checks",
        *(f"    relu/{name} forward: why fallback" for name in "bcd"),
        "    and 1 more",
        "",
        "scores that grew: 1",
        "  @numpy  relu  pass -> pass   1 check",
        "    relu/a forward: 0.1 -> 0.6",
        "",
        "note: seed was 0 and is 1",
        "note: @numpy: lib was 1.0 and is 2.0",
        "REGRESSION: lost coverage 4, scores that grew 1",
    ]


@pytest.fixture
def diff(tmp_path):
    """Compare a passing report, named by its folder, with a file."""

    def run(text):
        (tmp_path / "report.json").write_text(report_json(report(result())))
        (tmp_path / "new.json").write_text(text)
        return CliRunner().invoke(main, ["diff", str(tmp_path), str(tmp_path / "new.json")], catch_exceptions=False)

    return run


@pytest.mark.parametrize(("new", "status"), [(result(score=0.9), 0), (result("fail"), 1), (result("fallback"), 1)])
def test_the_command_exits_with_1_on_a_regression(diff, new, status):
    assert diff(report_json(report(new))).exit_code == status


@pytest.mark.parametrize("text", ["", "[]", '{"format": 1}'])
def test_the_command_exits_with_2_on_bad_input(diff, text):
    done = diff(text)
    assert done.exit_code == 2
    assert "new.json" in done.stderr


def test_markup_and_control_characters_stay_text(diff):
    output = diff(report_json(hostile_report())).output
    assert f"{SPELT}/{SPELT} forward: {SPELT}" in output
    assert is_printable(output)
