"""The JSON Schema of a case file, for editors: `python -m conformance.suite.json_schema > docs/case.schema.json`."""

import json
from functools import partial
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from conformance.dtypes import ALIASES, FLOATS, MIXED, OTHERS, SMALL_FLOATS, case_dtype, tensor_dtype
from conformance.suite import schema

_Schema = dict[str, Any]
_DTYPES = FLOATS + SMALL_FLOATS + OTHERS


class _AsTyped(GenerateJsonSchema):
    """Describes what a user may type, where pydantic would describe the value after our validators convert it."""

    def function_before_schema(self, core: Any) -> _Schema:
        converted, convert = super().function_before_schema(core), core["function"]["function"]
        name = getattr(convert, "__name__", None)
        if name in ("listed", "_tensors"):
            return {"anyOf": [converted, converted["items"]]}
        if name == "_none_as_empty":
            return {"anyOf": [converted, {"type": "null"}]}
        if name == "_size":
            return {"type": ["integer", "string"], "minimum": 0}
        if convert is case_dtype:
            return _dtypes([*_DTYPES, *MIXED])
        if convert is tensor_dtype:
            return _dtypes([*_DTYPES])
        return {"enum": list(convert.keywords["choices"])} if isinstance(convert, partial) else converted

    def model_schema(self, core: Any) -> _Schema:
        keys = super().model_schema(core)
        if core["cls"] is schema.Tensor:
            return {"anyOf": [keys, keys["properties"]["shape"]]}
        if core["cls"] is schema.Entry:
            keys["properties"]["name"]["type"] = ["string", "number"]
        if core["cls"] is schema.Step:
            keys["properties"]["device"]["type"] = ["string", "integer"]
        return keys

    def field_title_should_be_set(self, core: Any) -> bool:
        return False


def _dtypes(offered: list[str]) -> _Schema:
    """`offered` for completion, and a pattern for all spellings. JSON Schema has no flag to ignore case."""
    name = "".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in "|".join([*_DTYPES, *ALIASES]))
    return {"type": "string", "examples": offered, "pattern": rf"^((\w+\.)*({name})(/|$)){{1,2}}$"}


def case_schema() -> _Schema:
    generated = schema.CaseFile.model_json_schema(schema_generator=_AsTyped)
    return {"$schema": _AsTyped.schema_dialect, **generated, "title": "refops case file"}


if __name__ == "__main__":
    print(json.dumps(case_schema(), indent=2))
