"""The files that the release read and wrote mean today what they meant then. Every test goes through the command."""

import json
import shutil
import signal
from pathlib import Path

import pytest
import yaml
from click.testing import CliRunner

from conformance.cli import main
from conformance.results.staleness import WHY_STALE
from conformance.triage import failures_folder
from tests.release.summary import told

STORED = Path(__file__).with_name("format_1")
PRINTED = json.loads((STORED / "output.json").read_text())
REPORTS = ["explained", "unexplained", "killed", "mistaken"]
SURVIVABLE = ["absolute", "exp", "log", "matmul", "multiply", "negative", "relu", "sqrt", "sum", "tanh"]  # in-process


def without_additions(text):
    """A stale entry's line has all that the release wrote, and then why it may be stale."""
    return text.replace(WHY_STALE, "")


def gathered(stored):
    """A merge brings the smallest cases into its own folder, where the release left them in the shard's."""
    return json.loads(json.dumps(stored).replace("explained/failures/", "merged/failures/"))


def read(path):
    return json.loads(without_additions(Path(path).read_text()))


def released(name):
    """The report.json that the release makes of a folder."""
    if name == "unexplained":
        return released("explained") | {"explanations": []}
    return read(STORED / name / ("rendered.json" if name == "killed" else "report.json"))


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    shutil.copytree(STORED / "project", tmp_path, dirs_exist_ok=True)
    (tmp_path / "unexplained").mkdir()
    (tmp_path / "unexplained/report.json").write_text(json.dumps(released("unexplained")))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *arguments: None)  # the command would take over pytest's SIGTERM


def refops(*arguments):
    done = CliRunner().invoke(main, arguments, catch_exceptions=False)
    return told(done.exit_code, without_additions(done.output))


def narrowed(new, old):
    """`new` without the fields that `old` lacks."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: narrowed(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(narrowed, new, old))
    return new


def assert_keeps_every_field(new, old):
    assert new["format"] >= old["format"]
    for key in old.keys() - {"format"}:
        assert narrowed(new[key], old[key]) == old[key], key


def verdicts(report, backend):
    return {(r["case"], r["dtype"], r["check"]): r["verdict"] for r in report["results"] if r["backend"] == backend}


@pytest.mark.parametrize("name", REPORTS)
def test_render_keeps_every_field_and_tells_the_same(name):
    for _ in ("from the release's file", "from the file just written"):
        assert refops("render", name) == PRINTED[f"render {name}"]
        assert_keeps_every_field(read(f"{name}/report.json"), released(name))
        Path(name, "refops-journal.jsonl").unlink(missing_ok=True)


@pytest.mark.parametrize("name", REPORTS)
def test_merge_keeps_every_field_and_tells_the_same(name):
    for found in released(name)["explanations"]:  # only one of the smallest cases is stored
        if found["file"] and not Path(found["file"]).exists():
            failures_folder.create(Path(found["file"]), "a stand-in")
    assert refops("merge", name, "--out", "merged") == gathered(PRINTED[f"merge {name}"])
    expected = gathered(released(name))
    if not expected["complete"]:  # a merge says what is missing
        expected["missing"] = ["the run did not finish for mine.py, @numpy"]
    assert_keeps_every_field(read("merged/report.json"), expected)


@pytest.mark.parametrize("name", REPORTS)
def test_a_rewritten_report_merges_with_the_stored_one_and_differs_in_nothing(name):
    shutil.copytree(name, "rewritten")
    refops("render", "rewritten")
    Path("rewritten/refops-journal.jsonl").unlink(missing_ok=True)
    assert refops("diff", name, "rewritten")["status"] == refops("diff", "rewritten", name)["status"] == 0
    merged, alone = refops("merge", name, "rewritten", "--out", "merged"), PRINTED[f"merge {name}"]
    assert merged["status"] == alone["status"]
    assert [block[0] for block in merged["blocks"]] == [block[0] for block in alone["blocks"]]
    assert narrowed(read("merged/report.json")["results"], released(name)["results"]) == released(name)["results"]


def test_diff_finds_new_failures_and_lost_coverage():
    mended = released("unexplained")
    for result in mended["results"]:
        if (result["op"], result["verdict"]) == ("sigmoid", "crash"):
            result.update(verdict="pass", score=0.0, reason=None)
    Path("mended.json").write_text(json.dumps(mended))
    assert refops("diff", "mended.json", "explained")["status"] == 1
    assert refops("diff", "explained", "mended.json")["status"] == 0
    assert refops("diff", "explained", "mistaken")["status"] == 1


@pytest.mark.parametrize("name", REPORTS)
def test_known_tells_the_same(name):
    assert refops("known", name, "--out", "new.yaml") == PRINTED[f"known {name}"]


def test_known_lists_the_same_failures():
    refops("known", "explained", "--out", "new.yaml")
    assert yaml.safe_load(Path("new.yaml").read_text()) == yaml.safe_load(Path("started.yaml").read_text())


def test_case_files_give_the_same_cases_and_verdicts():
    assert refops("run", "features", "-b", "numpy", "--in-process")["status"] == 0
    assert verdicts(read("reports/report.json"), "@numpy") == verdicts(released("features-run"), "@numpy")


def test_a_smallest_case_still_shows_its_failure():
    run = ("run", "explained/failures/relu-1.yaml", "--in-process", "-b")
    assert refops(*run, "numpy")["status"] == 0
    done = refops(*run, "mine.py")
    assert done["status"] == 1
    assert [block[1].split()[0] for block in done["blocks"]] == ["y[8]"]


def test_known_issues_match_the_same_checks():
    options = ["--known=started.yaml", "--known=by-hand.yaml", *(f"--op={op}" for op in SURVIVABLE)]
    done = refops("run", "cases", "-b", "mine.py", "--in-process", *options)
    before = verdicts(released("explained"), "mine.py")
    before = {key: verdict for key, verdict in before.items() if key[0].partition("/")[0] in SURVIVABLE}
    listed = {key: "known" if verdict == "fail" else verdict for key, verdict in before.items()}
    assert verdicts(read("reports/report.json"), "mine.py") == listed
    assert read("reports/report.json")["stale"] == released("explained")["stale"] != []
    assert (done["status"], done["blocks"]) == (1, [])


def test_a_new_run_of_the_mistaken_file_tells_the_same():
    done = refops("run", "cases", "-b", "mistaken.py", "--op=exp", "--op=log", "--op=tanh", "--in-process")
    assert done == PRINTED["merge mistaken"]
    assert done["status"] == 2
