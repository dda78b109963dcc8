import json

import pytest
from jsonschema import Draft202012Validator

from conformance.errors import UsageError
from conformance.suite.document import read_document
from conformance.suite.json_schema import case_schema
from conformance.suite.loading import BUILT_IN, load_groups

PUBLISHED = json.loads((BUILT_IN.parents[1] / "docs/case.schema.json").read_text())
EDITOR = Draft202012Validator(PUBLISHED)


def test_the_published_schema_is_current():
    Draft202012Validator.check_schema(PUBLISHED)
    assert case_schema() == PUBLISHED, "python -m conformance.suite.json_schema > docs/case.schema.json"


def test_it_accepts_every_shipped_file():
    for path in BUILT_IN.glob("*.yaml"):
        EDITOR.validate(read_document(path).data)


@pytest.mark.parametrize(
    ("keys", "is_valid"),
    [
        ({"dtype": "fp16", "layout": "reversed", "values": "ties", "checks": "forward"}, True),
        ({"dtype": ["Float32", "bf16/float32", "torch.float64"]}, True),
        ({"name": 7, "inputs": {"x": 3}, "attrs": None, "sweep": None}, True),
        ({"inputs": {"x": {"shape": "N", "dtype": "half"}}, "sweep": {"N": 3}, "grad": {"values": "ones"}}, True),
        ({"dtype": "float33"}, False),
        ({"dtype": []}, False),
        ({"layout": "sideways"}, False),
        ({"inputs": {"x": [-1]}}, False),
        ({"inputs": {"x": {"shap": [1]}}}, False),
        ({"attributes": {}}, False),
    ],
    ids=str,
)
def test_it_agrees_with_the_reader(write_file, keys, is_valid):
    data = {"op": "relu", "cases": {"name": "a", "inputs": {"x": [2]}} | keys}
    path = write_file("a.yaml", json.dumps(data))
    assert EDITOR.is_valid(data) == is_valid
    if is_valid:
        load_groups(path)
    else:
        with pytest.raises(UsageError):
            load_groups(path)
