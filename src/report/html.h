// What the parts of the page share.
#pragma once

#include "report/report.h"

// All that comes from the user's files goes through one of these (html_text.c).
void html_escape(Buffer *out, Span text);
// It also makes the text printable.
void html_name(Buffer *out, const char *name);

// The top of the page (html_outlook.c).
void html_outlook(Buffer *out, const Report *report);
