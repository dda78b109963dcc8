"""A workload on a refops device."""

import time
from typing import Any

import numpy as np

import refops
from op_speed.workloads import Clock, Entry, Workload


def enter(workload: Workload, inputs: list[np.ndarray], upstream: list[np.ndarray], device: refops.Device) -> Entry:
    xs = [refops.Variable(refops.copy(x, device)) for x in inputs]
    gys = [refops.copy(gy, device) for gy in upstream]
    marker = refops.copy(np.zeros(1, np.float32), device)

    def run() -> list[Any]:
        ys = getattr(refops, workload.op)(*xs, **workload.attributes)
        ys = ys if isinstance(ys, tuple) else (ys,)
        return [*ys, *refops.grad(ys, xs, gys)]

    def wait() -> None:
        if device.kind == "cupy":
            marker.device.synchronize()
        else:
            refops.to_numpy(marker)  # a device works in order, so a download waits for every kernel before it

    def now(clock: Clock) -> float:
        if clock == "process_time" and device.kind == "intel64":
            worker_clock = ~marker.handle.worker.pid << 3 | 2  # Linux's id for another process's CPU time
            return time.process_time() + time.clock_gettime(worker_clock)
        return getattr(time, clock)()

    def seconds(clock: Clock) -> float:
        wait()
        start = now(clock)
        results = run()
        wait()
        elapsed = now(clock) - start
        del results  # no contestant is timed while it frees them
        return elapsed

    with refops.trace() as calls:
        results = run()
    fallback = next((f"{call.check}: {call.fallback}" for call in calls if call.fallback), None)
    return Entry([refops.to_numpy(result) for result in results], seconds, fallback)
