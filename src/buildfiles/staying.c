// The arms of conditionals form a tree, whose root is the file. Evidence of nvcc goes up that tree,
// and the decision to stay goes down.
#include "buildfiles/staying.h"

#include "base/paths.h"

#include <ctype.h>

typedef struct {
    size_t parent; // the root is its own
    bool shows_nvcc, shows_other, chooses_platform, stays;
} Branch;

typedef VECTOR(Branch) Branches;

static const OtherRoutesRow *row_before(Span word, char separator) {
    const char *end = memchr(word.data, separator, word.length);
    return end ? other_routes_named((Span){word.data, (size_t)(end - word.data)}) : NULL;
}

static const OtherRoutesRow *row_for(Span word) {
    word = word.data[0] == '-' ? word : paths_last(word);
    const OtherRoutesRow *row = other_routes_named(word);
    if (row || word.data[0] != '-')
        return row;
    row = row_before(word, '=');
    return row ? row : row_before(word, '_');
}

// The row for the next such word in the text, which is then moved past it; or NULL.
static const OtherRoutesRow *next_sign(Span *text, Span *word) {
    while (text->length) {
        size_t length = strcspn(text->data, " \t\r\n\"'`;:,()<>{}\\");
        *word = (Span){text->data, length < text->length ? length : text->length};
        *text = span_slice(*text, word->length ? word->length : 1, text->length);
        const OtherRoutesRow *row = word->length ? row_for(*word) : NULL;
        if (row)
            return row;
    }
    return NULL;
}

bool staying_has_sign(Span text) {
    Span word;
    return next_sign(&text, &word);
}

static bool chooses_platform(Span condition) {
    return build_holds_one_of(BUILDLIST_PLATFORM_VARIABLES, condition) &&
           build_holds_one_of(BUILDLIST_PLATFORM_VALUES, condition);
}

// The arm that the statement lies in, or opens.
static size_t take_turn(Arena *arena, Branches *arms, size_t arm, const Statement *statement) {
    if (statement->turn == TURN_NONE)
        return arm;
    Branch left = arms->items[arm];
    if (statement->turn == TURN_END)
        return left.parent;
    Branch opened = {.parent = arm, .chooses_platform = chooses_platform(statement->text)};
    if (statement->turn == TURN_ELSE) {
        opened.parent = left.parent;
        opened.chooses_platform |= left.chooses_platform;
    }
    vector_push(arena, arms, opened);
    return arms->count - 1;
}

// A parent comes before its arms.
static void settle_arms(Branches *arms) {
    for (size_t i = arms->count; i-- > 0;)
        arms->items[arms->items[i].parent].shows_nvcc |= arms->items[i].shows_nvcc;
    for (Branch *arm = arms->items; arm < arms->items + arms->count; arm++) {
        arm->chooses_platform |= arms->items[arm->parent].chooses_platform;
        bool is_others = arm->shows_other && !arm->shows_nvcc;
        arm->stays = is_others || arm->chooses_platform || arms->items[arm->parent].stays;
    }
}

static bool takes_other_route(const Statement *statement) {
    return statement->turn == TURN_NONE && statement->shows_other && !statement->shows_nvcc;
}

void staying_settle(Build *build, Statement *statements, size_t count) {
    Branches arms = {0};
    vector_push(build->arena, &arms, (Branch){0});
    size_t *arm_of = arena_alloc(build->arena, count * sizeof *arm_of);
    for (size_t i = 0, arm = 0; i < count; i++) {
        arm_of[i] = arm = take_turn(build->arena, &arms, arm, &statements[i]);
        arms.items[arm].shows_nvcc |= statements[i].turn == TURN_NONE && statements[i].shows_nvcc;
        arms.items[arm].shows_other |= takes_other_route(&statements[i]);
    }
    settle_arms(&arms);
    for (size_t i = 0; i < count; i++) {
        const Branch *arm = &arms.items[arm_of[i]];
        // A condition that looks for nvcc is about the other arms too.
        bool follows_arm = arm->chooses_platform || !statements[i].shows_nvcc;
        statements[i].stays = (arm->stays && follows_arm) || takes_other_route(&statements[i]);
    }
}

static bool shows_model(Span text) {
    Span word;
    for (const OtherRoutesRow *row; (row = next_sign(&text, &word));)
        if (row->kind == OTHER_ROUTES_KIND_MODEL)
            return true;
    return false;
}

// As in a help text that says "see `nvc++ --help`".
static bool is_in_prose(Span statement, Span word) {
    return word.data - statement.data > 3 && memcmp(word.data - 2, " `", 2) == 0 &&
           islower((unsigned char)word.data[-3]) && islower((unsigned char)word.data[-4]);
}

void staying_check(Build *build, const Statement *statements, size_t count) {
    bool has_model = false, names_cuda = false;
    for (size_t i = 0; i < count; i++) {
        has_model |= statements[i].stays && shows_model(statements[i].text);
        names_cuda |= build_names_file(statements[i].text, ".cu");
    }
    const bool builds_cuda[] = {[OTHER_ROUTES_KIND_MODEL] = false,
                                [OTHER_ROUTES_KIND_COMPILER] = names_cuda || !has_model,
                                [OTHER_ROUTES_KIND_FLAG] = names_cuda && !has_model};
    for (size_t i = 0; i < count; i++) {
        Span word, text = takes_other_route(&statements[i]) ? statements[i].text : (Span){0};
        for (const OtherRoutesRow *row; (row = next_sign(&text, &word));)
            if (builds_cuda[row->kind] && !is_in_prose(statements[i].text, word))
                build_warn(build, word, WARNING_BUILD_NAME, maps_text(row->advice));
    }
}
