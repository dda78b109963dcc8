import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from conformance.reporting.html import report_html
from conformance.results.failures import Failure
from conformance.results.model import VERDICTS, ErrorMap, Explanation, Route
from tests.conformance.reporting.made_up import (
    MARKUP,
    SPELT,
    audit,
    call,
    hostile_audit,
    hostile_report,
    is_printable,
    pair,
    report,
    result,
)

TAIL = ErrorMap("y", (2, 3), 2, (0, 1), ("009", "009"))
MIXED = report(
    result(score=0.25),
    result(name="b", dtype="float16", score=0.98),
    result(op="tanh"),
    result(backend="mine.py"),
    result("unsupported", backend="mine.py", name="b", dtype="float16", reason="no halves"),
    result("fail", backend="mine.py", op="tanh", reason="y[0,2] is off", score=40.0, error_map=TAIL),
    result("fail", backend="mine.py", op="tanh", name="other", reason="y[1,2] is off", score=30.0, error_map=TAIL),
    result("crash", backend="mine.py", op="exp"),
    pairs=[pair("relu/a")],
    transfers=[Route("@numpy", "@numpy", 9, 1, ("strides were lost",))],
    unavailable={"@cupy": "CuPy is not installed"},
)


@pytest.fixture(scope="module")
def browser():
    chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
    assert chromium, "install Chromium, or set CHROMIUM to its path"
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def open_report(browser, tmp_path):
    """Open a report's page, which may neither raise an error nor fetch anything."""
    page, file, errors, requests = browser.new_page(), tmp_path / "report.html", [], set()
    page.on("pageerror", lambda error: errors.append(error))
    page.on("request", lambda request: requests.add(request.url))

    def open_page(shown):
        file.write_text(report_html(shown), encoding="utf-8")
        page.goto(file.as_uri())
        return page

    yield open_page
    page.close()
    assert (errors, requests) == ([], {file.as_uri()})


def test_the_page_gives_the_verdict_the_matrices_and_the_setup(open_report):
    page = open_report(MIXED)
    expect(page.locator("h1")).to_have_text("FAILED")
    expect(page.locator("#op-matrix tbody th")).to_have_text(["exp", "tanh", "relu"])
    cells = ["1 crash", "\N{EN DASH}", "2 fail", "1 pass", "1 pass 1 unsupported", "2 pass"]
    expect(page.locator("#op-matrix td")).to_have_text(cells)
    expect(page.locator("#pair-matrix")).to_contain_text("1 of 4 differ25% bit for bit")
    expect(page.locator("#transfer-matrix")).to_contain_text("1 of 9 fail")
    expect(page.locator("#plot tr", has_text="relu @numpy").locator(".value")).to_have_text(["0.25", "0.98"])
    expect(page.locator("#plot tr", has_text="✕").locator("th")).to_have_text(["tanh mine.py"])
    expect(page.locator("#between h2")).to_have_text(["Pairs 4 comparisons, 1 failed", "Transfers 9 checks, 1 failed"])
    expect(page.locator(".legend dt.count")).to_have_text(list(VERDICTS))
    expect(page.locator("#failures")).to_contain_text("run these commands from the folder of this run")
    for words in ("@cupy was not run: CuPy is not installed", "no halves", "dtypes: float16 of relu"):
        expect(page.locator("#unchecked")).to_contain_text(words)
    expect(page.locator("#setup tr", has_text="@numpy")).to_contain_text("lib 1.0 fused: 2 ops")


def test_filters_narrow_every_view_and_a_failure_opens(open_report):
    page = open_report(MIXED)
    expect(page.locator(".block .count")).to_have_text(["CRASH", "FAIL", "DISAGREE", "FAIL"])
    page.get_by_label("dtype", exact=True).select_option("float16")
    expect(page.locator("#op-matrix td")).to_have_text(["1 unsupported", "1 pass"])
    expect(page.locator("#failures")).to_contain_text("Nothing here matches the filters")
    page.get_by_role("button", name="Clear").click()
    page.get_by_label("Search").fill("TANH/other")
    expect(page.locator("#matching")).to_have_text("1 of 8 checks")
    expect(page.locator(".block pre")).to_be_hidden()
    page.locator(".block summary").click()
    expect(page.locator(".block pre")).to_have_text("y[0,2] is off")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "refops run --case tanh/a -b mine.py --out reports/rerun"
    expect(page.get_by_role("img", name="2 of 6 elements of y (2, 3) are wrong")).to_be_visible()
    squares = page.locator(".grid i").evaluate_all("squares => squares.map(square => square.className)")
    assert squares == ["", "", "wrong"] * 2


def test_a_cell_leads_to_its_failures_by_keyboard_and_back_returns(open_report):
    page = open_report(MIXED)
    page.keyboard.press("/")
    expect(page.get_by_label("Search")).to_be_focused()
    for _ in range(8):  # five choices, Clear, and the cells of exp and tanh
        page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_text("2 fail")
    page.keyboard.press("Enter")
    expect(page.locator(".block pre")).to_contain_text("y[0,2] is off")
    expect(page.locator(".block pre")).to_be_in_viewport()
    page.keyboard.press("Tab")
    expect(page.locator(".block summary")).to_be_focused()
    page.go_back()
    expect(page.locator(".block")).to_have_count(4)


def test_a_cause_that_spans_dtypes_is_found_under_each(open_report):
    page = open_report(report(result("fail"), result("fail", name="b", dtype="float16"), result("fail", op="exp")))
    page.get_by_label("dtype", exact=True).select_option("float16")
    expect(page.locator(".block summary")).to_have_text(["FAIL @numpy relu forward float16, float32 2 cases"])


def test_long_lists_grow_on_request(open_report):
    page = open_report(report(*(result("fail", op=f"op{index}") for index in range(30))))
    expect(page.locator(".block")).to_have_count(25)
    page.locator("#failures").get_by_role("button", name="Show more (5 left)").click()
    expect(page.locator(".block")).to_have_count(30)
    expect(page.locator(".block summary").nth(25)).to_be_focused()
    page.locator("#checks").get_by_role("button", name="Show more").click()
    expect(page.locator("#checks tbody tr").nth(25)).to_be_focused()


def test_an_unfinished_run_without_results_says_so_in_light_and_dark(open_report):
    page = open_report(report(complete=False, stale=("known.yaml:3",)))
    expect(page.locator("header li")).to_have_text(["stale known issue: known.yaml:3", "the run did not finish"])
    expect(page.locator("#reasons")).to_contain_text("the run is not complete")
    light, dark = "rgb(246, 247, 249)", "rgb(15, 19, 25)"
    expect(page.locator("body")).to_have_css("background-color", light)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", dark)
    page.get_by_role("button", name="Light or dark").click()
    expect(page.locator("body")).to_have_css("background-color", light)


def test_markup_and_control_characters_stay_text(open_report):
    page = open_report(hostile_report())
    page.locator("#op-matrix a").click()
    expect(page.locator(".block[open]")).to_have_count(1)
    for place in ("header", "#matrix", "#allowance", ".block pre", "#reasons", ".note", "#results", "#setup"):
        assert SPELT in page.locator(place).first.text_content(), place
    assert is_printable(page.locator("body").text_content())
    assert (page.locator("img").count(), page.title()) == (0, "FAILED: refops report")


def test_strict_makes_doubts_red_and_no_pair_says_why(open_report):
    page = open_report(report(result(), result("fallback", backend="mine.py"), strict=True))
    expect(page.locator("#op-matrix .cell.fail")).to_have_text(["1 fallback"])
    expect(page.locator("#pair-matrix")).to_contain_text("both return results of their own")


def test_a_red_pair_or_route_leads_to_its_own_failures_and_both_follow_the_filters(open_report):
    results = [result("fail", backend=name, op=op) for name in ("a.py", "b.py") for op in ("relu", "exp")]
    pairs = [pair("relu/a", backends=("@numpy", name)) for name in ("a.py", "b.py")]
    routes = [Route("@numpy", name, 9, 1, (f"lost on {name}",)) for name in ("@numpy", "@cupy:0")]
    page = open_report(report(result(), result(backend="@cupy:0"), *results, pairs=pairs, transfers=routes))
    page.locator("#pair-matrix a").first.click()
    expect(page.locator(".block summary")).to_have_text(["FAIL a.py relu forward float32 1 case"])
    page.get_by_role("button", name="Remove the filter").click()
    page.locator("#transfer-matrix a").last.click()
    expect(page.locator(".block pre")).to_have_text(["lost on @cupy:0"])
    for address, comparisons, checks in [
        ("text=b.py", 4, 0),
        ("text=lost", 0, 18),
        ("op=exp", 0, 0),
        ("verdict=known", 0, 0),
    ]:
        page.evaluate("address => location.hash = address", address)
        totals = [
            f"{comparisons} comparisons, 1 failed" * bool(comparisons),
            f"{checks} checks, 2 failed" * bool(checks),
        ]
        expect(page.locator("#between h2 small")).to_have_text(totals)
    expect(page.locator("#reasons")).to_have_text("Nothing here matches the filters.")


def test_search_takes_words_and_files_and_the_worst_come_first(open_report):
    nan = Failure("value", "y", seen="nan", expected=1.0, allowed=0.1, score="inf")
    results = [result("fail", score=9.0), result("fail", name="nan", failure=nan), result(op="exp", file="odd.yaml")]
    cause = Explanation("@numpy", "relu", "", (("relu/a", "forward"),), file="failures/relu-1.yaml")
    page = open_report(report(*results, explanations=(cause,)))
    expect(page.locator("#checks td:nth-child(3)")).to_have_text(["∞", "9", "0.1"])
    for text, cases in [
        ("nan ", ["relu/nan"]),
        ("float32  exp", ["exp/a"]),
        ("odd.yaml", ["exp/a"]),
        ("relu-1", ["relu/a"]),
    ]:
        page.get_by_label("Search").fill(text)
        expect(page.locator("#checks code")).to_have_text(cases)


def test_the_page_keeps_its_place_and_back_undoes_each_filter(open_report):
    page = open_report(report(*(result("fail", op=f"op{index}") for index in range(30))))
    page.get_by_role("link", name="Every check").click()
    expect(page.locator("#results")).to_be_focused()
    heading = page.locator("#results h2")
    place = pytest.approx(heading.bounding_box()["y"], abs=2)
    for key in ["/", *"op17", "Tab", "Tab", "Tab", "ArrowDown", "Shift+Tab"]:
        page.keyboard.press(key)
        assert heading.bounding_box()["y"] == place, key
    expect(page.get_by_label("dtype", exact=True)).to_have_value("float32")
    page.go_back()
    expect(page.get_by_label("dtype", exact=True)).to_have_value("")
    expect(page.get_by_label("Search")).to_have_value("op17")
    page.go_back()
    expect(page.get_by_label("Search")).to_have_value("")


def test_a_phone_shows_reasons_cases_names_filters_and_the_last_column(open_report):
    wide = ErrorMap("y", (2, 24), 2, (0, 1), ("0" * 23 + "9",) * 2)
    declined = [result("unsupported", backend=f"kernels{n}.py", reason="it takes no odd size") for n in range(4)]
    page = open_report(report(result("fail", name="long" * 20, error_map=wide), *declined))
    page.set_viewport_size({"width": 390, "height": 800})
    for section, shown in [
        ("failures", ".grid .wrong"),
        ("results", "#checks code"),
        ("unchecked", "#reasons td + td"),
    ]:
        page.evaluate("section => location.hash = `at=${section}`", section)
        expect(page.locator(f"#{section}")).to_be_focused()
        page.locator(shown).first.evaluate("node => scrollBy(0, node.getBoundingClientRect().top - 400)")
        expect(page.locator(shown).first).to_be_in_viewport(ratio=0.99)
        expect(page.get_by_label("Search")).to_be_in_viewport()
    assert page.locator("#reasons td + td").first.bounding_box()["width"] > 300
    page.locator("#op-matrix td").last.scroll_into_view_if_needed()
    expect(page.locator("#op-matrix tbody th")).to_be_in_viewport(ratio=0.99)
    page.locator("#op-matrix a").last.focus()
    for _ in declined:
        page.keyboard.press("Shift+Tab")
        name = page.locator("#op-matrix tbody th").bounding_box()
        assert page.locator(":focus").bounding_box()["x"] >= name["x"] + name["width"]
    page.get_by_role("button", name="Filters").click()
    page.get_by_label("verdict", exact=True).select_option("fail")
    expect(page.get_by_role("button", name="Filters (1)")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_an_audit_is_plotted_in_call_order_and_names_the_module_on_hover_and_by_keyboard(open_report):
    calls = [call(order, f"layers.{order}", score=0.01) for order in (0, 1, 3)]
    calls += [call(2, "layers.2", "fail", score=100.0), call(4, "layers.4", score=1.0, check="backward")]
    page = open_report(audit(*calls, unjudged=[("aten.rand", "it is random", 3)]))
    readout, area = page.locator(".readout"), page.locator(".area").bounding_box()
    expect(readout).to_contain_text("fail score 100, call 2: layers.2aten.mm forward float32 (4,8) (8,2)")
    cross, limit = page.locator(".cross").bounding_box(), page.locator(".limit").bounding_box()["y"]
    assert cross["x"] + cross["width"] / 2 == pytest.approx(area["x"] + area["width"] / 2, abs=1)
    decades = 2 * area["height"] / 6  # the scale runs from 0.001 to 1,000
    assert cross["y"] + cross["height"] / 2 == pytest.approx(limit - decades, abs=1)
    expect(page.locator(".dots.backward")).to_have_attribute("d", "M100.0 50.0h.001")
    expect(page.locator("#checks tbody th").nth(1)).to_have_text("layers.4")
    expect(page.locator("#unjudged tbody")).to_contain_text("aten.rand3it is random")
    page.mouse.move(area["x"] + area["width"] / 4, limit + decades)
    expect(readout).to_contain_text("layers.1")
    page.locator(".area").focus()
    for key, module in [
        ("End", "layers.4"),
        ("ArrowLeft", "layers.3"),
        ("Home", "layers.0"),
        ("ArrowDown", "layers.2"),
    ]:
        page.keyboard.press(key)
        expect(readout.locator("a")).to_have_text(module)
    page.keyboard.press("Enter")
    expect(page.locator(".block[open] pre")).to_contain_text("y is off in call 2")
    expect(page.locator("#matching")).to_have_text("1 of 5 calls")


def test_a_long_audit_makes_few_elements_and_fits_a_phone(open_report):
    name = "model.encoder.layers.{}.attention.output.a_long_name_of_a_projection"
    page = open_report(
        audit(*(call(n, name.format(n // 50), "fail" if n % 2 else "pass", score=n % 2 + 0.5) for n in range(3000)))
    )
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.locator("#depth *").count() < 300
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_an_audits_names_stay_text(open_report):
    page = open_report(hostile_audit())
    for place in ("header", ".readout", ".block", "#checks", "#unjudged"):
        assert MARKUP in page.locator(place).first.text_content(), place
    assert is_printable(page.locator("body").text_content())
    assert page.locator("img").count() == 0


def test_a_checks_page_keeps_a_compilers_lines_and_has_no_parts_of_a_run(open_report):
    broken = result("fail", reason="no build\nmain.cpp:3: error", rerun="the same call")
    page = open_report(report(broken, result("unsupported", name="large", excused=True), suite="check"))
    expect(page.locator("h2")).to_have_text(["Failures", "Every check", "Setup"])
    assert page.locator(".block pre").inner_text() == "no build\n  main.cpp:3: error"
    expect(page.locator("#checks .count")).to_have_text(["fail", "excused"])
    expect(page.get_by_role("button", name="Copy")).to_have_count(0)
