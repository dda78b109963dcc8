"""One module for each kind of device. `refops.protocol` says what each provides."""


def clear_kernel_cache() -> None:
    """Forget the compiled CuPy and OpenCL kernels. They are compiled again on their next use."""
    from refops.backends.kernels import launcher  # imported late, to keep `import refops` fast

    launcher.clear_kernel_cache()
