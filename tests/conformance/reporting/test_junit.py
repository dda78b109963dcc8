from xml.etree import ElementTree

import pytest

from conformance.reporting import junit
from conformance.reporting.junit import report_junit
from conformance.results.model import VERDICTS, Origin, Route
from tests.conformance.reporting.made_up import SPELT, hostile_report, pair, report, result

EVERY_VERDICT = [result(verdict, name=verdict) for verdict in VERDICTS]


def parsed(shown):
    return ElementTree.fromstring(report_junit(shown).encode())


@pytest.mark.parametrize(("strict", "doubt"), [(False, "skipped"), (True, "failure")])
def test_only_a_pass_is_a_pass(strict, doubt):
    root = parsed(report(*EVERY_VERDICT, strict=strict))
    assert {test.get("name"): [mark.tag for mark in test] for test in root.iter("testcase")} == {
        "relu/pass forward": [],
        "relu/fail forward": ["failure"],
        "relu/crash forward": ["error"],
        "relu/fallback forward": [doubt],
        "relu/unsupported forward": ["skipped"],
        "relu/inconclusive forward": [doubt],
        "relu/known forward": ["skipped"],
    }


def test_totals_count_the_tests_below_them():
    root = parsed(report(*EVERY_VERDICT, result(backend="mine.py"), pairs=[pair()]))
    totals = [
        [node.get(key, "-") for key in ("name", "tests", "failures", "errors", "skipped")] for node in [root, *root]
    ]
    assert [" ".join(row) for row in totals] == ["refops 9 1 1 -", "@numpy 7 1 1 4", "mine.py 1 0 0 0", "pairs 1 0 0 0"]


@pytest.mark.parametrize(
    ("failed", "words"),
    [
        (report(result(), pairs=[pair("relu/a")]), "DISAGREE @numpy  mine.py"),
        (report(result(), transfers=[Route("@numpy", "@cupy:0", 9, 1, ("strides were lost",))]), "strides were lost"),
        (report(result(), stale=("known.yaml:3",)), "stale known issue: known.yaml:3"),
        (report(result(), result("unsupported", backend="mine.py")), "mine.py checked nothing"),
        (report(result(), complete=False), "did not finish"),
    ],
)
def test_whatever_fails_the_run_is_a_failure(failed, words):
    (failure,) = parsed(failed).iter("failure")
    assert words in failure.text


def test_each_failure_reruns_its_own_case():
    failures = parsed(report(result("fail"), result("fail", name="b"), seed=3)).iter("failure")
    commands = [failure.text.partition("rerun: ")[2] for failure in failures]
    assert commands == [f"refops run --case relu/{name} -b numpy --seed 3 --out reports/rerun" for name in "ab"]


def test_markup_and_control_characters_stay_text():
    root = parsed(hostile_report())
    test = root.find("testsuite/testcase")
    assert test.get("name") == f"{SPELT}/{SPELT} forward"
    assert test.find("failure").get("message") == f"fail: {SPELT}"
    assert {node.tag for node in root.iter()} == {"testsuites", "testsuite", "testcase", "failure", "skipped"}


def test_checks_share_the_time_of_their_entry_and_what_was_not_timed_has_none():
    origin = Origin("2026-01-01", (), "", "1", {}, {"relu/a[x]": 3.0, "transfers/@numpy->@numpy": 0.25})
    results = [result(name="a[x][N=1]"), result(name="a[x][N=2]"), result(name="b")]
    root = parsed(report(*results, transfers=[Route("@numpy", "@numpy", 9, 0)], origins=(origin,)))
    assert [node.get("time") for node in root.iter()] == ["3.250", "3.000", "1.500", "1.500", None, "0.250", "0.250"]


@pytest.mark.parametrize(("limit", "tests"), [(10**6, 300), (48_000, 201), (33_000, 102), (5_000, 3)])
def test_a_large_file_folds_passes_then_skips_then_failures(monkeypatch, limit, tests):
    monkeypatch.setattr(junit, "MOST_CHARACTERS", limit // 10 * 9)
    verdicts = ("pass", "unsupported", "fail")
    large = report(*(result(verdict, name=f"{verdict}{index}") for verdict in verdicts for index in range(100)))
    root = parsed(large)
    assert len(report_junit(large)) < limit
    assert (int(root.get("tests")), len(list(root.iter("testcase")))) == (tests, tests)
    assert "rerun: refops run --case relu/fail0 " in next(root.iter("failure")).text
