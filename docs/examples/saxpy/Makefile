CUDA_HOME ?= /usr/local/cuda
NVCC = $(CUDA_HOME)/bin/nvcc

saxpy: saxpy.cu
	$(NVCC) -O2 -arch=sm_80 -o $@ $< -lcublas
