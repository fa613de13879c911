// Which sources of a project hold a text. It answers the questions of sema/elsewhere.h.
#pragma once

#include "tree/plan.h"

// The plan must be complete. The result lives in its arena, and may be used from several threads.
Elsewhere others_new(const Plan *plan);
void others_clear(Elsewhere elsewhere);
