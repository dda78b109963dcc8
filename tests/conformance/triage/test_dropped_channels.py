"""A convolution that drops the channels beyond the last multiple of 8, from the command to the mended kernel."""

import re
import shlex
from pathlib import Path

import pytest

from conformance.suite.loading import load_groups

MANUAL = Path(__file__).parents[3] / "docs/failures.md"
CONVOLUTION = """
import refops

DTYPES = ["float32", "float64"]

def convolution_2d(x, W, b, *, stride, pad):
    channels = x.shape[1]
    kept = {kept}
    W = W.copy()
    W[:, kept:] = 0
    return refops.convolution_2d(x, W, b, stride=stride, pad=pad)
"""


@pytest.mark.parametrize(
    ("kept", "least"),
    [("channels // 8 * 8 or channels", 9), pytest.param("channels // 8 * 8", 1, marks=pytest.mark.slow)],
)
def test_one_block_names_the_channel_count_and_its_file_fails_until_mended(shell, write_file, tmp_path, kept, least):
    write_file("mine.py", CONVOLUTION.format(kept=kept))
    run = shell("refops", "run", "-b", "mine.py")
    (title,) = re.findall(r"^FAIL .*", run.output, re.MULTILINE)
    assert "convolution_2d  forward  float32, float64" in title
    assert "fails when C (the channel count, x.shape[1]) is " in run.output
    (explanation,) = run.report()["explanations"]
    (condition,) = explanation["conditions"]
    assert {"9", "17"} <= set(condition["fails"])
    assert {"8", "16"} <= set(condition["passes"])
    assert ("7" in condition["fails"]) == (least == 1)
    assert {"stride", "dtype", "layout"} <= set(explanation["indifferent"])
    if least == 9:
        block = re.search(r"^FAIL .*?rerun: .*?\n", run.output, re.MULTILINE | re.DOTALL)[0]
        assert block in MANUAL.read_text(), "put this block into docs/failures.md"

    (file,) = (tmp_path / "reports/failures").iterdir()
    assert [x and x.shape for x in load_groups(file)[0].cases[0].inputs] == [(1, least, 1, 1), (1, least, 1, 1), None]
    (command,) = re.findall("rerun: (.*)", run.output)
    assert command == "refops run reports/failures/convolution_2d-1.yaml -b mine.py --out reports/rerun"
    rerun = shell(*shlex.split(command))
    assert rerun.status == 1
    assert f"rerun: {command}" in rerun.output
    write_file("mine.py", CONVOLUTION.format(kept="channels"))
    assert shell(*shlex.split(command)).status == 0
