// What goes at the top of a file: the runtime header, other headers that CUDA's brought along by
// themselves, definitions and helpers. The rules note here what they need, and carry.c writes it.
#pragma once

#include "unit/needs.h"
#include "unit/unit.h"

typedef struct Preamble {
    Needs needs;                // without the pieces that edits name, which are in the translation
    Strings first_lines;        // to stand above every include; each ends in LF
    Strings own_names;          // ROCm's, which a macro may have given to the project's stand-ins
    Index first_use;            // 0 if there is none
    bool used_always;           // no configuration of the file does without CUDA
    VECTOR(MapText) considered; // headers
    uint8_t known[MAPS_WORD_COUNT / 8 + 1]; // a bit for each Word
} Preamble;

Preamble *preamble_of(Unit *unit);

// The token uses CUDA, and so needs the row's header or, without a row, the runtime's.
void preamble_use(Unit *unit, Index at, const NamesRow *row);
// Whether an earlier use of the token's word has told the preamble all that a use can.
bool preamble_knows(const Unit *unit, Index at);
void unit_need_runtime(Unit *unit);
void unit_need_piece(Unit *unit, const char *name);
// Returns whether that header of ROCm's has a piece, which must come before it.
bool unit_need_piece_for_header(Unit *unit, const char *header);
// Adds lines that define the macro `name`, unless the file has them already. They end in LF.
void preamble_define(Unit *unit, const char *name, const char *lines);
// Defines the macro of maps/rules/switches that the row's target needs. Returns whether there is
// one.
bool preamble_switch(Unit *unit, const NamesRow *row, const char *target, int when);
// Notes the headers that have to come before the using-directive for that namespace.
void preamble_precede_directive(Unit *unit, Index name);
// Notes the headers that nvcc brings into every file, if this one relies on them.
void preamble_want_implied(Unit *unit);
// Whether the file or a header asks if CUDA's compiler is reading it, and so expects others too.
bool preamble_expects_host_compiler(const Unit *unit);
