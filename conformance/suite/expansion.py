"""From an entry of a case file to its cases, one for each point of its sweep."""

import contextlib
import inspect
import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from conformance.case import OTHER, Case, Input, Maker, Sizing, Source, Step
from conformance.case_ids import id_text, label
from conformance.dtypes import FLOATS, FORMATS, MIXED, SMALL_FLOATS, case_dtype, tensor_dtype
from conformance.errors import UsageError, unknown
from conformance.inputs.layouts import check_layout
from conformance.inputs.literals import literal
from conformance.inputs.regimes import REGIMES, check_values, holds
from conformance.specs import Operand, Spec
from conformance.suite.attributes import attribute_values
from conformance.suite.document import Place
from conformance.suite.offsets import with_far_offsets
from conformance.suite.schema import Drawn, Entry, Tensor, listed
from conformance.suite.symbols import SYMBOL, Point, size_at, with_sizes

MAX_POINTS = 20_000
MAX_ELEMENTS = 2**27
MAX_LARGE_ELEMENTS = 2**36  # in the suite `large`, where the machine's memory is the real limit

ErrorAt = Callable[[Place, str], UsageError]  # makes an error that gives the line of a place within the entry

_READERS: dict[str, Callable[[Any], str]] = {"dtype": case_dtype, "layout": check_layout, "values": check_values}
_ANY_INDEX = (-1, 3)  # the range of an integer input, unless the case or the spec gives one


@dataclass(frozen=True)
class Expansion:
    """Makes the cases of one entry. A point is one value for each swept key."""

    op: str
    spec: Spec
    entry: Entry
    error: ErrorAt
    file_dtypes: Sequence[str]
    file: str | None = None
    steps: tuple[Step, ...] = ()
    devices: Sequence[str] = ()
    maker: Maker | None = None

    def __post_init__(self) -> None:
        """Give each dtype attribute its usual name, so that `fp16` and `float16` lead to the same ids."""
        entry = self.entry
        places = {"attrs": entry.attrs, "sweep": entry.sweep, "cross": entry.cross.attrs if entry.cross else {}}
        for key, given in places.items():
            if (name := self.spec.dtype_attribute or "") in given:
                raise self.error((key, name), f"a case's dtype is the {name!r} of {self.op}; give it as 'dtype:'")
        for name, (key, given) in itertools.product(self.spec.attributes_of("dtype"), places.items()):
            if name in given:
                dtypes = [self._read((key, name), tensor_dtype, dtype) for dtype in listed(given[name])]
                given[name] = dtypes if isinstance(given[name], list) else dtypes[0]

    def cases(self) -> Iterator[Case]:
        sweep, fixed = self._sweep()
        self.check_names(sweep)
        for values in itertools.product(*sweep.values()):
            point = dict(zip(sweep, values, strict=True))
            case, chosen = self.case(point, fixed), fixed | point
            if case.dtype not in FLOATS + MIXED and misses_regime(case, chosen):
                raise self.error(("values",), f"no input of {case.id} can hold the values {chosen['values']!r}")
            yield case

    def _sweep(self) -> tuple[dict[str, list[Any]], dict[str, str]]:
        """The values of each swept key, and the dtype, layout and regime to use where those are not swept."""
        entry = self.entry
        sweep, fixed = dict(entry.sweep), {"dtype": "float32", "layout": "contiguous", "values": "normal"}
        for key, read in _READERS.items():
            given = getattr(entry, key)
            if key in sweep and given:
                raise self.error((key,), f"{key} is given here and in the sweep; keep one")
            if key in sweep:
                sweep[key] = [self._read(("sweep", key, at), read, value) for at, value in enumerate(sweep[key])]
            elif given := given or (key == "dtype" and not entry.raises and self.file_dtypes):
                sweep |= {key: list(given)} if len(given) > 1 else {}
                fixed[key] = given[0]
        if any(step.device == OTHER for step in self.steps):
            sweep[OTHER] = list(self.devices) or ["@numpy"]
        if (points := math.prod(map(len, sweep.values()))) > MAX_POINTS:
            raise self.error(("sweep",), f"this sweep has {points:,} points, above the limit of {MAX_POINTS:,}")
        for key, values in sweep.items():
            if len({id_text(value) for value in values}) < len(values):
                raise self.error(("sweep", key), f"{key} has one value twice; keep one")
        return dict(sorted(sweep.items())), fixed

    def _read(self, place: Place, read: Callable[..., Any], *args: Any) -> Any:
        """`read(*args)`, with a `ValueError` reported at `place`."""
        try:
            return read(*args)
        except ValueError as problem:
            raise self.error(place, str(problem)) from None

    @cached_property
    def _tensors(self) -> list[Tensor]:
        return [tensor for tensors in self.entry.inputs.values() for tensor in _present(tensors)]

    def symbols(self) -> set[str]:
        sizes = [size for tensor in self._tensors for size in (*(tensor.shape or ()), *(tensor.range or ()))]
        in_attributes = [item for value in self.entry.attrs.values() for item in listed(value) if self.entry.cross]
        named = {item for item in in_attributes if isinstance(item, str) and SYMBOL.fullmatch(item)}
        return named | set(SYMBOL.findall(" ".join(map(str, sizes)))) | self._symbols_of_maker()

    def _symbols_of_maker(self) -> set[str]:
        """Those that it names, and that no shape need use."""
        entry, maker = self.entry, self.maker
        given = {*entry.sweep, *entry.sizes, *(entry.cross.sizes if entry.cross else ())} - {*self.spec.attributes}
        wanted = [name for name in given if maker and (maker.takes_all_sizes or name in maker.names)]
        return set(filter(SYMBOL.fullmatch, wanted))

    def shapes(self, point: Point) -> list[list[int]]:
        return [[size_at(size, point) for size in tensor.shape or ()] for tensor in self._tensors]

    def check_names(self, sweep: Point) -> None:
        entry, attributes, context = self.entry, self.spec.attributes, f" for {self.op}"
        operands = {operand.name: operand for operand in self.spec.operands}
        for name, tensors in entry.inputs.items():
            if name not in operands:
                raise self.error(("inputs", name), unknown("input", name, operands, context))
            if len(tensors) > 1 and not operands[name].variadic:
                raise self.error(("inputs", name), f"{name} takes one shape; write literal values as {{data: ...}}")
        for name, operand in operands.items():
            if not operand.optional and not _present(entry.inputs.get(name, [])):
                raise self.error(("inputs",), f"the input {name!r} of {self.op} is missing")
        for name in entry.attrs:
            if name not in attributes:
                raise self.error(("attrs", name), unknown("attribute", name, attributes, context))
            if name in sweep:
                raise self.error(("attrs", name), f"{name} is given here and in the sweep; keep one")
        symbols = self.symbols()
        for name in entry.sweep:
            if name not in (*attributes, *_READERS, *symbols):
                if SYMBOL.fullmatch(name):
                    raise self.error(("sweep", name), f"no shape uses the size symbol {name}")
                raise self.error(
                    ("sweep", name), unknown("sweep key", name, [*attributes, *_READERS, *symbols], context)
                )
        for name in entry.sizes:
            if name not in symbols or name in sweep:
                twice = f"{name} is given here and in the sweep; keep one"
                raise self.error(
                    ("sizes", name), twice if name in sweep else unknown("size symbol", name, sorted(symbols))
                )
        for name, default in attributes.items():
            if default is inspect.Parameter.empty and name not in (*entry.attrs, *sweep, self.spec.dtype_attribute):
                raise self.error(("attrs",), f"the attribute {name!r} of {self.op} is missing")
        if maker := self.maker:
            offered = [
                *sorted(symbols),
                *(x.name for x in operands.values() if not x.variadic),
                *attributes,
                "values",
                "dtype",
            ]
            for name, required in maker.names.items():
                if required and name not in offered:
                    raise self.error(("make",), unknown("parameter", name, offered, f" of {maker.name}"))

    def case(self, point: Point, fixed: Point) -> Case:
        """The case at a point. That of a crossed entry may also hold `layout.NAME`, `into` and `without`."""
        entry, chosen = self.entry, {**fixed, **self.entry.sizes, **point}
        given = {**entry.attrs, **{key: value for key, value in point.items() if key in self.spec.attributes}}
        written = given
        if entry.cross or entry.sizes:
            given = {key: with_sizes(value, chosen) for key, value in given.items()}
        inputs: list[Input | None] = []
        named: dict[str, Tensor] = {}
        for operand in self.spec.operands:
            tensors = [] if operand.name in point.get("without", ()) else _present(entry.inputs.get(operand.name, []))
            for index, tensor in enumerate(tensors):
                name = f"{operand.name}[{index}]" if operand.variadic else operand.name
                named[name] = tensor
                inputs.append(self._read(("inputs", operand.name), self._input, name, operand, tensor, chosen, inputs))
            inputs += [] if tensors else [None]
        large, elements = entry.suite == "large", sum(math.prod(x.shape) for x in inputs if x)
        if excess := above_limit(elements, large=large):
            raise self.error(("inputs",), f"the inputs hold {elements:,} elements, {excess}")
        regime = REGIMES[chosen["values"]]
        upstream = chosen["values"] if regime.for_parameters and regime.for_gradients else "normal"
        grad_layout = chosen.get("layout.grad", chosen["layout"])
        first, attribute = inputs[0] if inputs else None, self.spec.dtype_attribute
        dtype = first.dtype if first and first.dtype in SMALL_FLOATS and not attribute else chosen["dtype"]
        if dtype != chosen["dtype"]:  # an adapter's DTYPES names the first input's
            inputs = [x and replace(x, has_own_dtype=x is not first) for x in inputs]
        symbolic = {key: value for key, value in written.items() if value is not given[key] and value != given[key]}
        case = Case(
            id=f"{self.op}/{entry.name}" + (f"[{label(point)}]" if point else ""),
            op=self.op,
            spec=self.spec,
            dtype=dtype,
            point=point,
            inputs=tuple(inputs),
            attrs=self._read(
                ("attrs",), attribute_values, self.spec, given | ({attribute: dtype} if attribute else {})
            ),
            grads=tuple(_source(g, upstream, grad_layout) if g else None for g in entry.grad),
            checks=("raises",) if entry.raises else tuple(entry.checks),
            raises=entry.raises,
            expected=entry.expected,
            steps=tuple(step.placed(point[OTHER]) if step.device == OTHER else step for step in self.steps),
            file=self.file,
            large=large,
            maker=self.maker and replace(self.maker, values=chosen["values"]),
            sizing=self._sizing(named, symbolic, chosen) if self._needs_sizing else None,
        )
        return self._read(("inputs",), with_far_offsets, case)

    @cached_property
    def _needs_sizing(self) -> bool:
        return bool(self.maker) or any("//" in str(size) for tensor in self._tensors for size in tensor.shape or ())

    def _sizing(self, tensors: dict[str, Tensor], attrs: Point, chosen: Point) -> Sizing:
        return Sizing(
            {symbol: self._read(("inputs",), size_at, symbol, chosen) for symbol in sorted(self.symbols())},
            {name: tensor.shape for name, tensor in tensors.items() if tensor.shape is not None},
            {name: tensor.range for name, tensor in tensors.items() if tensor.range is not None},
            attrs,
        )

    def _input(self, name: str, operand: Operand, tensor: Tensor, chosen: Point, earlier: list[Input | None]) -> Input:
        shape = None if tensor.shape is None else tuple(size_at(size, chosen) for size in tensor.shape)
        if tensor.data is not None:
            written = literal(tensor.data).shape
            if shape is not None and written and math.prod(shape) != math.prod(written):
                raise ValueError(f"the data of {name} has shape {written}, which does not fill {shape}")
            shape = written if shape is None else shape
        if shape is None:
            raise ValueError(f"{name} needs a shape or data")
        if min(shape, default=0) < 0:
            raise ValueError(f"{name} would have the impossible shape {shape}")
        regime = chosen["values"]
        if chosen.get("into", name) != name or (operand.parameter and not REGIMES[regime].for_parameters):
            regime = "normal"
        source = _source(tensor, regime, chosen.get(f"layout.{name}", chosen["layout"]))
        usual = usual_dtype(self.spec, operand, chosen["dtype"])
        dtype = tensor.dtype or usual
        # Other integers are most often labels or lengths.
        is_quantized = dtype in ("int8", "uint8") and (self.spec.added or tensor.values is not None)
        is_data = operand.kind == "float" and (dtype == usual or is_quantized) and tensor.range is None
        is_index = FORMATS[dtype].kind == "integer" and tensor.data is None and not is_data
        bounds = self._range(tensor, chosen, earlier) if is_index else None
        x = Input(name, operand, shape, dtype, source, bounds, tensor.period, tensor.dtype is not None)
        is_exempt = not x.takes_regime or (dtype in FLOATS and chosen["dtype"] in FLOATS + MIXED)
        if is_exempt or holds(dtype, source.values):
            return x
        if tensor.values and dtype not in FLOATS:
            raise ValueError(f"{name} is {dtype}, which cannot hold the values {tensor.values!r}")
        return replace(x, source=replace(source, values=tensor.values or "normal"))

    def _range(self, tensor: Tensor, chosen: Point, earlier: list[Input | None]) -> tuple[int, int]:
        if tensor.range is not None:
            low, high = (size_at(end, chosen) for end in tensor.range)
            if low >= high:
                raise ValueError(f"the range from {low} up to {high} is empty")
            return low, high
        return index_range(self.spec, earlier[0] if earlier else None)


def index_range(spec: Spec, first: Input | None) -> tuple[int, int]:
    """The range of an index input that states none."""
    if spec.index_range and first:
        with contextlib.suppress(IndexError):  # the first input lacks the axis, so the case is invalid anyway
            low, high = spec.index_range(first.shape)
            return low, max(high, 1)
    return _ANY_INDEX


def usual_dtype(spec: Spec, operand: Operand, dtype: str) -> str:
    """The dtype of an input that states none, in a case of that dtype."""
    return operand.dtype_in("float32" if spec.dtype_attribute else dtype)


def misses_regime(case: Case, point: Point) -> bool:
    """Whether the inputs that should have the point's regime cannot hold it, and so were drawn as `normal`."""
    if (regime := point["values"]) == "normal":
        return False
    takers = [x for x in case.inputs if x and x.takes_regime and point.get("into", x.name) == x.name]
    unable = any(x.source.values == "normal" and not holds(x.dtype, regime) for x in takers)
    is_usual = case.dtype in FLOATS + MIXED and all(x.dtype in FLOATS for x in takers)
    return unable and not is_usual and all(x.source.values != regime for x in takers)


def above_limit(elements: int, *, large: bool) -> str | None:
    """The end of an error message, if a case may not have that many elements."""
    if elements > MAX_LARGE_ELEMENTS:
        return f"above the limit of {MAX_LARGE_ELEMENTS if large else MAX_ELEMENTS:,}"
    if elements > MAX_ELEMENTS and not large:
        return f"above the limit of {MAX_ELEMENTS:,} for an entry without 'suite: large'"
    return None


def _present(tensors: Sequence[Tensor | None]) -> list[Tensor]:
    return [tensor for tensor in tensors if tensor is not None]


def _source(drawn: Drawn, values: str, layout: str) -> Source:
    return Source(drawn.values or values, drawn.layout or layout, drawn.data)
