"""The manual's code runs, and its links lead somewhere."""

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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`.*?`", "", page.read_text(), flags=re.S)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
