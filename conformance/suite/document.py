"""Reading a YAML 1.2 file into plain data, with the line of each value for error messages."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

import pydantic
import yaml

from conformance.errors import UsageError, unknown
from conformance.suite.syntax import diagnose

MAX_BYTES = 4_000_000
MAX_DEPTH = 32
MAX_NODES = 250_000  # with aliases expanded
_NODE_LENGTH = 32  # a string counts as one more node for each so many characters

Model = TypeVar("Model")
Place = tuple[str | int, ...]  # the keys and list indices that lead to a value

_KEYWORDS: dict[str, Any] = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"[-+]?[0-9][0-9_]{0,99}")
_FLOAT = re.compile(r"[-+]?(\.[0-9]+|[0-9]+\.?[0-9]*)([eE][-+]?[0-9]+)?")
_NOT_FINITE = re.compile(r"[-+]?\.(inf|nan)", re.IGNORECASE)
_TUPLE = re.compile(r"\((?!(?=[^,]*$).*\)\s*[-+*/])[-+*/.,()\sA-Z0-9_]*")  # but not a size, such as (K+1)//2


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any
    lines: dict[Place, int]

    def line(self, place: Place) -> int:
        """The line of `place` or, if the file does not have it, of the nearest value that would contain it."""
        found: Place = ()
        for step in place:
            if (*found, step) in self.lines:
                found = (*found, step)
        return self.lines.get(found, 1)

    def error(self, place: Place, message: str) -> UsageError:
        return UsageError(f"{self.path}:{self.line(place)}: {message}")

    def validated(self, model: type[Model]) -> Model:
        """The data as an instance of `model`, or an error at the first thing that does not fit it."""
        try:
            return pydantic.TypeAdapter(model).validate_python(self.data)
        except pydantic.ValidationError as error:
            first = error.errors()[0]
            raise self.error(first["loc"], _describe(first)) from None


class Keys(pydantic.BaseModel):
    """A mapping with fixed keys. An unknown key is reported before a missing one, which it may be a typo for."""

    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _check_keys(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                problem: Any = {"type": "value_error", "loc": (key,), "input": key}
                problem["ctx"] = {"error": unknown("key", key, cls.model_fields)}
                raise pydantic.ValidationError.from_exception_data(cls.__name__, [problem])
        return data


def _describe(problem: Any) -> str:
    key = next((step for step in reversed(problem["loc"]) if isinstance(step, str)), "the file")
    if problem["type"] == "missing":
        return f"the key {key!r} is missing"
    if problem["input"] is None:
        return f"{key} is empty"
    if problem["type"] == "too_short":
        return f"{key} is empty; give it a value or leave it out"
    if problem["type"] == "value_error":
        return str(problem["ctx"]["error"])
    expected = "should be a mapping of keys" if problem["type"] == "model_type" else problem["msg"]
    return f"{key} {expected.removeprefix('Input ')}, not {repr(problem['input'])[:80]}"


def read_document(path: Path, *, as_text: bool = False) -> Document:
    """With `as_text`, every scalar but null stays a string, so that version 2.10 does not become 2.1."""
    try:
        with path.open("rb") as file:
            source = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    if len(source) > MAX_BYTES:
        raise UsageError(f"{path}:1: the file is larger than the limit of {MAX_BYTES:,} bytes; split it")
    builder = _Builder(path, yaml.parse(source, yaml.CSafeLoader), as_text)
    try:
        return Document(path, builder.document(), builder.lines)
    except yaml.MarkedYAMLError as error:
        line, message = diagnose(source, error)
        raise UsageError(f"{path}:{line}: {message}") from None
    except yaml.reader.ReaderError as error:
        line = source.count(b"\n", 0, error.position) + 1
        raise UsageError(f"{path}:{line}: {error.reason}; save the file as UTF-8") from None


def _line(event: Any) -> int:
    return event.start_mark.line + 1


def _plain_scalar(text: str) -> Any:
    if text.lower() in _KEYWORDS:
        return _KEYWORDS[text.lower()]
    if _INTEGER.fullmatch(text):
        return int(text.replace("_", ""))
    if _FLOAT.fullmatch(text):
        return float(text)
    return float(text.replace(".", "")) if _NOT_FINITE.fullmatch(text) else text


class _Builder:
    """Builds data from the parser's events, so that it can stop as soon as a file exceeds a limit."""

    def __init__(self, path: Path, events: Iterator[Any], as_text: bool = False) -> None:
        self._path, self._events, self._as_text = path, events, as_text
        self._anchors: dict[str, tuple[Any, int, int]] = {}  # the data, its size and its depth
        self._nodes = 0
        self._depths: list[int] = []  # of each value so far
        self.lines: dict[Place, int] = {}

    def document(self) -> Any:
        documents = []
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                data = self._value(next(self._events), ())
                if data is not None:
                    documents.append(data)
                if len(documents) > 1:
                    raise self._error(event, "a second document begins here; give each a file of its own")
        return documents[0] if documents else None

    def _error(self, event: Any, message: str) -> UsageError:
        return UsageError(f"{self._path}:{_line(event)}: {message}")

    def _value(self, event: Any, place: Place, *, in_mapping: bool = False) -> Any:
        self.lines.setdefault(place, _line(event))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(event, f"no anchor &{event.anchor} is complete before this alias; quote a pattern")
            data, size, depth = self._anchors[event.anchor]
            self._count(event, size, len(place) + depth)
            return data
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            raise self._error(event, f"YAML reads {event.tag} as a tag; put the value in quotes")
        nodes_before, values_before = self._nodes, len(self._depths)
        self._count(event, 1 + len(getattr(event, "value", "")) // _NODE_LENGTH, len(place))
        if isinstance(event, yaml.MappingStartEvent):
            data = self._mapping(place)
        elif isinstance(event, yaml.SequenceStartEvent):
            data = [self._value(item, (*place, index)) for index, item in enumerate(self._until(yaml.SequenceEndEvent))]
        elif event.style or event.tag == "tag:yaml.org,2002:str":
            data = event.value
        elif self._as_text:
            data = None if _plain_scalar(event.value) is None else event.value
        elif _TUPLE.fullmatch(event.value):
            data = self._tuple(event, place, in_mapping)
        else:
            data = _plain_scalar(event.value)
            if type(data) is float and "expected" in place and _FLOAT.fullmatch(event.value):
                data = Decimal(event.value)  # keeps the number of digits, which sets the tolerance
        if event.anchor:
            self._anchors[event.anchor] = (
                data,
                self._nodes - nodes_before,
                max(self._depths[values_before:]) - len(place),
            )
        return data

    def _count(self, event: Any, nodes: int, depth: int) -> None:
        self._nodes += nodes
        self._depths.append(depth)
        if depth > MAX_DEPTH:
            raise self._error(event, f"nested more deeply than the limit of {MAX_DEPTH} levels")
        if self._nodes > MAX_NODES:
            raise self._error(event, f"with its aliases expanded, the file exceeds the limit of {MAX_NODES:,} values")

    def _until(self, end: type) -> Iterator[Any]:
        while not isinstance(event := next(self._events), end):
            yield event

    def _mapping(self, place: Place) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for event in self._until(yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(event, "a key must be a plain name")
            key = event.value
            if key in own:
                raise self._error(event, f"duplicate key {key!r}, first on line {self.lines[*place, key]}; keep one")
            self.lines[*place, key] = _line(event)
            value = self._value(next(self._events), (*place, key), in_mapping=True)
            if key != "<<":
                own[key] = value
                continue
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise self._error(event, "<< merges only mappings")
                merged = source | merged
        return merged | own

    def _tuple(self, first: Any, place: Place, in_mapping: bool) -> Any:
        """Read `(2, 3)` as a list. Inside brackets or braces, YAML splits it into `(2` and `3)`, so rejoin those."""
        pieces, depth = [first.value], first.value.count("(") - first.value.count(")")
        while depth > 0:
            event = next(self._events)
            if not isinstance(event, yaml.ScalarEvent):
                raise self._error(first, "this '(' is never closed")
            if event.value:
                pieces.append(event.value)
                depth += event.value.count("(") - event.value.count(")")
        if in_mapping and len(pieces) > 1:
            next(self._events)  # the last piece was read as a key, and this is its empty value
        events = yaml.parse(",".join(pieces).translate(str.maketrans("()", "[]")), yaml.CSafeLoader)
        try:
            inner = _Builder(self._path, events)
            data = inner.document()
        except (yaml.YAMLError, UsageError):
            raise self._error(first, f"cannot read {','.join(pieces)[:80]} as a list; use square brackets") from None
        self._count(first, inner._nodes, len(place) + max(inner._depths))
        return data
