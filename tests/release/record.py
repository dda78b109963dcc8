"""Writes this folder's data with release 9689828, which must be the refops that is imported. See README.md."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import surface
from summary import told

from conformance.oracle.precision import LEVELS
from conformance.suite import data, dtypes, layouts, loading, values

HERE = Path(__file__).resolve().parent
STORED = HERE / "format_1"
REFOPS = str(Path(sys.executable).with_name("refops"))
JOURNAL = "refops-journal.jsonl"


def write_lines(path, sections):
    """JSON with a line for each item of each section."""
    texts = []
    for section, items in sections.items():
        lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(item)}" for name, item in items.items())
        texts.append(f" {json.dumps(section)}: {{\n{lines}\n }}")
    path.write_text("{\n" + ",\n".join(texts) + "\n}\n")


def record_surface():
    names = {
        "levels": list(LEVELS),
        "layouts": list(layouts.LAYOUTS),
        "regimes": list(values.REGIMES),
        "case dtypes": {
            name: dtypes.case_dtype(name)
            for name in (*dtypes.FLOATS, *dtypes.ALIASES, "Float32", "torch.bfloat16", "fp16/fp32", "bfloat16/float32")
        },
        "other dtypes": list(dtypes.OTHERS),
    }
    write_lines(HERE / "surface.json", {"python": surface.python_names(), "options": surface.options(), "names": names})
    digests = {}
    for file in sorted(loading.BUILT_IN.glob("*.yaml")):
        entries = surface.quick_cases(loading.load_groups(file, ["@numpy"]), data.make_inputs)
        digests[file.stem] = {entry: "".join(cases) for entry, cases in entries.items()}
    write_lines(HERE / "quick.json", digests)


def refops(*arguments, **environment):
    done = subprocess.run([REFOPS, *arguments], env=os.environ | environment, capture_output=True, text=True)
    print(done.stdout + done.stderr)
    return told(done.returncode, done.stdout + done.stderr)


def keep(*names):
    for name in names:
        (STORED / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(name, STORED / name)


def record_runs():
    run = ["run", "cases", str(loading.BUILT_IN / "copy.yaml"), "-b", "mine.py", "-b", "numpy", "--timeout", "5"]
    entries = [f"{file.stem}/*" for file in sorted(Path("cases").iterdir())]
    run += ["--known", "by-hand.yaml", *(f"--case={pattern}" for pattern in (*entries, "copy/scalar", "transfers/*"))]
    planted = os.pathsep.join([os.environ["PYTHONPATH"], "planted"])
    refops(*run, "--out", "explained", PYTHONPATH=planted)
    keep("explained/report.json", "explained/failures/relu-1.yaml")

    # One more case hangs after all the rest, and the run is killed while it waits.
    Path("last.yaml").write_text("{op: silu, cases: {name: last, inputs: {x: [2]}, checks: forward}}")
    journal = Path("killed", JOURNAL)
    command = [REFOPS, *run[:3], "last.yaml", *run[3:], "--out", "killed"]
    with subprocess.Popen(command, env=os.environ | {"PYTHONPATH": planted}) as process:
        while not journal.exists() or '"finished": "transfers/' not in journal.read_text():
            time.sleep(0.1)
        process.send_signal(signal.SIGKILL)
    keep(journal)

    refops("run", "cases", "-b", "mistaken.py", "--op=exp", "--op=log", "--op=tanh", "--out", "mistaken")
    keep("mistaken/report.json")
    refops("run", "features", "-b", "numpy", "--out", "features-run")
    keep("features-run/report.json")
    refops("known", "explained", "--out", "started.yaml")
    keep("started.yaml")


def record_output():
    report = json.loads(Path("explained/report.json").read_text())
    Path("unexplained").mkdir()
    Path("unexplained/report.json").write_text(json.dumps(report | {"explanations": []}))
    output = {}
    for name in ("explained", "unexplained", "killed", "mistaken"):
        output[f"merge {name}"] = refops("merge", name, "--out", "merged")
        output[f"known {name}"] = refops("known", name, "--out", f"{name}.yaml")
        output[f"render {name}"] = refops("render", name)
    shutil.copy("killed/report.json", STORED / "killed/rendered.json")
    (STORED / "output.json").write_text(json.dumps(output, indent=1, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    record_surface()
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(shutil.copytree(STORED / "project", folder, dirs_exist_ok=True))
        record_runs()
        record_output()
