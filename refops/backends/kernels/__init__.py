"""One C source for CUDA and OpenCL (in `text/`), and the Python that launches it. No device library is imported."""
