#include "image.h"

void blur(Image in, Image out) {
    nppiFilterGauss_8u_C1R(in.pixels, in.size.width, out.pixels, out.size.width, in.size, NPP_MASK_SIZE_3_X_3);
}
