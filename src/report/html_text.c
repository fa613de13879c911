#include "base/printable.h"
#include "report/html.h"

void html_escape(Buffer *out, Span text) {
    for (size_t i = 0; i < text.length; i++) {
        if (strchr("&<>\"'", text.data[i]))
            buffer_format(out, "&#%d;", text.data[i]);
        else
            buffer_add_char(out, text.data[i]);
    }
}

void html_name(Buffer *out, const char *name) {
    html_escape(out, span_of(printable_utf8(out->arena, printable_name(out->arena, name))));
}
