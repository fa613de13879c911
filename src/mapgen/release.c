// Gathers a dump's lines into one symbol for each name: overloads are listed, a tag and its typedef
// become one type, and macros that only rename take on what they stand for.

#include "mapgen/release.h"

#include <ctype.h>
#include <string.h>

const char *symbol_key(Kind kind, const char *scope, const char *name) {
    return join(scope, kind == KIND_MEMBER ? "." : "::", name);
}

static const char *fold(const char *key) {
    char *folded = allocate(strlen(key) + 1), *end = folded;
    for (; *key; key++)
        if (*key != '_')
            *end++ = (char)tolower((unsigned char)*key);
    return folded;
}

const char *symbol_include(const Symbol *symbol) {
    return symbol->places.count ? ((DumpLine *)symbol->places.items[0])->include : NULL;
}

const Symbol *release_find(const Release *release, const char *key) {
    return dict_get(&release->by_key, key);
}

const Symbol *release_find_alike(const Release *release, const char *key) {
    return dict_get(&release->by_folded_key, fold(key));
}

const Symbol *release_resolve(const Release *release, const Symbol *type) {
    while (type && type->kind == KIND_TYPE) {
        const Symbol *next = release_find(release, type->main.shape);
        if (!next || next == type)
            break;
        type = next;
    }
    return type;
}

static Symbol *add_symbol(Release *release, const DumpLine *line, const char *key) {
    Symbol *symbol = allocate(sizeof *symbol);
    *symbol = (Symbol){
        .key = key, .name = line->name, .scope = line->scope, .kind = line->kind, .main = *line};
    list_add(&release->symbols, symbol);
    dict_add(&release->by_key, key, symbol);
    const char *folded = fold(key);
    Symbol *alike = dict_get(&release->by_folded_key, folded);
    while (alike && alike->next_alike)
        alike = alike->next_alike;
    if (alike)
        alike->next_alike = symbol;
    else
        dict_add(&release->by_folded_key, folded, symbol);
    Symbol *owner = line->kind == KIND_MEMBER ? dict_get(&release->by_key, line->scope) : NULL;
    if (owner)
        list_add(&owner->members, symbol);
    return symbol;
}

static bool is_new_form(const Symbol *function, const DumpLine *line) {
    for (size_t i = 0; i < function->forms.count; i++)
        if (equal(((DumpLine *)function->forms.items[i])->signature, line->signature))
            return false;
    return line->signature != NULL;
}

// Which of a name's declarations describes it best.
static int rank(const DumpLine *line) {
    return (line->file ? 8 : 0) + (line->flags & FLAG_C_LINKAGE ? 4 : 0) +
           (line->flags & FLAG_TEMPLATE ? 0 : 2) + (line->signature ? 1 : 0);
}

static void add_line(Release *release, DumpLine *line) {
    const char *key = symbol_key(line->kind, line->scope, line->name);
    Symbol *symbol = dict_get(&release->by_key, key);
    if (!symbol)
        symbol = add_symbol(release, line, key);
    symbol->standard |= !line->file;
    if (line->file) {
        list_add(&symbol->places, line);
        dict_add(&release->folders, format("%.*s", (int)strcspn(line->include, "/"), line->include),
                 release);
    }
    // A macro gives way to a declaration of the same name.
    if (symbol->kind == KIND_MACRO && line->kind != KIND_MACRO) {
        symbol->kind = line->kind;
        symbol->main = *line;
        symbol->flags = 0;
    }
    if (line->kind != symbol->kind)
        return;
    if (rank(line) > rank(&symbol->main))
        symbol->main = *line;
    if (equal(line->signature, symbol->main.signature) || line->kind == KIND_TYPE)
        symbol->main.flags |= line->flags & FLAG_DEPRECATED;
    symbol->flags = ((symbol->flags | line->flags) & ~(unsigned)FLAG_DEPRECATED) |
                    (symbol->main.flags & FLAG_DEPRECATED);
    if (line->kind == KIND_FUNCTION && is_new_form(symbol, line))
        list_add(&symbol->forms, line);
}

static void follow_alias(Release *release, const DumpLine *macro) {
    Symbol *alias = dict_get(&release->by_key, macro->name);
    const Symbol *target = release_find(release, macro->shape);
    if (!target || target == alias || target->kind == KIND_MACRO || !target->places.count)
        return;
    alias->kind = target->kind;
    alias->flags = target->flags;
    alias->forms = target->forms;
    alias->main = target->main;
    if (target->kind == KIND_TYPE) {
        bool bare_tag = (target->flags & (FLAG_TAG | FLAG_TYPEDEF)) == FLAG_TAG;
        alias->main.shape = target->name;
        alias->main.signature =
            format("= %s", join(bare_tag ? target->main.signature : "", " ", target->name));
    }
}

Release *release_load(const char *product, const char *version, const char *dump) {
    Release *release = allocate(sizeof *release);
    release->product = product;
    release->version = version;
    List lines = dump_read(dump);
    for (size_t i = 0; i < lines.count; i++)
        add_line(release, lines.items[i]);
    for (size_t i = 0; i < lines.count; i++) {
        const DumpLine *line = lines.items[i];
        if (line->kind == KIND_MACRO && line->file)
            follow_alias(release, line);
    }
    return release;
}
