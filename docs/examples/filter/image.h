#pragma once
#include <npp.h>

struct Image {
    Npp8u *pixels;
    NppiSize size;
};
