"""The manual's code runs, and its links lead somewhere."""

import json
import re
import shlex
from pathlib import Path

import pytest

import conformance
from conformance.triage.known import load_known

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TESTED_ELSEWHERE = ("ops.md", "adding-an-op.md", "findings.md")


def blocks(wanted):
    return [
        pytest.param(code, id=f"{page.stem}-{number}")
        for page in PAGES
        if page.name not in TESTED_ELSEWHERE
        for number, (language, code) in enumerate(re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.M | re.S))
        if language == wanted and code not in (FIRST_KERNEL, FIRST_VERDICT)
        if "from_pretrained" not in code  # tests/real_models runs that one
        if "@triton.jit" not in code  # it has a test of its own
    ]


FIRST_KERNEL, FIRST_VERDICT = re.findall(r"^```(?:python|console)\n(.*?)^```", PAGES[0].read_text(), re.M | re.S)[:2]


def test_the_readmes_kernel_gets_the_readmes_verdict_and_passes_once_mended(shell, write_file):
    write_file("mine.py", FIRST_KERNEL)
    command, *lines = FIRST_VERDICT.splitlines()
    done = shell(*shlex.split(command)[1:])
    assert done.status == 1
    assert [line for line in lines if line not in done.output] == []
    write_file("mine.py", FIRST_KERNEL.replace("np.exp(x)", "np.exp(x - x.max(-1, keepdims=True))"))
    assert shell(*shlex.split(command)[1:]).status == 0


FILES = {block.values[0].partition("\n")[0].removeprefix("# "): block.values[0] for block in blocks("python")}
NAMED_BY_CASES = re.findall(r"(?:formula|make): (\w+\.py)", "".join(block.values[0] for block in blocks("yaml")))


@pytest.mark.parametrize("code", [b for b in blocks("python") if b.values[0] not in map(FILES.get, NAMED_BY_CASES)])
def test_python_runs(code, shell, write_file):
    """A first line that names a file makes it an adapter, and one that is a command runs it."""
    words = code.partition("\n")[0].split()[1:] if code.startswith("# ") else ["python", "example.py"]
    write_file(words[-1], code)
    done = shell(*(words if len(words) > 1 else ["refops", "run", "-b", *words]))
    assert done.status == 0, done.output


@pytest.mark.triton
def test_the_triton_pages_kernel_passes_and_fails_without_its_last_block(shell, write_file):
    (code,) = re.findall(r"^```python\n(.*?)^```", (ROOT / "docs/triton.md").read_text(), re.M | re.S)
    floored = code.replace("triton.cdiv(x.numel(), 1024)", "max(1, x.numel() // 1024)")
    for kernel, headline in [(code, "PASSED"), (floored, "FAILED")]:
        done = shell("refops", "run", "-b", write_file("mine.py", kernel), TRITON_INTERPRET="1")
        assert headline in done.output, done.output


@pytest.mark.parametrize("code", blocks("yaml"))
def test_yaml_loads_and_its_cases_pass(code, write_file):
    path = write_file("example.yaml", code)
    for name in NAMED_BY_CASES:
        write_file(name, FILES[name])
    if re.search("^op:", code, re.M):
        large = {"suite": "large", "dtypes": "float32"} if "suite: large" in code else {}  # the rest takes gigabytes
        formula = re.search(r"^formula: (\S+)", code, re.M)  # no device has that op, so the formula is its own kernel
        backend = str(path.with_name(formula[1])) if formula else "numpy"
        assert conformance.run(path, backends=backend, in_process=True, **large).exit_status == 0
    else:
        listings = load_known([str(path)], {}).listings
        assert sum(not listing.shipped for listing in listings) == code.count("reason:")


def anchors(page):
    """The ids that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.*)", re.sub(r"```.*?```", "", page.read_text(), flags=re.S), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files_and_headings(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.S)
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose)
    targets = [(page.parent / file if file else page, anchor) for file, anchor in links]
    assert [file for file, _ in targets if not file.exists()] == []
    known = {file: anchors(file) for file in {file for file, anchor in targets if anchor}}
    assert [f"{file.name}#{anchor}" for file, anchor in targets if anchor and anchor not in known[file]] == []


def test_the_sample_report_shows_its_two_planted_faults_and_nothing_else():
    results = json.loads((ROOT / "reports/sample/report.json").read_text())["results"]
    failures = {(result["op"], result["failure"]["kind"]) for result in results if result["verdict"] == "fail"}
    assert failures == {("average_pooling_2d", "value"), ("linear", "value")}
