"""What the renderings and the commands make of a check against a reference, and of an audit."""

import io
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from conformance.cli import main
from conformance.reporting.blocks import report_blocks
from conformance.reporting.files import write_report
from conformance.reporting.headline import headline
from conformance.reporting.html import report_html
from conformance.reporting.junit import report_junit
from conformance.reporting.markdown import report_markdown
from conformance.reporting.terminal import make_console, print_summary
from conformance.results.failures import Failure
from conformance.results.model import Call, Condition, Explanation, Selection
from conformance.results.reading import read_report
from tests.conformance.reporting.made_up import audit, call, hostile_audit, is_printable, report, result

AUDIT = audit(
    call(0, "embed", score=0.2),
    call(1, "layers.0.up", "fail", score=3.0),
    call(2, "layers.1.up", "fail", score=40.0, rerun="refops audit --inputs a.npz"),
    call(3, "layers.1.up", "fail", score=5.0),
    call(4, "norm", op="aten.rsqrt", score=0.9, makes_non_finite=True),
    call(5, "head", op="aten.convolution", score=0.5, precision="tf32", makes_non_finite=True),
    unjudged=[("aten.arange", "computes integers", 9, False), ("aten.bernoulli_", "is random", 2)],
)


def terminal(shown):
    file = io.StringIO()
    print_summary(shown, make_console(file))
    return file.getvalue()


def words(text):
    return " ".join(text.replace("`", "").replace("|", "").split())


def check(*results, **fields):
    return report(*results, suite="check", **fields)


@pytest.fixture
def refops(tmp_path):
    """Run a command on reports, each in a folder of its own."""

    def run(command, *reports):
        folders = [str(write_report(each, tmp_path / f"r{at}").parent) for at, each in enumerate(reports)]
        out = ["--out", str(tmp_path / "out")] * (command in ("merge", "known"))
        return CliRunner().invoke(main, [command, *folders, *out], catch_exceptions=False)

    return run


@pytest.mark.parametrize("render", [terminal, report_markdown, report_junit, report_html])
def test_each_rendering_of_an_audit_gives_the_share_the_first_nan_and_the_levels(render):
    text = words(render(AUDIT))
    assert "judged 6 of 8 calls (75%)" in text
    assert "first infinity from finite inputs: aten.rsqrt in norm; call 4, forward, float32" in text
    assert "tf32 for aten.convolution; fused for the rest" in text
    assert "aten.bernoulli_" in text
    assert "refops run" not in text


@pytest.mark.parametrize("render", [terminal, report_markdown, report_junit])
def test_calls_are_ranked_with_failures_first(render):
    rows = ["fail 40 layers.1.up aten.mm", "fail 5 layers.1.up aten.mm", "fail 3 layers.0.up aten.mm"]
    rows += ["pass 0.9 norm aten.rsqrt", "pass 0.5 head aten.convolution", "pass 0.2 embed aten.mm"]
    assert " ".join(f"{row} forward float32 (4,8) (8,2)" for row in rows) in words(render(AUDIT))


def test_each_module_has_a_block_of_its_own_and_a_nan_is_the_worst():
    blocks = report_blocks(replace(AUDIT, results=(*AUDIT.results, call(6, "", "fail"))))
    assert [(block.title, block.rerun) for block in blocks] == [
        ("(top level)  aten.mm  forward  float32   1 call", "the same audit"),
        ("layers.1.up  aten.mm  forward  float32   2 calls", "refops audit --inputs a.npz"),
        ("layers.0.up  aten.mm  forward  float32   1 call", "the same audit"),
    ]


def test_a_numbered_module_does_not_read_as_a_count():
    assert report_blocks(audit(call(0, "2", "fail")))[0].lines[0].startswith("FAIL module 2  aten.mm")


def test_a_reports_summary_is_what_the_command_prints(monkeypatch):
    summary = terminal(AUDIT).strip("\n")
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert (AUDIT.summary(), str(AUDIT)) == (summary, "<Report on Model: 3 pass, 3 fail>")


def test_the_terminal_stays_short_and_says_what_it_left_out():
    text = terminal(audit(*(call(n, f"layers.{n}", "fail", score=2.0) for n in range(50))))
    assert (text.count("FAIL layers"), "and 40 more failures" in text, "and 40 more in" in text) == (10, True, True)
    assert "pass 0.3 a aten.mm" in words(terminal(audit(call(0, "a", score=0.3))))


@pytest.mark.parametrize("results", [(), [call(0, "a", "unsupported", reason="no")], [call(0, "a", "inconclusive")]])
@pytest.mark.parametrize("unjudged", [(), [("aten.rand", "it is random", 1)]])
def test_an_audit_that_decided_nothing_is_not_green(results, unjudged):
    idle = audit(*results, unjudged=unjudged)
    assert (headline(idle).word, headline(idle).tone, idle.exit_status) == ("UNCHECKED", "fail", 2)
    assert ElementTree.fromstring(report_junit(idle)).get("failures") == "1"
    for render in (terminal, report_markdown, report_html):
        assert "the audit decided nothing" in render(idle)


def test_the_share_counts_a_call_once_and_says_that_the_audit_was_narrowed():
    declined = call(1, "a", "unsupported", makes_non_finite=True)
    narrow = audit(
        call(0, "a"), declined, unjudged=[("aten.mm", "has no formula", 1)], selection=Selection(case=("a",))
    )
    assert headline(narrow).remarks == ("judged 1 of 2 calls in a (50%)",)


def test_a_call_on_every_parameter_keeps_to_one_line():
    step = replace(call(0, "optimizer", score=0.1), call=Call("optimizer", 0, ((3,),) * 200))
    assert "float32 (3) (3) (3) (3) (3) and 195 more" in words(terminal(audit(step)))


def test_each_remark_on_a_pass_stands_with_its_own_call():
    text = terminal(audit(call(0, "a", reason="one thing"), call(1, "b", reason="another")))
    assert "note: a/aten.mm#0: one thing\nnote: b/aten.mm#1: another" in text


def test_an_audits_names_stay_text():
    for render in (terminal, report_markdown, report_junit, report_html):
        assert is_printable(render(hostile_audit()))
    assert ElementTree.fromstring(report_junit(hostile_audit())).find(".//img") is None


@pytest.mark.parametrize("render", [terminal, report_markdown, report_junit])
def test_a_check_shows_each_variation_and_nothing_of_a_run(render):
    shown = check(
        result(name="given", score=0.25),
        result("unsupported", name="large", reason="excused, since it overflows", excused=True),
        result("inconclusive", name="offset", reason="the bound is too wide"),
        result("fail", name="signed", score=1234.5, rerun="the same call", failure=Failure("value")),
    )
    text = words(render(shown))
    rows = "given forward pass 0.25 large forward excused since it overflows offset forward inconclusive the bound is"
    assert f"{rows} too wide signed forward fail 1,230" in text
    assert "1 of the unsupported is excused" in text
    assert "gradients were not checked" in text
    assert not any(part in text.lower() for part in ("folder", "unchecked", "refops run"))


@pytest.mark.parametrize("render", [terminal, report_markdown, report_junit])
def test_a_compilers_message_keeps_its_lines_and_blames_no_data(render):
    failure = Failure("unbuilt", detail="c++ failed\nmain.cpp:3: error\n\t^")
    broken = result("fail", reason=failure.message, failure=failure, rerun="refops check a.py b.py")
    cause = Explanation("@numpy", "relu", "", (("relu/a", "forward"),), (Condition("data", ("given",), ()),))
    text = render(check(broken, explanations=(cause,)))
    assert "c++ failed\n    main.cpp:3: error\n        ^\n  rerun: refops check" in text
    assert "\\n" not in text


def test_render_keeps_all_of_an_audit(refops, tmp_path):
    assert refops("render", AUDIT).exit_code == 0
    assert read_report(tmp_path / "r0") == AUDIT


def test_diff_compares_two_candidates_whatever_their_names(refops):
    old, new = check(result(backend="a.py")), check(result(backend="b.py", dtype="bfloat16"))
    done = refops("diff", old, new)
    assert done.exit_code == 0
    assert "the old check is of a.py, and the new one of b.py" in done.output
    assert "dtype was float32 and is bfloat16" in done.output
    assert "new failures: 1" in refops("diff", old, check(result("fail", backend="b.py"))).output


def test_diff_calls_it_lost_coverage_if_a_call_is_no_longer_judged(refops):
    first, second = call(0, "a"), call(1, "b")
    done = refops("diff", audit(first, second), audit(first, unjudged=[("aten.mm", "compiled", 1)]))
    assert (done.exit_code, "lost coverage: 1" in done.output) == (1, True)
    assert "calls not judged was 0 and is 1" in done.output


def test_checks_of_several_candidates_merge(refops):
    first = check(result(backend="a.py"))
    done = refops("merge", first, first, check(result("unsupported", backend="b.py")))
    assert done.exit_code == 2
    assert "a.py against relu" in done.output
    assert "nothing is known of b.py" in done.output


@pytest.mark.parametrize(
    ("command", "reports", "message"),
    [
        ("diff", [AUDIT, report(result())], "cannot compare an audit with a run of cases"),
        ("merge", [check(result()), report(result())], "r0 is a check against a reference"),
        ("merge", [AUDIT, AUDIT], "an audit has no parts"),
        ("merge", [check(result()), check(result(dtype="bfloat16"))], "both check @numpy"),
        ("known", [AUDIT], "only refops run takes known issues"),
        ("known", [check(result("fail"))], "only refops run takes known issues"),
    ],
)
def test_what_has_no_meaning_is_refused(refops, tmp_path, command, reports, message):
    done = refops(command, *reports)
    assert (done.exit_code, message in done.output) == (2, True), done.output
    assert not (tmp_path / "out").exists()
