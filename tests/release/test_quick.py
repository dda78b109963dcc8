"""Each case of the release's `quick` suite keeps its id and its data, which known issues and stored reports rely on."""

import json
import textwrap
from pathlib import Path

import pytest

from conformance.inputs.data import make_inputs
from conformance.suite.loading import BUILT_IN, load_groups
from tests.release import surface

RELEASED = json.loads(Path(__file__).with_name("quick.json").read_text())


@pytest.mark.parametrize("op", RELEASED)
def test_every_case_keeps_its_id_and_its_data(op):
    entries = surface.quick_cases(load_groups(BUILT_IN / f"{op}.yaml", ["@numpy"]), make_inputs)
    for entry, digests in RELEASED[op].items():
        released, present = set(textwrap.wrap(digests, surface.DIGEST_LENGTH)), entries.get(entry, {})
        lost = released - present.keys()
        new = [case for digest, case in present.items() if digest not in released]
        assert not lost, f"{entry} lost or changed {len(lost)} of {len(released)} cases; new or changed are {new[:5]}"
