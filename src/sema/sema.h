// One file as it was read, and what is known of it: its tokens, the project's headers around it,
// and the parser's answers. Nothing in this folder edits or warns.
#pragma once

#include "maps/lexicon.h"
#include "sema/finder.h"
#include "syntax/match.h"
#include "syntax/scopes.h"

typedef enum { AST_AUTO, AST_ALWAYS, AST_NEVER } AstMode;
typedef enum { ANSWER_UNKNOWN, ANSWER_NO, ANSWER_YES } Answer;

// What `__CUDA_ARCH__` and `CUDA_VERSION` read as in conditions, unless the options say otherwise.
enum { DEFAULT_CUDA_ARCH = 800, DEFAULT_CUDA_VERSION = 12040 };

// What the file's name says of the compiler that reads it.
typedef enum {
    LANGUAGE_CXX,
    LANGUAGE_C,
    LANGUAGE_C_OR_CXX, // a .h file
    LANGUAGE_NVCC,     // nvcc reads its runtime header before the first line
} Language;

// Which GPU the file was written for. A later one needs all the rules of an earlier one, and more.
typedef enum {
    DIALECT_PLAIN, // none
    DIALECT_HIP,   // HIP, by hand or by an earlier run; any CUDA in it is under some #if or in a
                   // macro
    DIALECT_MIXED, // HIP, with CUDA that every build meets
    DIALECT_CUDA,
} Dialect;

// What the file and its headers do with a word. Only the surveys set these.
enum {
    WORD_IN_FILE = 1 << 0,
    WORD_IN_HEADER = 1 << 1,
    WORD_TESTED = 1 << 2,   // by #ifdef or `defined`, in the file
    WORD_IMPORTED = 1 << 3, // by `using ::name`, so a namespace of the user's can qualify it
    WORD_LOCAL = 1 << 4,    // these five: declared, with the reach that survey.h describes
    WORD_INNER = 1 << 5,
    WORD_OVERLOAD = 1 << 6,
    WORD_GLOBAL = 1 << 7,
    WORD_SHARED = 1 << 8,
    WORD_UNBUILT = 1 << 9,   // declared where the build does not compile it
    WORD_STAND_IN = 1 << 10, // beside WORD_SHARED: see Declaration
    WORD_AROUND = WORD_IN_FILE | WORD_IN_HEADER,
    WORD_OWN = WORD_LOCAL | WORD_INNER | WORD_OVERLOAD | WORD_GLOBAL,
};

// The bounds on the work of this folder that can change a result.
typedef enum {
    LIMIT_EXPANSION,
    LIMIT_NESTING,
    LIMIT_INCLUDES,
    LIMIT_READINGS,
    LIMIT_NAMESAKES,
    LIMIT_NAMESPACES,
    LIMIT_CONFIGURATIONS,
    LIMIT_COUNT
} Limit;

// The first place that went beyond one.
typedef struct {
    int bound; // 0 if none did
    Index at;
} Excess;

typedef struct {
    // The caller sets these. A header's survey needs only the first two.
    Arena *arena;
    const char *path;
    struct Recent *recent; // or NULL
    bool is_nvccs_unit, has_build_flags, is_skimmed;
    bool wants_arms; // whether each is compiled is to be found, though no name depends on it
    AstMode ast;
    Strings flags;
    const HeaderFinder *finder;
    int cuda_arch, cuda_version;
    struct HeaderCache *header_cache;
    struct ParseWorker *worker;
    struct Models *models; // or NULL

    // sema_read sets these. The lists are in source order.
    Language language;
    Tokens *tokens;
    Indexes words;           // the identifiers that are keys in some table
    Word *keys;              // one for each of those, close together for a quick search
    VECTOR(Word) spelled;    // those keys, each once
    Indexes strings, pastes; // string literals, and each `##`
    Indexes launches;        // the first `<` of each `<<<`
    uint16_t *uses;          // for each Word, the WORD_ bits

    Dialect dialect; // dialect_find sets it
    Excess excesses[LIMIT_COUNT];

    // Each of these belongs to the file of that name.
    Sections sections;
    Scopes scopes;
    struct Variables *variables;
    struct Survey *survey;
    struct Headers *headers;
    struct NamespaceUses *namespaces;
    struct Questions *questions;
    struct Around *around;
    struct Candidates *candidates;
    struct FileNames *names; // declarations.c's
    struct Graph *graph;     // carriers.c's
    struct Spaces *spaces;
    struct Statements *statements; // endings.c's
    struct Sketch *sketch;
    struct Declaring *declaring; // declared.c's
} Sema;

// Fills in the tokens and their lists.
void sema_read(Sema *sema, Span source);
// The tokens that are notable for a rule: those outside fences whose word passes its test, in
// source order. The test is put once to each word.
Indexes sema_notable(const Sema *sema, bool (*test)(Word));
// These are worked out at the first call.
const Sections *sema_sections(Sema *sema);
const Scopes *sema_scopes(Sema *sema);
const struct Variables *sema_variables(Sema *sema);

// Notes that a limit was reached. If `at` is 0, a caller that knows the place gives it later.
void sema_exceed(Sema *sema, Index at, Limit limit, int bound);
void sema_place_excess(Sema *sema, Index at);

static inline Word sema_word(const Sema *sema, Index at) {
    return at < sema->tokens->count ? sema->tokens->items[at].word : 0;
}

// Whether the token's word has any of those WORD_ bits.
static inline bool sema_word_is(const Sema *sema, Index at, int uses) {
    return sema->uses[sema_word(sema, at)] & uses;
}

// Whether the file or one of its headers has that name of CUDA's.
static inline bool sema_mentions(const Sema *sema, const char *name) {
    return sema->uses[maps_word(span_of(name))] & WORD_AROUND;
}

// Whether the name is the user's own, though spelled like one of CUDA's.
static inline bool sema_is_users(const Sema *sema, Index at) {
    return tokens_flagged(sema->tokens, at, TOKEN_USERS);
}

static inline bool sema_is_keyword(const Sema *sema, Index at, int role) {
    return lexicon_is_keyword(sema_word(sema, at), role);
}

static inline bool sema_is_c(const Sema *sema) {
    return sema->language == LANGUAGE_C;
}

// By its file extension, such as .h, .hpp or .cuh.
bool sema_is_header(const Sema *sema);

static inline bool sema_may_be_c(const Sema *sema) {
    return sema->language == LANGUAGE_C || sema->language == LANGUAGE_C_OR_CXX;
}

// Whether `.` or `->` makes the name a member.
bool sema_is_member(const Sema *sema, Index at);
// Whether the token lies in a function that is marked for the device alone.
bool sema_in_device_code(Sema *sema, Index at);
// Whether the value that ends at `at` is only shown, so that nothing is decided by it.
bool sema_is_only_printed(const Sema *sema, Index at);
// What a macro of maps/rules/conditions reads as.
long sema_macro_value(const Sema *sema, const ConditionsRow *row);
