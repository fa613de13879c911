#include "image.h"

void edges(Image in, Image out) {
    nppiFilterSobelHoriz_8u_C1R(in.pixels, in.size.width, out.pixels, out.size.width, in.size);
}
