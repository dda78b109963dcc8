"""Refusing the calls that read a tensor's values without an aten op. What they read would count as a constant."""

from typing import Any

from torch.overrides import TorchFunctionMode

from conformance.adapters.kernel_api import Unsupported
from conformance.pytorch.memory import Memory
from conformance.pytorch.ops import Arguments, Options, tensors_in

_READ_A_TENSOR = ("numpy", "tolist", "__array__", "__dlpack__", "data_ptr", "__float__", "__int__")
_READ_A_LIST = ("tensor", "as_tensor", "asarray", "new_tensor", "new")  # as in `torch.tensor([x[0], x[1]])`


class Watch(TorchFunctionMode):
    """That any such mode is active also keeps `torch.nn` off its fused paths."""

    def __init__(self, memory: Memory) -> None:
        super().__init__()
        self._memory = memory

    def __torch_function__(self, function: Any, types: Any, args: Arguments = (), kwargs: Options | None = None) -> Any:
        name, kwargs = getattr(function, "__name__", ""), kwargs or {}
        if name in _READ_A_TENSOR and self._memory.holds_data(args[0]):
            raise Unsupported(f"Tensor.{name} takes data out of torch, where no formula can follow")
        lists = [each for each in (*args, *kwargs.values()) if isinstance(each, list | tuple)]
        if name in _READ_A_LIST and any(map(self._memory.holds_data, tensors_in(lists))):
            raise Unsupported(f"{name} of a list of tensors reads data where no formula can follow; use torch.stack")
        return function(*args, **kwargs)
