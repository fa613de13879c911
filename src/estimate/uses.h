// Whether a unit uses the macro or the inline function that holds an obstacle.
#pragma once

#include "estimate/tracer.h"

// For an obstacle in an arm that the last run has read.
bool uses_lead_to(Tracer *tracer, const Obstacle *obstacle);
