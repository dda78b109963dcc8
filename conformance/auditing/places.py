"""Where in a model an aten call is made.

The Python stack tells the module. Hooks would too, but they turn `torch.nn` off its fused paths. In a backward pass
the autograd node tells it, by the sequence number that it was given in the forward pass.
"""

import bisect
import itertools
import sys
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any

import torch
from torch.utils.weak import WeakIdKeyDictionary

from conformance.results.model import Check

OPTIMIZER = "optimizer"  # the path of an optimiser's step. With `:` and a parameter's name, where that is known

_MODULE = torch.nn.Module._call_impl.__code__
_ENGINE = torch.autograd.graph._engine_run_backward.__code__
_STEP = torch.optim.Optimizer.profile_hook_step(print).__code__
_COMPILED = "_TorchDynamoContext.__call__."  # begins the name of the wrapper that `torch.compile` returns
_MOST_NODES = 1 << 17  # that are remembered, the latest ones
_MOST_POSITIONS = 1 << 14
_POSITIONS: dict[tuple[int, int], tuple[int, CodeType]] = {}  # it holds the code, so that no other can take its id


@dataclass(frozen=True, slots=True)
class Place:
    module: str
    check: Check
    site: int  # the same whenever the same code of this module runs again
    node: str = ""  # the autograd node that made the call
    is_inside: bool = False  # whether it is in the model, or in any Module if none was given


@dataclass
class _Stack:
    """What the Python stack holds, as far out as the autograd engine."""

    modules: list[FrameType] = field(default_factory=list)  # the calls of Modules, the innermost first
    lines: list[int] = field(default_factory=list)
    step: list[FrameType] = field(default_factory=list)  # the frames inside an optimiser's step
    compiled: FrameType | None = None


class Places:
    """Without a model, paths start at the outermost Module that is called."""

    def __init__(self, model: Any = None) -> None:
        self._paths: Any = WeakIdKeyDictionary()  # of modules and parameters
        self._has_model = self._has_root = model is not None
        self._ends: list[int] = []  # the nodes with numbers below each, and from the one before, were made at...
        self._makers: list[Place] = []  # ...this place
        self._first = self._known = torch.autograd._get_sequence_nr()
        self._node, self._calls_in_node = (-1, -1), 0
        self._region: FrameType | None = None
        self.expects_inside = self._has_model  # whether there is a model, or a Module has been called
        self.compiled_calls = 0  # of functions that `torch.compile` wrapped
        if model is not None:
            self._learn(model, "")

    def notice(self) -> None:
        """For an op that is not judged, such as a view: it may have made an autograd node all the same."""
        if torch.autograd._get_sequence_nr() > self._known:
            self.here()

    def here(self, *, writes_view: bool = False) -> Place:
        """The place of the op that is being dispatched."""
        stack = _read(sys._getframe(1))
        self.compiled_calls += stack.compiled is not None and stack.compiled is not self._region
        self._region = stack.compiled
        lines = hash(tuple(stack.lines))
        if stack.modules:  # in a backward pass too, where a checkpoint runs its modules again
            path, self.expects_inside = self._path(stack.modules), True
            place = Place(path or "", "forward", lines, is_inside=path is not None)
        elif node := torch._C._current_autograd_node():
            place = self._in_backward(node)
        elif stack.step:
            place = self._in_step(stack.step, lines)
        else:
            place = Place("", "forward", lines)
        # An op's node is made before it runs. A write to a view makes two more afterwards.
        self._remember(torch.autograd._get_sequence_nr() + 2 * writes_view, place)
        return place

    def _path(self, frames: list[FrameType]) -> str | None:
        if not self._has_model and (root := frames[-1].f_locals["self"]) not in self._paths:
            is_first = not self._has_root and any(True for _ in root.children())
            self._learn(root, "" if is_first else type(root).__name__)
            self._has_root |= is_first
        paths = (self._paths.get(frame.f_locals["self"]) for frame in frames)
        return next((path for path in paths if path is not None), None)

    def _learn(self, root: Any, prefix: str) -> None:
        for name, part in (*root.named_modules(prefix=prefix), *root.named_parameters(prefix=prefix)):
            self._paths[part] = uncompiled_path(name)

    def _in_backward(self, node: Any) -> Place:
        number = node._sequence_nr()
        if isinstance(node, torch._C._functions.AccumulateGrad):  # it adds to a leaf's `.grad`
            name = self._paths.get(node.variable, "")
            return Place(name.rpartition(".")[0], "backward", hash(name), node.name())
        running = (torch._C._current_graph_task_id(), number)
        self._node, self._calls_in_node = running, self._calls_in_node + 1 if running == self._node else 0
        at = bisect.bisect_right(self._ends, number)
        maker = self._makers[at] if self._first <= number and at < len(self._ends) else Place("", "forward", 0)
        return Place(
            maker.module, "backward", hash((maker.site, node.name(), self._calls_in_node)), node.name(), maker.is_inside
        )

    def _in_step(self, frames: list[FrameType], lines: int) -> Place:
        """Optimisers loop over their parameters, in a variable of one of these names."""
        for frame, name in itertools.product(frames, ("param", "p")):
            if name in frame.f_code.co_varnames and isinstance(x := frame.f_locals.get(name), torch.Tensor):
                path = f"{OPTIMIZER}:{self._paths[x]}" if x in self._paths else OPTIMIZER
                return Place(path, "forward", hash((lines, id(x) if x.is_leaf and x.requires_grad else 0)))
        return Place(OPTIMIZER, "forward", lines)

    def _remember(self, end: int, place: Place) -> None:
        if end > self._known:
            self._known = end
            self._ends.append(end)
            self._makers.append(place)
        if len(self._ends) > _MOST_NODES:
            self._first = self._ends[_MOST_NODES // 4 - 1]
            del self._ends[: _MOST_NODES // 4], self._makers[: _MOST_NODES // 4]


def uncompiled_path(name: str) -> str:
    """A dotted name, as if `torch.compile` had wrapped no Module along it."""
    return ".".join(word for word in name.split(".") if word != "_orig_mod")


def _read(frame: FrameType | None) -> _Stack:
    stack = _Stack()
    frames: list[FrameType] = []
    while frame is not None and (code := frame.f_code) is not _ENGINE:
        if code is _MODULE:
            stack.modules.append(frame)
        elif code is _STEP:
            stack.step = stack.step or frames.copy()
        elif code.co_qualname.startswith(_COMPILED):
            stack.compiled = frame
        known = _POSITIONS.get((id(code), frame.f_lasti))
        stack.lines.append(known[0] if known else _position(code, frame.f_lasti))
        frames.append(frame)
        frame = frame.f_back
    return stack


def _position(code: CodeType, offset: int) -> int:
    """A hash of the line and columns. The offset alone will not do: it moves when Python specialises the code."""
    if len(_POSITIONS) > _MOST_POSITIONS:
        _POSITIONS.clear()
    position = hash((code.co_filename, next(itertools.islice(code.co_positions(), offset // 2, None))))
    _POSITIONS[id(code), offset] = position, code
    return position
