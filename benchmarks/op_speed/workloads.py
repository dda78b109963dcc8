"""What is timed: layers of ResNet, MobileNet, AlexNet and BERT."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

Shape = tuple[int, ...]
Clock = Literal["perf_counter", "process_time"]  # in the module `time`


@dataclass(frozen=True)
class Workload:
    name: str
    op: str
    inputs: Sequence[Shape]
    outputs: Sequence[Shape]
    attributes: dict[str, Any] = field(default_factory=dict)

    def draw(self) -> tuple[list[np.ndarray], list[np.ndarray]]:
        """The inputs and the upstream gradients."""
        rng = np.random.default_rng(0)
        return (
            [rng.standard_normal(shape, np.float32) for shape in self.inputs],
            [rng.standard_normal(shape, np.float32) for shape in self.outputs],
        )


@dataclass(frozen=True)
class Entry:
    """One library, warmed up on one workload."""

    results: Sequence[np.ndarray]  # the outputs, and then every input's gradient
    seconds: Callable[[Clock], float]  # times one more pass, forward and backward
    fallback: str | None = None


def workloads(n: int) -> list[Workload]:
    """At a batch of `n`."""
    stem, early, late, wide = (n, 64, 112, 112), (n, 64, 56, 56), (n, 256, 14, 14), (n, 144, 56, 56)
    state, pooling = (16 * n, 1024), {"ksize": 3, "stride": 2, "pad": 1}
    return [
        Workload("convolution 3x3, 56x56", "convolution_2d", [early, (64, 64, 3, 3), (64,)], [early], {"pad": 1}),
        Workload("convolution 3x3, 14x14", "convolution_2d", [late, (256, 256, 3, 3), (256,)], [late], {"pad": 1}),
        Workload(
            "convolution 7x7, stride 2",
            "convolution_2d",
            [(n, 3, 224, 224), (64, 3, 7, 7), (64,)],
            [stem],
            {"stride": 2, "pad": 3},
        ),
        Workload(
            "convolution, depthwise",
            "convolution_2d",
            [wide, (144, 1, 3, 3), (144,)],
            [wide],
            {"pad": 1, "groups": 144},
        ),
        Workload("max pooling", "max_pooling_2d", [stem], [early], pooling),
        Workload("average pooling", "average_pooling_2d", [stem], [early], pooling),
        Workload(
            "LRN",
            "local_response_normalization",
            [(n, 96, 55, 55)],
            [(n, 96, 55, 55)],
            {"n": 5, "k": 2.0, "alpha": 1e-4, "beta": 0.75},
        ),
        Workload("batch norm", "batch_normalization", [early, (64,), (64,)], [early], {"eps": 1e-5}),
        Workload("LSTM", "lstm", [state, (16 * n, 4096)], [state, state]),
        Workload("linear", "linear", [(64 * n, 768), (3072, 768), (3072,)], [(64 * n, 3072)]),
    ]
