#pragma once

#include "rules/rule.h"

// Whether a map turns USE_ROCM off, as PyTorch's does in a toolkit.
bool rocm_arms_are_off(const Unit *unit);
// The first token of the arm that deals with lanes, or 0.
Index rocm_arms_find_lanes(const Unit *unit, const Arm *arm);
