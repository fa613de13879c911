// GPU libraries beyond those that the maps translate, such as CUTLASS and NPP, by their headers.
#pragma once

#include "maps/maps.h"

// NULL if the header, as an include spells it, is of none.
const OtherLibrariesRow *libraries_of_header(const char *header);
