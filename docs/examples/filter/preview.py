import cupy

invert = cupy.ElementwiseKernel("uint8 x", "uint8 y", "y = 255 - x", "invert")
