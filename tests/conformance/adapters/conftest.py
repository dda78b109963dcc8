import textwrap

import pytest

import conformance


@pytest.fixture
def check(write_file, tmp_path, monkeypatch):
    """Run `mine.py`, whose text follows an import of numpy on its first line, on built-in cases or on `cases`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path / "restored-afterwards")

    def run(text, cases=None, **options):
        write_file("mine.py", "import numpy as np\n" + textwrap.dedent(text).lstrip("\n"))
        files = [write_file("cases.yaml", cases)] if cases else []
        return conformance.run(files, **{"backends": "mine.py", "in_process": True} | options)

    return run


@pytest.fixture
def outcomes():
    """The verdicts of one check, by the name of the entry."""

    def find(report, check="forward"):
        found = {}
        for result in report.results:
            if result.check == check:
                found.setdefault(result.case.partition("/")[2].partition("[")[0], set()).add(result.verdict)
        return {name: "+".join(sorted(verdicts)) for name, verdicts in found.items()}

    return find
