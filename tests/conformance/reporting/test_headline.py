"""The terminal, the summary and the page open or close on the same verdict."""

import io

import pytest

from conformance.reporting.headline import headline
from conformance.reporting.html import report_html
from conformance.reporting.junit import report_junit
from conformance.reporting.markdown import report_markdown
from conformance.reporting.terminal import make_console, print_summary
from conformance.results.model import BackendInfo, Route, Shard
from tests.conformance.reporting.made_up import pair, report, result

IDLE = result("unsupported", backend="idle.py")
HOST = (BackendInfo("@numpy", {}),)
TRIVIAL = [result(name="b", empty=True), result(name="c", check="raises")]
DOUBTS = [result("inconclusive", name=name, dtype="bfloat16") for name in "xy"]
DOUBTED, VARIED = result("inconclusive", name="given[dim=4]"), [result(name=name) for name in ("signed", "large")]
PARTLY = "PARTLY INCONCLUSIVE"


@pytest.mark.parametrize(
    ("shown", "status", "word", "words"),
    [
        (report(result("fail"), IDLE), 2, "FAILED", ""),
        (report(result(), IDLE), 2, "UNCHECKED", ""),
        (report(result(), result("fallback", name="b"), strict=True), 1, "FAILED", "--strict fails fallback checks"),
        (report(result(), pairs=[pair("relu/a")]), 1, "FAILED", "1 pair comparison failed"),
        (report(transfers=[Route("@numpy", "@numpy", 9, 0)], backends=HOST), 0, "PASSED", "9 transfer checks passed"),
        (report(result("known")), 0, "ONLY KNOWN FAILURES", "no check passed"),
        (report(result("known"), *TRIVIAL), 0, "ONLY KNOWN FAILURES", "empty arrays and invalid arguments aside"),
        (report(result("known"), result(name="b")), 0, "PASSED", ""),
        (report(IDLE, shards=(Shard(2, 3, "", (), True),)), 0, "NOTHING CHECKED", "this is shard 2 of 3"),
        (report(result(), shards=(Shard(1, 1, "", ("a",), True, ("b/c",)),)), 0, "PASSED", "pytest left out 1 item"),
        (report(result(), *DOUBTS), 0, PARTLY, "most checks were inconclusive for "),
        (report(DOUBTED, *VARIED, suite="check"), 0, PARTLY, "the given examples were inconclusive (forward)"),
        (report(result("fail"), *DOUBTS), 1, "FAILED", "most checks were inconclusive for "),
    ],
)
def test_each_rendering_gives_the_verdict_and_its_reason(shown, status, word, words):
    assert shown.exit_status == status
    print_summary(shown, make_console(printed := io.StringIO()))
    last, summary = printed.getvalue().splitlines()[-1], report_markdown(shown).splitlines()
    page = report_html(shown).partition("<header")[2].partition("</header>")[0]
    assert (last.partition(":")[0], summary[0], f">{word}</h1>" in page) == (word, f"## refops: {word}", True)
    for text in (last, summary[2], page):
        assert words in text
        assert not any(void in text for void in ("nothing;", ": nothing\n", " 0 checks", ">0 checks"))


def test_junit_says_that_nothing_passed():
    assert 'name="ONLY KNOWN FAILURES"' in report_junit(report(result("known")))


@pytest.mark.parametrize(
    ("verdict", "fields", "word"),
    [
        ("pass", {}, "PASSED"),
        ("known", {}, "PASSED"),
        ("unsupported", {}, PARTLY),
        ("fallback", {}, PARTLY),
        ("pass", {"check": "raises"}, PARTLY),
        ("pass", {"empty": True}, PARTLY),
        ("pass", {"op": "tanh"}, PARTLY),
        ("pass", {"dtype": "float16"}, PARTLY),
        ("pass", {"backend": "mine.py"}, PARTLY),
    ],
)
def test_only_decided_values_of_the_same_op_dtype_and_backend_outweigh_inconclusive_checks(verdict, fields, word):
    other = result(verdict, name="b", **{"dtype": "bfloat16"} | fields)
    assert headline(report(result(dtype="bfloat16"), other, *DOUBTS)).word == word


def test_the_first_few_inconclusive_ops_are_named_and_the_rest_counted():
    assert headline(report(result(), *DOUBTS)).remarks == ("most checks were inconclusive for relu in bfloat16",)
    many = report(result(), *(result("inconclusive", op=op, backend="k.py") for op in "abcde"))
    named = "a in float32 on k.py, b in float32 on k.py, c in float32 on k.py and 2 more"
    assert headline(many).remarks == (f"most checks were inconclusive for {named}",)


def test_the_name_of_an_inconclusive_op_stays_text():
    shown = report(result(), result("inconclusive", op="<b>\x1b"))
    assert "for <b>\\x1b in float32" in headline(shown).remarks[0]
    assert "for `<b>\\x1b` in `float32`" in report_markdown(shown)
    assert "for &lt;b&gt;\\x1b in float32" in report_html(shown)


def test_junit_names_what_was_mostly_inconclusive():
    assert "inconclusive for relu in bfloat16" in report_junit(report(result(), *DOUBTS))
