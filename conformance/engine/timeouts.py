"""Saying so, before a run starts, when nothing will stop a kernel that hangs."""

import sys

from conformance.isolation import worker
from conformance.options import Options


def warn_if_untimed(options: Options) -> None:
    """It is silent if the timeout holds, or if the user chose to do without one."""
    if options.in_process and options.timeout != Options.timeout:
        why = "with --in-process"
    elif not options.in_process and not worker.CAN_ISOLATE:
        why = "on this platform, where kernels run in the harness's own process"
    else:
        return
    print(f"warning: --timeout has no effect {why}: a hang or a crash will stop the run", file=sys.stderr)
