// What the estimate keeps of one file: the directives that a preprocessor acts on, and the places
// that cannot compile for AMD. It is made once, and serves each unit that reads the file.
#pragma once

#include "sema/header_files.h"
#include "unit/translation.h"

struct Outline;

// The code that holds a place, by when a compiler acts on it.
typedef enum {
    HOLDER_ALWAYS,      // a function that is compiled whether or not anything uses it
    HOLDER_MACRO,       // it is not even parsed unless it is used
    HOLDER_INLINE,      // it is parsed, but becomes machine code only if it is used
    HOLDER_SPECIALIZED, // the same, but its name does not tell whether it is used
    HOLDER_DECLARATION, // anything outside functions and macros
} HolderKind;

typedef struct {
    const struct Outline *file;
    uint32_t arm;
    HolderKind kind;
    struct Name *name; // by which a macro or an inline function is used
} Holder;

typedef struct Directive Directive;

// One identifier, for all files.
typedef struct Name {
    // tracer.c's.
    unsigned run;          // the last one that defined or undefined it
    Directive *definition; // the last, also after an #undef
    bool is_undefined;
    bool is_classified;
    const ConditionsRow *predefined;
    const AssumedMacrosRow *assumed;

    // uses.c's.
    VECTOR(const Holder *) users;
    unsigned search;
    unsigned unused_in[2]; // the last run in which nothing was found to parse it, and to emit it
} Name;

// A macro that a condition has looked at.
typedef struct {
    const Name *name;
    const Directive *definition;
} Tested;

typedef enum {
    DIRECTIVE_BRANCH, // opens an arm
    DIRECTIVE_DEFINE,
    DIRECTIVE_UNDEF,
    DIRECTIVE_INCLUDE,
    DIRECTIVE_COMPUTED, // an #include through a macro
} DirectiveKind;

struct Directive {
    DirectiveKind kind;
    uint32_t offset;
    Span text;            // of the directive, or of an include's name without its delimiters
    const Tokens *tokens; // NULL until outline_tokens is called
    union {
        Name *macro;
        struct {
            bool is_quoted;
            struct Request *request; // tracer.c's
        } include;
        struct {
            uint32_t arm;
            uint32_t end, group_end; // the first directives after the arm, and after its #endif
            bool is_first, is_last;  // in its group
            // tracer.c's last answer, which holds while those macros are the same.
            bool is_known, holds;
            VECTOR(Tested) tested;
        } branch;
    };
};

// What a token is an argument of. It may be a macro.
typedef struct {
    const Name *callee; // or NULL
    size_t number;
} Argument;

typedef struct {
    const Diagnostic *warning;
    Holder holder;
    Argument argument;
    bool fails_to_parse; // and not only to become machine code
} Obstacle;

typedef struct Outline {
    const char *path;  // as messages name it
    const char *place; // resolved
    Span source;
    const Diagnostics *warnings; // those that block a build; NULL for a file outside the inputs
    bool is_made, is_read_once, has_uses;
    VECTOR(Directive) directives;
    VECTOR(Obstacle) obstacles;

    // tracer.c's.
    unsigned *read_in; // for each arm, the last run that read it
    HeaderReading reading;
} Outline;

// Needs the source. `names` holds a Name for each identifier, and its arena holds the outline.
void outline_make(Outline *outline, Dictionary *names);
// The tokens of the directive alone. Its # is the first.
const Tokens *outline_tokens(Arena *arena, Directive *directive);

static inline Name *outline_name(Dictionary *names, Span text) {
    return dictionary_get(names, text, sizeof(Name));
}
