#include "sema/warp_words.h"

#include <strings.h>

static bool has_part(Span name, const char *part) {
    size_t length = strlen(part);
    for (size_t i = 0; i + length <= name.length; i++)
        if (strncasecmp(name.data + i, part, length) == 0)
            return true;
    return false;
}

bool warp_words_match(const Tokens *tokens, Index at, int role) {
    if (!match_at(tokens, at, A_NAME))
        return false;
    Span name = tokens_text(tokens, at);
    for (const WarpWordsRow *row = warp_words_rows; row < warp_words_rows + WARP_WORDS_COUNT;
         row++) {
        bool (*has)(Span, const char *) = row->form == WARP_WORDS_FORM_PART ? has_part : span_is;
        if (row->role == role && has(name, maps_text(row->text)))
            return true;
    }
    return false;
}
