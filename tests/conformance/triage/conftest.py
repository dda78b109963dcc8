import pytest

import conformance
from conformance.reporting.blocks import report_blocks
from conformance.triage import causes


@pytest.fixture
def explain(write_file, tmp_path, monkeypatch):
    """Check a file of kernels in an empty folder, and give the report with the text of each of its blocks."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(causes, "SECONDS", 1e6)

    def run(kernels, cases=None, paths=(), **options):
        write_file("mine.py", kernels)
        if cases is not None:
            paths = write_file("cases.yaml", cases).name
        report = conformance.run(paths, **{"backends": "mine.py", "in_process": True, "out": "reports"} | options)
        return report, ["\n".join(block.lines) for block in report_blocks(report)]

    return run
