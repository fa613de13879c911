// Where the threads of a file meet or wait. Calls are followed by name into the routines of the
// file, and into those of each header that itself names a barrier, a shuffle or a lock's atomic.
#pragma once

#include "sema/threads/variation.h"
#include "sema/threads/waits.h"

typedef struct {
    Routines routines; // with their sites; none if nothing around the file meets or waits
    Waits waits;
    Variation variation;
} Meetings;

Meetings *sites_find(Sema *sema);
// Whether the lock of that name is given back in the range, or in its start if it is very long.
bool sites_release_in(const Sema *sema, const Routine *routine, Range range, Index subject);
// Whether the site is a barrier of the block and nothing else.
bool sites_is_plain_barrier(Sema *sema, const Site *site);
