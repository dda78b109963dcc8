"""Time ops on one device beside torch and Chainer: float32, forward plus backward."""

import argparse
import os

# BLAS, OpenMP and PoCL read these as they load, here and in the workers that inherit them.
_THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "POCL_MAX_PTHREAD_COUNT")


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be at least 1, not {text}")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("device", nargs="?", default="numpy", help="numpy (default), intel64, opencl:N or cupy:N")
    parser.add_argument("--threads", type=_positive, default=1, help="for every contestant (default: 1)")
    parser.add_argument("--batch", type=_positive, default=32, help="images or sequences (default: 32)")
    parser.add_argument("--rounds", type=_positive, default=5, help="the best of this many counts (default: 5)")
    parser.add_argument("--only", default="", metavar="TEXT", help="the workloads whose name contains TEXT")
    parser.add_argument("--cpu-time", action="store_true", help="count CPU time, not wall time: for a busy machine")
    options = parser.parse_args()
    os.environ.update(dict.fromkeys(_THREAD_SETTINGS, str(options.threads)))
    os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")  # huge pages for torch's arrays, which NumPy's get anyway

    from op_speed.race import race_all
    from op_speed.workloads import workloads

    import refops

    if not (chosen := [workload for workload in workloads(options.batch) if options.only in workload.name]):
        parser.error(f"no workload's name contains {options.only!r}")
    try:
        device = refops.get_device(options.device)
    except (ValueError, refops.DeviceUnavailable) as error:
        parser.error(str(error))
    if options.cpu_time and (device.kind == "cupy" or options.threads > 1):
        parser.error("--cpu-time is a fair measure only for one thread on the CPU")
    measure = "CPU time" if options.cpu_time else "wall time"
    print(f"{device}, {options.threads} thread(s), batch {options.batch}, {measure}, best of {options.rounds}")
    race_all(chosen, device, options.rounds, "process_time" if options.cpu_time else "perf_counter")


if __name__ == "__main__":
    main()
