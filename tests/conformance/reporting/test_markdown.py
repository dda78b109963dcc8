from html.parser import HTMLParser

from markdown_it import MarkdownIt

from conformance.reporting.markdown import report_markdown
from conformance.results.model import BackendInfo, Route
from tests.conformance.reporting.made_up import SPELT, hostile_report, is_printable, pair, report, result


class Rendered(HTMLParser):
    def __init__(self, markdown):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(MarkdownIt().enable("table").render(markdown))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


def test_the_summary_opens_on_the_verdict_and_has_every_part():
    results = [result(), result("fail", name="b"), result("fallback", name="c")]
    routes = [Route("@numpy", "@cupy:0", 9, 0)]
    lines = report_markdown(report(*results, pairs=[pair()], transfers=routes, complete=False)).splitlines()
    assert lines[0] == "## refops: FAILED"
    assert set(lines) >= {
        "- `the run did not finish`",
        "  rerun: refops run --case relu/b -b numpy --out reports/rerun",
        "| `relu` | 1 pass, **1 fail**, 1 fallback |",
        "| `@numpy`, `mine.py` | 4 | 1 | 0 |",
        "| `@numpy` | `@cupy:0` | 9 | 0 |",
        "| `@numpy` | fallback | 1 | `why fallback` |",
    }


def test_the_summary_fits_a_step_summary_however_much_went_wrong():
    names = [f"{index}{'😀' * 600}" for index in range(450)]
    flood = report(
        *(result(verdict, op=name, reason=name * 9) for name in names for verdict in ("fail", "unsupported")),
        pairs=[pair(backends=("@numpy", name)) for name in names],
        transfers=[Route(name, name, 1, 1) for name in names],
        backends=(BackendInfo("@numpy", {}), *(BackendInfo(name, {name: name}) for name in names[:40])),
        stale=tuple(names),
    )
    summary = report_markdown(flood)
    assert len(summary.encode()) < 2**20
    assert Rendered(summary).texts.count("The rest is in report.html.") == 7


def test_markup_and_control_characters_stay_text():
    summary = report_markdown(hostile_report())
    page = Rendered(summary)
    assert is_printable(summary)
    assert " ".join(sorted(page.tags)) == "code details h2 h3 li p pre strong summary table tbody td th thead tr ul"
    assert page.texts.count(SPELT) == 8
    assert any(f"\n  {SPELT}\n  rerun: " in text for text in page.texts)
