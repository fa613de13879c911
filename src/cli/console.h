// The process's side of a run: its two output streams, the progress line and signals.
#pragma once

#include "report/messages.h"

#include <sys/types.h>

// Call it first. The options are borrowed, and may be filled in later.
void console_start(const MessageOptions *messages);

// Writes to standard output. A closed pipe ends the process quietly; any other failure is reported
// once, and gives false.
bool console_out(Span text);
void console_err(Span text);
// Prints `PLACE: error: TEXT`.
void console_error(const char *place, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

// Shows how far a run is, if standard error is a terminal and the run takes a while.
void console_progress(const char *verb, size_t done, size_t total);
void console_end_progress(void);

// Between these, Ctrl-C and its like wait, so that no half-written file is left lying about.
// Several threads may hold them at once.
void console_hold_signals(void);
void console_release_signals(void);

// These write as project/write.h does, and report a failure.
bool console_write_file(Arena *arena, const char *path, Span content);
bool console_make_folder(Arena *arena, const char *path, mode_t mode);

// Seconds on a clock that only goes forward.
double console_seconds(void);
