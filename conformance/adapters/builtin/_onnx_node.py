"""Running one ONNX operator in ONNX Runtime."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import onnxruntime
from onnx import helper
from onnxruntime.capi.onnxruntime_pybind11_state import Fail
from onnxruntime.capi.onnxruntime_pybind11_state import NotImplemented as NoKernel

from conformance import Unsupported, ran

OPSET, IR_VERSION = 24, 12
_PROVIDER_OPTIONS = {"CUDAExecutionProvider": {"use_tf32": "0"}}  # declaring TF32 would only widen the bounds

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
    session = _session(provider, op, model.SerializeToString())
    ran(op)
    return session.run(None, feeds)


def _session(provider: str, op: str, model: bytes) -> onnxruntime.InferenceSession:
    """By default the CPU silently takes over what a provider lacks, and the whole model if the provider fails."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a pool of threads takes longer to start than a case takes to run
    if provider != "CPUExecutionProvider":
        options.add_session_config_entry("session.disable_cpu_ep_fallback", "1")
    providers = [(provider, _PROVIDER_OPTIONS.get(provider, {}))]
    try:
        return onnxruntime.InferenceSession(model, options, providers=providers, enable_fallback=False)
    except NoKernel:
        raise Unsupported(f"ONNX Runtime has no kernel for {op} in this dtype") from None
    except Fail as error:
        if "fallback to CPU EP has been explicitly disabled" in str(error):
            raise Unsupported(f"{provider} would leave {op} in this dtype to the CPU") from None
        raise
