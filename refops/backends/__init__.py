"""One module for each kind of device. `refops.protocol` says what each provides."""


def clear_kernel_cache() -> None:
    """Forget the compiled CuPy and OpenCL kernels. They are compiled again on their next use."""
    from refops.backends.kernels import launcher  # only the users of those devices pay for importing it

    launcher.clear_kernel_cache()
