filter: main.cu blur.cu edges.cu
	nvcc $^ -lnppif -o $@
