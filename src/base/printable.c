// The bytes 0x80 to 0x9f are controls of their own, unless they continue a UTF-8 character.
#include "base/printable.h"

#include <ctype.h>

// The length of the UTF-8 character at the start, or 1 if there is none.
static size_t character_length(const unsigned char *at, size_t left) {
    static const unsigned least[] = {[2] = 0x80, 0x800, 0x10000};
    if (*at < 0xc0 || *at > 0xf7)
        return 1;
    size_t length = *at < 0xe0 ? 2 : *at < 0xf0 ? 3 : 4;
    unsigned code = *at & 0x7fU >> length;
    for (size_t i = 1; i < length; i++) {
        if (i == left || (at[i] & 0xc0) != 0x80)
            return 1;
        code = code << 6 | (at[i] & 0x3f);
    }
    bool is_surrogate = code >> 11 == 0xd800 >> 11;
    return code < least[length] || code > 0x10ffff || is_surrogate ? 1 : length;
}

static bool is_control(const unsigned char *at, size_t length) {
    if (length > 1)
        return at[0] == 0xc2 && at[1] < 0xa0;
    return *at < ' ' ? *at != '\t' : *at >= 0x7f && *at < 0xa0;
}

void printable_add(Buffer *out, Span text) {
    size_t start = out->length;
    buffer_add(out, text.data, text.length);
    unsigned char *bytes = (unsigned char *)out->data;
    for (size_t at = start, length; at < out->length; at += length) {
        length = character_length(bytes + at, out->length - at);
        if (is_control(bytes + at, length))
            memset(bytes + at, '?', length);
    }
}

const char *printable_name(Arena *arena, const char *name) {
    Buffer text = {.arena = arena};
    printable_add(&text, span_of(name));
    for (char *tab = text.data; (tab = strchr(tab, '\t'));)
        *tab = '?';
    return text.data;
}

const char *printable_argument(Arena *arena, const char *name) {
    name = printable_name(arena, *name == '-' ? arena_format(arena, "./%s", name) : name);
    const unsigned char *byte = (const unsigned char *)name;
    while (*byte && (*byte >= 0x80 || isalnum(*byte) || strchr("_./-+", *byte)))
        byte++;
    if (!*byte)
        return name;
    Buffer word = {.arena = arena};
    for (const char *at = name; *at; at++)
        buffer_add(&word, *at == '\'' ? "'\\''" : at, *at == '\'' ? 4 : 1);
    return arena_format(arena, "'%s'", word.data);
}

const char *printable_utf8(Arena *arena, const char *text) {
    Buffer out = {.arena = arena};
    for (size_t left = strlen(text), length; left; text += length, left -= length) {
        length = character_length((const unsigned char *)text, left);
        if (length == 1 && (unsigned char)*text >= 0x80)
            buffer_add_text(&out, "\xef\xbf\xbd");
        else
            buffer_add(&out, text, length);
    }
    return buffer_text(&out);
}
