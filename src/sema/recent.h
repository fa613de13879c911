// The tokens of the texts that were read last. A header is read for its survey, for its routines
// and for its own translation, mostly within a few files. Texts are known by their bytes, so
// nothing here can be out of date.
#pragma once

#include "sema/sema.h"

enum { RECENT_TEXTS = 48 };

// A zeroed one is empty.
typedef struct Recent {
    struct RecentText {
        Arena arena;
        Tokens tokens;
        Indexes words, strings, pastes, launches;
    } texts[RECENT_TEXTS];
    size_t next;
} Recent;

// If the text is there, gives the sema copies of its tokens and of their lists.
bool recent_recall(const Recent *recent, Sema *sema, Span source);
// The sema must be as sema_read leaves it.
void recent_keep(Recent *recent, const Sema *sema);
void recent_clear(Recent *recent);
