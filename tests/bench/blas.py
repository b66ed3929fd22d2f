"""Pins OpenBLAS, and must be imported before SciPy. Its kernels round sums differently, which leads to other trees."""

import os

os.environ.update(OPENBLAS_CORETYPE="Haswell", OPENBLAS_NUM_THREADS="1")
