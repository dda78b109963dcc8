"""The torch that references and audits need."""

import re

from conformance.errors import UsageError

# Older releases round some bfloat16 kernels more than the table of aten ops allows, which would be false alarms.
# The `torch` adapter does not use the table, so the extra admits them.
OLDEST = "2.8"


def require_torch(feature: str) -> None:
    """Import torch, or raise an error that says what to install for `feature`."""
    from conformance.adapters.arrays import install_advice  # it imports NumPy, which `refops --help` need not

    try:
        import torch
    except ImportError as error:
        problem = "it is not installed" if error.name == "torch" else f"importing it failed: {error}"
    else:
        if _release(torch.__version__) >= _release(OLDEST):
            return
        problem = f"this is {torch.__version__}"
    raise UsageError(f"{feature} needs torch {OLDEST} or newer, but {problem}; {install_advice(f'torch>={OLDEST},<3')}")


def _release(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:2]]
