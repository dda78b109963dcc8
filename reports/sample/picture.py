"""Makes docs/report.png from the report in this folder, with Chromium."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

SAMPLE = Path(__file__).resolve().parent
PICTURE = SAMPLE.parents[1] / "docs/report.png"
ONLY_OPS_AND_FAILURES = "main > :not(#matrix, #failures) { display: none }"


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1200, "height": 600}, bypass_csp=True)
        page.goto((SAMPLE / "report.html").as_uri())
        page.add_style_tag(content=ONLY_OPS_AND_FAILURES)
        page.locator("#failures summary", has_text="linear").click()
        page.evaluate("scrollTo(0, 0)")
        page.screenshot(path=PICTURE, full_page=True)


if __name__ == "__main__":
    main()
