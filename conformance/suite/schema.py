"""The structure of a case file. `expansion` checks what depends on the op."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from conformance.dtypes import case_dtype, tensor_dtype
from conformance.errors import one_of
from conformance.inputs.layouts import check_layout
from conformance.inputs.regimes import check_values
from conformance.suite.document import Keys

FORMAT = 1
DIRECTIONS = ("forward", "backward", "double_backward")
COVERS = ("standard", "wide", "brief")
EXCEPTIONS = ("ValueError", "TypeError", "IndexError")


def listed(value: Any) -> list[Any]:
    """Wherever a list is expected, a single value counts as a list of one."""
    return value if isinstance(value, list) else [value]


def _size(size: Any) -> int | str:
    if isinstance(size, float) and size.is_integer():
        size = int(size)
    if isinstance(size, bool) or not isinstance(size, int | str) or (isinstance(size, int) and size < 0):
        raise ValueError(f"a size is a whole number from 0 up, or a symbol such as N or 4*N, not {size!r}")
    return size


def _supported_format(number: int) -> int:
    if number != FORMAT:
        raise ValueError(f"this refops reads format {FORMAT}, not {number}; a newer file needs a newer refops")
    return number


def _tensors(value: Any) -> list[Any]:
    """A list of shapes, as a variadic input has, or one shape in a list of its own."""
    is_several = isinstance(value, list) and any(isinstance(item, list | dict) for item in value)
    return value if is_several else [value]


def _none_as_empty(value: Any) -> Any:
    return {} if value is None else value


Size = Annotated[int | str, BeforeValidator(_size)]
Layout = Annotated[str, BeforeValidator(check_layout)]
Values = Annotated[str, BeforeValidator(check_values)]
Dtype = Annotated[str, BeforeValidator(case_dtype)]
Direction = Annotated[str, BeforeValidator(one_of("check", DIRECTIONS))]
Attributes = Annotated[dict[str, Any], BeforeValidator(_none_as_empty)]
Listed = BeforeValidator(listed)
Filled = Field(min_length=1)


class Drawn(Keys):
    """Data that is drawn from a regime or written out, and how it lies in memory."""

    values: Values | None = None
    layout: Layout | None = None
    data: Any = None


class Tensor(Drawn):
    shape: Annotated[list[Size], Listed] | None = None
    dtype: Annotated[str, BeforeValidator(tensor_dtype)] | None = None
    range: tuple[int | str, int | str] | None = None
    period: Annotated[int, Field(ge=1)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_shape(cls, value: Any) -> Any:
        return value if isinstance(value, dict) else {"shape": value}


class Step(Keys):
    op: str
    inputs: Annotated[list[str | None], Listed] | None = None
    outputs: Annotated[list[str], Listed, Filled] = ["y"]
    attrs: Attributes = {}
    device: str = "here"


class Cross(Keys):
    """The axes along which each suite chooses an entry's points. docs/inputs.md describes the keys."""

    sizes: Annotated[dict[str, Annotated[int, Field(ge=1, le=256)]], Filled]
    cover: Annotated[str, BeforeValidator(one_of("cover", COVERS))] = "standard"
    least: dict[str, Annotated[int, Field(ge=0)]] = {}
    long: Annotated[list[str], Listed] = []
    short: Annotated[list[str], Listed] = []
    attrs: dict[str, Annotated[list[Any], Listed, Filled]] = {}
    optional: Annotated[list[str], Listed] = []
    masks: str | None = None
    forward_only: Annotated[list[Values], Listed] = []
    full_only: Annotated[list[Values], Listed] = []


class Entry(Keys):
    name: Annotated[str, Filled]
    inputs: dict[str, Annotated[list[Tensor | None], BeforeValidator(_tensors)]]
    attrs: Attributes = {}
    sweep: Annotated[dict[str, Annotated[list[Any], Listed, Filled]], BeforeValidator(_none_as_empty)] = {}
    sizes: dict[str, Annotated[int, Field(ge=0)]] = {}
    cross: Cross | None = None
    make: str | None = None
    dtype: Annotated[list[Dtype], Listed, Filled] | None = None
    layout: Annotated[list[Layout], Listed, Filled] | None = None
    values: Annotated[list[Values], Listed, Filled] | None = None
    grad: Annotated[list[Drawn | None], Listed, Filled] = [Drawn()]
    expected: Any = None
    checks: Annotated[list[Direction], Listed, Filled] = list(DIRECTIONS)
    suite: Literal["quick", "full", "large"] = "quick"
    raises: Annotated[str, BeforeValidator(one_of("exception", EXCEPTIONS))] | None = None
    chain: Annotated[list[Step], Filled] | None = None


class CaseFile(Keys):
    format: Annotated[int, AfterValidator(_supported_format)] = FORMAT
    op: str
    formula: str | None = None
    dtype: Annotated[list[Dtype], Listed, Filled] | None = None
    cases: Annotated[list[Entry], Listed, Filled]
