"""Running one ONNX operator in ONNX Runtime."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnxruntime
from onnx import helper
from onnxruntime.capi.onnxruntime_pybind11_state import NotImplemented as NoKernel

from conformance import Unsupported, ran

OPSET, IR_VERSION = 24, 12

onnxruntime.set_default_logger_severity(4)  # it would print each error that it raises


def run_node(
    provider: str, op: str, inputs: Sequence[np.ndarray | None], outputs: int, attrs: dict[str, Any]
) -> list[np.ndarray]:
    """An input or an attribute that is None is left out."""
    feeds = {f"x{i}": np.asarray(x, order="C") for i, x in enumerate(inputs) if x is not None}
    names = ["" if x is None else f"x{i}" for i, x in enumerate(inputs)]
    while not names[-1]:
        names.pop()
    results = [f"y{i}" for i in range(outputs)]
    graph = helper.make_graph(
        [helper.make_node(op, names, results, **attrs)],
        op,
        [helper.make_tensor_value_info(n, helper.np_dtype_to_tensor_dtype(x.dtype), x.shape) for n, x in feeds.items()],
        [helper.make_empty_tensor_value_info(name) for name in results],
    )
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", OPSET)], ir_version=IR_VERSION)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a pool of threads takes longer to start than a case takes to run
    try:
        session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=[provider])
    except NoKernel:
        raise Unsupported(f"ONNX Runtime has no kernel for {op} in this dtype") from None
    ran(op)
    return session.run(None, feeds)
