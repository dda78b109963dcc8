"""A failing call in a file: its op, its arguments with their strides, and the flags that choose its kernel."""

import contextlib
import hashlib
from collections.abc import Iterable, Iterator
from functools import reduce
from pathlib import Path
from typing import Any

import numpy as np
import torch

from conformance.adapters.arrays import NumpyArrays, TorchArrays
from conformance.auditing.calls import OpCall, array_of
from conformance.errors import UsageError
from conformance.pytorch.ops import name_of
from conformance.reporting.rerun import RERUN_FOLDER
from conformance.triage import failures_folder, saved_inputs

_NAMED = (torch.dtype, torch.layout, torch.memory_format)  # their values are attributes of `torch`
_MATMUL = "float32_matmul_precision"
_FLAGS = (
    "cuda.matmul.fp32_precision", "cudnn.conv.fp32_precision", "mkldnn.matmul.fp32_precision",
    "mkldnn.conv.fp32_precision", "cuda.matmul.allow_bf16_reduced_precision_reduction",
    "cuda.matmul.allow_fp16_reduced_precision_reduction", "cuda.matmul.allow_fp16_accumulation",
    "cudnn.enabled", "cudnn.benchmark", "cudnn.deterministic", "mkldnn.enabled",
)  # fmt: skip


def save(out: Path, call: OpCall, facts: dict[str, Any]) -> Path:
    names = {id(x): name for x, name in zip(call.tensors, call.names, strict=True)}

    def encoded(x: Any) -> Any:
        if isinstance(x, list | tuple):
            return [encoded(each) for each in x]
        if isinstance(x, torch.Tensor):
            return {"tensor": names[id(x)], "strides": x.stride(), "device": str(x.device)}
        if isinstance(x, torch.device):
            return {"device": str(x)}
        return {"torch": str(x).removeprefix("torch.")} if isinstance(x, _NAMED) else x

    arguments = {"args": encoded(call.args), "kwargs": {name: encoded(x) for name, x in call.kwargs.items()}}
    facts = {**facts, "op": call.op.__name__, **arguments, "flags": _flags()}
    return saved_inputs.save(out, name_of(call.op), {names[id(x)]: array_of(x) for x in call.tensors}, facts)


def digest_of(outputs: Iterable[torch.Tensor]) -> str:
    """Of their bits, by which a rerun can tell that it gave what failed."""
    digest = hashlib.sha256()
    for y in outputs:
        digest.update(array_of(y).tobytes())
    return digest.hexdigest()


def rerun_folder(file: Path) -> Path:
    """Not the folder of the report that names the file."""
    return file.parent.parent / "rerun" if file.parent.name == failures_folder.NAME else Path(RERUN_FOLDER)


def load(path: Path) -> tuple[OpCall, dict[str, Any]]:
    """The call, and the facts that were saved with it."""
    arrays, facts = saved_inputs.load(path)
    if "arguments" in facts:
        advice = "call conformance.audit(model, reference=reference).rerun(file)"
        raise UsageError(f"{path} holds a module's inputs, and its rerun needs both models: {advice}")
    if "op" not in facts:
        raise UsageError(f"{path} is no aten call that an audit saved")
    tensors: dict[str, torch.Tensor] = {}

    def decoded(x: Any) -> Any:
        match x:
            case list():
                return [decoded(each) for each in x]
            case {"tensor": name, "strides": strides, "device": device}:
                if name not in tensors:
                    tensors[name] = _placed(arrays[name], tuple(strides), device)
                return tensors[name]
            case {"device": device}:
                return torch.device(device)
            case {"torch": name} if isinstance(getattr(torch, name), _NAMED):
                return getattr(torch, name)
        return x

    try:
        op = reduce(getattr, facts["op"].split("."), torch.ops.aten)
        if any(argument.name == "filename" for argument in op._schema.arguments):
            raise UsageError(f"{path} names {name_of(op)}, which no audit saves")
        return OpCall(op, tuple(decoded(facts["args"])), {k: decoded(x) for k, x in facts["kwargs"].items()}), facts
    except (AttributeError, KeyError, TypeError) as error:
        raise UsageError(f"{path} is damaged, or from another version of torch: {error}") from None


@contextlib.contextmanager
def flags_as_saved(facts: dict[str, Any]) -> Iterator[None]:
    saved = facts.get("flags", {})
    old = {name: value for name, value in _flags().items() if saved.get(name, value) != value}
    try:
        for name in old:
            _set(name, saved[name])
        yield
    finally:
        for name, value in old.items():
            _set(name, value)


def _flags() -> dict[str, Any]:
    found = {}
    for name in _FLAGS:
        with contextlib.suppress(AttributeError):  # an older torch has fewer
            found[name] = getattr(*_home(name))
    if not hasattr(torch.backends, "fp32_precision"):  # torch 2.8 has these in their place
        found |= {_MATMUL: torch.get_float32_matmul_precision(), "cudnn.allow_tf32": torch.backends.cudnn.allow_tf32}
    return found


def _set(flag: str, value: Any) -> None:
    if flag == _MATMUL:
        torch.set_float32_matmul_precision(value)
    else:
        setattr(*_home(flag), value)


def _home(flag: str) -> tuple[Any, str]:
    *path, name = flag.split(".")
    return reduce(getattr, path, torch.backends), name


def _placed(values: np.ndarray, strides: tuple[int, ...], device: str) -> torch.Tensor:
    if len(strides) != values.ndim or min(strides, default=0) < 0:
        raise TypeError(f"the strides {strides} do not fit the shape {values.shape}")
    length = 1 + sum(stride * max(size - 1, 0) for stride, size in zip(strides, values.shape, strict=True))
    memory, library = np.zeros(length, values.dtype), TorchArrays(device)
    NumpyArrays().view(memory, 0, values.shape, strides)[...] = values
    return library.view(library.upload(memory), 0, values.shape, strides)
