import re
import shlex
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from conformance.checks.reference import Reference
from conformance.engine.merged import write_merged
from conformance.reporting.blocks import report_blocks
from conformance.reporting.rerun import rerun_case
from conformance.results.merging import merge
from conformance.results.reading import read_report
from conformance.suite.loading import BUILT_IN, load_groups
from conformance.triage.case_writer import case_text, with_literal_data

CASES = "{op: negative, cases: {name: a, inputs: {x: [2, N]}, sweep: {N: [3, 12, 17]}}}"
RIGHT = "def negative(x):\n    return -x"
TWO_FAULTS = "def negative(x):\n    assert x.shape[1] != 12\n    return -x[:, :16]"


def names(folder):
    return sorted(path.name for path in (folder / "reports/failures").iterdir())


def arrays(case, seed):
    trial = Reference(case, seed).trial()
    drawn = trial.inputs + (trial.grad_outputs if "backward" in case.checks else ())
    return [data and (data.values.shape, data.values.dtype, data.values.tobytes(), data.layout) for data in drawn]


@pytest.mark.parametrize("file", sorted(BUILT_IN.glob("*.yaml")), ids=lambda file: file.stem)
def test_a_written_case_reads_back_bit_for_bit_under_any_seed(file, tmp_path):
    cases = [case for group in load_groups(file) if group.suite == "quick" for case in group.cases if not case.raises]
    small = [case for case in cases if sum(np.prod(x.shape) for x in case.inputs if x) < 500]
    for case in small[:: len(small) // 4 + 1]:
        case = replace(case, checks=Reference(case, 1).checks[:2][-1:])
        (tmp_path / "case.yaml").write_text(case_text(with_literal_data(case, 1), "a", None))
        read = load_groups(tmp_path / "case.yaml")[0].cases[0]
        assert arrays(read, 2) == arrays(case, 1), case.id
        assert (read.attrs, read.steps, read.checks) == (case.attrs, case.steps, case.checks)


def test_a_rare_value_survives_shrinking(explain, tmp_path):
    kernel = "import numpy as np\ndef negative(x):\n    return np.where((3.2 < x) & (x < 3.9), x, -x)"
    report, (block,) = explain(kernel, "{op: negative, cases: {name: a, inputs: {x: [40, 200]}}}")
    assert "smallest: x (1,1), float32" in block
    assert 3.2 < load_groups(tmp_path / report.explanations[0].file)[0].cases[0].inputs[0].source.data < 3.9


def test_a_large_case_is_written_by_regime(explain, tmp_path):
    kernel = "def negative(x):\n    return -x if x.size < 700 else x + 0"
    explain(kernel, "{op: negative, cases: {name: a, inputs: {x: [1000]}}}")
    assert "x: {shape: [700], values: ones}" in (tmp_path / "reports/failures/negative-1.yaml").read_text()


def test_a_chain_is_shrunk(explain):
    kernels = "def negative(x):\n    return -x[:, :4]\ndef absolute(x):\n    return abs(x)"
    cases = "{op: chain, cases: {name: a, inputs: {x: [3, 9]}, chain: [{op: negative}, {op: absolute}]}}"
    report, (block,) = explain(kernels, cases)
    assert "smallest: x (1,5), float32" in block
    assert explain(kernels, paths=report.explanations[0].file)[0].exit_status == 1


def test_a_formula_of_ones_own_is_found_from_the_file_whatever_its_op_is_called(explain, write_file, tmp_path):
    write_file("ops/twice.py", "def twice(x):\n    return 2 * x")
    write_file("ops/a.yaml", "{op: ../../up, formula: 'twice.py:twice', cases: {name: ../x, inputs: {x: [3, 9]}}}")
    kernels = "def wrong(x):\n    return 3 * x\nglobals()['../../up'] = wrong"
    report, (block,) = explain(kernels, paths="ops/a.yaml")
    assert names(tmp_path) == ["______up-1.yaml"]
    assert "smallest: x (1,1), float32" in block
    assert explain(kernels, paths=report.explanations[0].file)[0].exit_status == 1


def test_a_rerun_keeps_every_file_and_any_other_run_removes_them(explain, tmp_path):
    explain(TWO_FAULTS, CASES)
    both = ["negative-1.yaml", "negative-2.yaml"]
    assert names(tmp_path) == both
    assert len(explain(TWO_FAULTS, paths="reports/failures")[1]) == 2
    explain(RIGHT, paths="reports/failures/negative-1.yaml")
    assert names(tmp_path) == both
    explain(RIGHT, CASES)
    assert names(tmp_path) == []


def test_no_printed_rerun_command_changes_the_report_or_its_failures(explain, shell, tmp_path):
    def contents():
        return {path: path.read_bytes() for path in kept if path.exists()}

    report, blocks = explain(TWO_FAULTS, CASES)
    kept = [path for path in (tmp_path / "reports").rglob("*") if path.is_file()]
    before = contents()
    by_id = rerun_case(report, "negative/a[N=17]", ["mine.py"], "cases.yaml")
    for command in (blocks[0].partition("rerun: ")[2], by_id):
        assert shell(*shlex.split(command)).status == 1
    assert contents() == before


def test_files_that_a_user_edited_copied_or_linked_are_left_alone(explain, tmp_path):
    explain(TWO_FAULTS, CASES)
    folder = tmp_path / "reports/failures"
    edited = (folder / "negative-1.yaml").read_text() + "# mine\n"
    (folder / "negative-1.yaml").write_text(edited)
    (folder / "negative-2.yaml").rename(folder / "kept.yaml")
    (folder / "negative-2.yaml").symlink_to(tmp_path / "outside.yaml")
    explain(TWO_FAULTS, CASES)
    assert names(tmp_path) == ["kept.yaml", *(f"negative-{number}.yaml" for number in (1, 2, 3, 4))]
    assert (folder / "negative-1.yaml").read_text() == edited
    assert not (tmp_path / "outside.yaml").exists()


def test_a_file_in_the_folders_place_costs_only_the_smallest_cases(explain, write_file):
    path = write_file("reports/failures", "mine")
    report, blocks = explain(TWO_FAULTS, CASES)
    assert report.exit_status == 1
    assert "not shrunk: cannot write to reports/failures" in blocks[0]
    assert path.read_text() == "mine"


def test_workers_and_pytest_explain_as_a_plain_run_does_and_the_report_keeps_it(explain, shell, tmp_path):
    report, blocks = explain(TWO_FAULTS, CASES)
    assert len(report.explanations) == 2
    assert shell("refops", "run", "cases.yaml", "-b", "mine.py", "-n", 2, "--in-process").status == 1
    assert read_report(tmp_path / "reports").explanations == report.explanations
    run = shell("pytest", "--refops-cases=cases.yaml", "--refops-backend=mine.py", "--refops-in-process")
    assert read_report(tmp_path / "reports").explanations == report.explanations
    assert all(block in run.output for block in blocks)


def test_shards_that_meet_one_cause_merge_into_one_block(explain, tmp_path):
    cases = "{op: negative, cases: {name: a, inputs: {x: [2, N]}, sweep: {N: [3, 9, 10, 11, 12, 13, 14]}}}"
    for shard in (1, 2):
        assert explain("def negative(x):\n    return -x[:, :8]", cases, shard=f"{shard}/2", out=f"part{shard}")[1]
    (block,) = report_blocks(merge({name: read_report(tmp_path / name) for name in ("part1", "part2")}))
    assert block.title.endswith("6 cases")
    assert re.search(r"fails when N .* is 9, 10, 11, 12, 13, 14, 16 or 17;", "\n".join(block.lines))


def test_merge_brings_the_smallest_cases_of_shards_that_wrote_to_one_path(explain, write_file, tmp_path):
    write_file("ops/twice.py", "def twice(x):\n    return 2 * x")
    kernels = "def twice(x):\n    assert len(x) != 12\n    return 2 * x[:16]"
    explain(TWO_FAULTS, CASES, out="all/merged")  # an earlier run's files must go
    for size in (12, 17):
        write_file(
            "ops/a.yaml", f"{{op: twice, formula: 'twice.py:twice', cases: {{name: n{size}, inputs: {{x: [{size}]}}}}}}"
        )
        explain(kernels, paths="ops/a.yaml", out="shard")
        Path("shard").rename(f"from{size}")
    merged = Path("all/merged")
    for sources in ([Path("from12"), Path("from17/report.json")], [merged]):
        files = [found.file for found in write_merged(sources, merged).explanations]
        assert (
            files == sorted(map(str, merged.glob("failures/*"))) == [f"{merged}/failures/twice-{n}.yaml" for n in "12"]
        )
    assert len(explain(kernels, paths=merged / "failures")[1]) == 2
    (block,) = report_blocks(write_merged([Path("from12/report.json").rename("alone.json")], merged))
    assert "--case twice/n12" in block.rerun
