import pytest

import conformance


@pytest.fixture
def run(write_file, tmp_path, monkeypatch):
    """Check a file of kernels against one large entry, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(kernels, op, entry, **options):
        write_file("mine.py", "import numpy as np\n" + kernels)
        write_file("cases.yaml", f"{{op: {op}, cases: [{{name: a, suite: large, checks: forward, {entry}}}]}}")
        return conformance.run("cases.yaml", **{"backends": "mine.py", "in_process": True, "suite": "large"} | options)

    return run
