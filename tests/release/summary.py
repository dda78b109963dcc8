"""What a command's output says about failures, apart from its table and its totals."""

import re


def told(status, output):
    """The exit status, the failure blocks, and the lines that warn or refuse."""
    blocks = re.findall(r"^(?:FAIL|CRASH|DISAGREE|FALLBACK|INCONCLUSIVE) .*(?:\n  .*)*", output, re.M)
    starts = ("warning:", "hint:", "stale known", "the run did not", "refops:", "mistaken.py:", "cannot be listed")
    return {
        "status": status,
        "blocks": [block.splitlines() for block in blocks],
        "warnings": [line for line in output.splitlines() if line.startswith(starts)],
    }
