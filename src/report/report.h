// --report: what a run translated and what is left for a person, as HTML, JSON or SARIF.
#pragma once

#include "report/omissions.h"
#include "report/outlook.h"

typedef enum { REPORT_NONE, REPORT_HTML, REPORT_JSON, REPORT_SARIF } ReportFormat;

// By the ending: .html, .json or .sarif. Any other gives REPORT_NONE.
ReportFormat report_format(const char *path);

// Everything is borrowed. A file that was translated and not written is in both lists.
typedef struct {
    PortedFiles files; // after verify_run, if that runs at all
    Omissions omissions;
    Outlook outlook;
    const char *version; // hipify-c's own
} Report;

// The whole report, for the caller to write.
Span report_make(Arena *arena, ReportFormat format, const Report *report);
// Whether the text is such a report, in any form.
bool report_recognise(Span text);
