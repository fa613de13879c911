// A file takes the sums of the headers that it names, so its cost does not grow with the number of
// headers behind them. The sums leave out what would make a name the user's under some condition,
// and only for that are the conditions evaluated.
#include "sema/headers.h"

#include "sema/branches.h"
#include "sema/predefined.h"

// Compilers stop at this depth. Here only open includes count.
enum { DEEPEST = 200 };

typedef struct HeaderMemory {
    HeaderFiles files;
    unsigned walks, listings;
    bool is_whole; // no walk has been abandoned halfway
    // The rest holds for one list of flags, and lives in this arena.
    Arena arena;
    Strings flags;
    SearchPath path;
    HeaderGraph graph;
    Span given; // the directives that the flags stand for
} HeaderMemory;

typedef struct {
    Sema *sema;
    HeaderMemory *memory;
    IncludeSearch search;
    bool has_doubts;
    int ignored_signs;
} Walk;

void headers_clear(HeaderCache *cache) {
    if (cache->memory) {
        arena_release(&cache->memory->graph.steps_arena);
        arena_release(&cache->memory->arena);
    }
    arena_release(&cache->arena);
}

Strings headers_consulted(const HeaderCache *cache) {
    return cache->memory ? cache->memory->files.consulted : (Strings){0};
}

static bool are_same_flags(const Strings *a, const Strings *b) {
    return a->count == b->count &&
           (!a->count || memcmp(a->items, b->items, a->count * sizeof *a->items) == 0);
}

static bool are_same_folders(const Strings *a, const Strings *b) {
    for (size_t i = 0; i < a->count && i < b->count; i++)
        if (strcmp(a->items[i], b->items[i]) != 0)
            return false;
    return a->count == b->count;
}

static void start_graph(HeaderMemory *memory, const Strings *flags) {
    Arena *arena = &memory->arena;
    arena_release(arena);
    arena_release(&memory->graph.steps_arena);
    memory->graph = (HeaderGraph){.adder = header_sums_adder(arena),
                                  .generation = memory->graph.generation + 1,
                                  .macros.arena = arena};
    memory->given = predefined_by_flags(arena, flags);
    memory->path = header_files_search_path(&memory->files, arena, flags);
    memory->flags = (Strings){0};
    for (size_t i = 0; i < flags->count; i++)
        vector_push(arena, &memory->flags, flags->items[i]);
}

// The files of a compilation database each have their own flags, but mostly the same folders.
static bool serves(HeaderMemory *memory, Sema *sema) {
    if (are_same_flags(&memory->flags, &sema->flags))
        return true;
    SearchPath path = header_files_search_path(&memory->files, sema->arena, &sema->flags);
    return are_same_folders(&memory->path.folders, &path.folders);
}

static HeaderMemory *memory_for(Sema *sema, HeaderCache *cache) {
    if (!cache->memory) {
        cache->memory = arena_alloc(&cache->arena, sizeof *cache->memory);
        cache->memory->files = header_files_new(&cache->arena, sema->recent);
    }
    HeaderMemory *memory = cache->memory;
    bool is_good = memory->is_whole && serves(memory, sema);
    memory->is_whole = false;
    if (!is_good)
        start_graph(memory, &sema->flags);
    return memory;
}

Strings headers_folders(Sema *sema, HeaderCache *cache) {
    Strings flags = {0};
    for (size_t i = 0; i < sema->flags.count; i++)
        vector_push(sema->arena, &flags, sema->flags.items[i]);
    if (sema->finder)
        sema->finder->add_flags(sema->finder->context, sema->arena, &flags);
    return header_files_search_path(&cache->memory->files, sema->arena, &flags).folders;
}

static void add_vendor(Sema *sema, const IncludesRow *row) {
    for (size_t i = 0; i < sema->headers->vendors.count; i++)
        if (sema->headers->vendors.items[i] == row)
            return;
    vector_push(sema->arena, &sema->headers->vendors, row);
}

// A quick test, as most uses name the project's own namespaces.
static bool may_count(const Sema *sema, const KnownUse *known) {
    for (size_t i = 0; i < sema->namespaces->count && !known->starts_mapped; i++)
        if (*sema->namespaces->items[i].alias == *known->use.path)
            return true;
    return known->starts_mapped;
}

// A sum lists a use once, though it may have stood both before and after the alias that it names.
static void add_namespaces(Sema *sema, const HeaderSum *sum) {
    for (int round = 0; round < 2; round++) {
        size_t before = sema->namespaces->count;
        for (size_t i = 0; i < sum->namespaces.count; i++)
            if (may_count(sema, sum->namespaces.items[i]))
                namespaces_add(sema, sum->namespaces.items[i]->use);
        if (sema->namespaces->count == before)
            return;
    }
}

static void add_sum(Walk *walk, const HeaderSum *sum) {
    Sema *sema = walk->sema;
    Headers *headers = sema->headers;
    for (size_t i = 0; i < sum->words.count; i++) {
        WordUse use = sum->words.items[i];
        if (!(sema->uses[use.word] & WORD_AROUND))
            vector_push(sema->arena, &headers->words, use.word);
        sema->uses[use.word] |= use.uses;
    }
    add_namespaces(sema, sum);
    for (size_t i = 0; i < sum->vendors.count; i++)
        add_vendor(sema, sum->vendors.items[i]);
    headers->have_implied |= sum->have_implied;
    walk->has_doubts |= sum->has_doubts || sum->has_computed;
    headers->signs |= sum->signs & ~walk->ignored_signs;
    headers->special = sum->special ? sum->special : headers->special;
}

// Returns whether the target surely brings the runtime along.
static bool follow(Walk *walk, const IncludeTarget *target, const Include *include, int depth) {
    if (!target->file) {
        HeaderSum end = {0};
        header_sums_add_end(walk->sema->arena, &end, target, include);
        add_sum(walk, &end);
        return target->resolved.is_runtime;
    }
    const HeaderNode *node = header_graph_node(&walk->memory->graph, &walk->search, target->file);
    HeaderSum *sum = node->sum;
    if (sum->walk != walk->memory->walks) {
        sum->walk = walk->memory->walks;
        sum->opens_runtime = false;
        for (size_t i = 0; i < sum->opens.count && depth < DEEPEST; i++) {
            const OpenInclude *open = &sum->opens.items[i];
            IncludeTarget chosen =
                header_targets_chosen(&walk->search, open->includer, open->include);
            if (follow(walk, &chosen, open->include, depth + 1))
                sum->opens_runtime |= open->is_sure;
        }
        add_sum(walk, sum);
    }
    return node->has_runtime || sum->opens_runtime;
}

static void follow_includes(Walk *walk) {
    Sema *sema = walk->sema;
    Headers *headers = sema->headers;
    for (size_t i = 0; i < sema->survey->includes.count; i++) {
        const Include *include = &sema->survey->includes.items[i];
        IncludeTarget *target = &headers->targets[i];
        *target = header_targets_chosen(&walk->search, NULL, include);
        headers->direct[i] = target->resolved;
        if (include->conditional && target->file)
            target->is_cut = header_sums_matters(
                header_graph_node(&walk->memory->graph, &walk->search, target->file)->sum);
        walk->has_doubts |= target->is_cut;
        bool has_runtime =
            !target->is_cut && follow(walk, target, include, 0) && !include->conditional;
        if (has_runtime && !headers->first_with_runtime)
            headers->first_with_runtime = include->at;
        sema_place_excess(sema, include->at);
    }
}

// The survey has taken each of the file's declarations to count. Returns whether it has any doubts.
static bool withdraw_doubts(Sema *sema) {
    const Survey *survey = sema->survey;
    bool has_any = false;
    for (size_t i = 0; i < survey->declarations.count; i++) {
        Declaration *declaration = &survey->declarations.items[i];
        has_any |= declaration->is_unbuilt = declaration->is_in_doubt;
        sema->uses[declaration->word] &= ~WORD_OWN;
    }
    for (size_t i = 0; i < survey->declarations.count; i++)
        if (!survey->declarations.items[i].is_in_doubt)
            sema->uses[survey->declarations.items[i].word] |= survey->declarations.items[i].reach;
    for (size_t i = 0; i < sema->tokens->directives.count; i++)
        has_any |= match_after(sema->tokens, sema->tokens->directives.items[i], "include", A_NAME);
    return has_any;
}

// The file's dead arms are translated too, for a build that has the header. So its names are the
// user's in those, unless it stands in for CUDA's, and its aliases hold.
static void note_unbuilt(Walk *walk, HeaderFile *file) {
    Sema *sema = walk->sema;
    const Sections *sections = sema_sections(sema);
    if (sections->arms.count <= 1 + sections->guard)
        return;
    const HeaderSum *sum = header_graph_node(&walk->memory->graph, &walk->search, file)->sum;
    bool stands_in = stand_ins_exclude_header(sema, sum, false, true);
    for (size_t i = 0; i < sum->words.count; i++) {
        WordUse use = sum->words.items[i];
        if ((use.uses & (WORD_GLOBAL | WORD_OVERLOAD)) &&
            (!stands_in || lexicon_is_plain(use.word)))
            sema->uses[use.word] |= WORD_UNBUILT;
    }
    if (!stands_in)
        add_namespaces(sema, sum);
}

static void settle_include(Walk *walk, const Doubt *doubt) {
    HeaderFile *file = doubt->target.file;
    if (doubt->is_taken == ANSWER_NO) {
        if (file)
            note_unbuilt(walk, file);
        return;
    }
    // HIP that a build may or may not include makes no file HIP.
    walk->ignored_signs = doubt->is_taken == ANSWER_YES ? 0 : SIGN_HIP;
    follow(walk, &doubt->target, doubt->include, 0);
    if (!file)
        return;
    walk->sema->headers->signs |= file->node->sum->signs & ~walk->ignored_signs;
    vector_push(walk->sema->arena, &walk->sema->headers->taken, file);
}

static void settle_declaration(Sema *sema, const Doubt *doubt) {
    Declaration *declaration = doubt->declaration;
    int reach = doubt->is_files_own ? (int)declaration->reach : survey_reach_outside(declaration);
    if (doubt->is_taken != ANSWER_NO)
        sema->uses[declaration->word] |= reach;
    else if (doubt->is_files_own || lexicon_is_plain(declaration->word))
        sema->uses[declaration->word] |= WORD_UNBUILT;
    if (doubt->is_files_own)
        declaration->is_unbuilt &= doubt->is_taken == ANSWER_NO;
}

static void find_arms(Walk *walk, Span given) {
    Sema *sema = walk->sema;
    const Sections *sections = sema_sections(sema);
    Answer *arms = branches_find(&walk->memory->graph, &walk->search, given, true).arms;
    // An unknown arm that has a stand-in is not compiled.
    for (size_t i = 0; i < sema->survey->declarations.count; i++)
        if (sema->survey->declarations.items[i].is_unbuilt)
            arms[sections_arm(sections, sema->survey->declarations.items[i].at)] = ANSWER_NO;
    for (size_t i = 1; i < sections->arms.count; i++)
        if (arms[sections->arms.items[i].parent] == ANSWER_NO)
            arms[i] = ANSWER_NO;
    sema->headers->arms = arms;
}

static void settle_doubts(Walk *walk, Span given) {
    Sema *sema = walk->sema;
    Branches found = branches_find(&walk->memory->graph, &walk->search, given, false);
    for (size_t i = 0; i < found.doubts.count; i++)
        if (found.doubts.items[i].include)
            settle_include(walk, &found.doubts.items[i]);
        else
            settle_declaration(sema, &found.doubts.items[i]);
    bool wants_arms = sema->wants_arms;
    for (size_t i = 0; i < sema->spelled.count; i++)
        wants_arms |= (sema->uses[sema->spelled.items[i]] & WORD_UNBUILT) != 0;
    if (wants_arms)
        find_arms(walk, given);
    sema_place_excess(sema, 1);
}

static Span given_by_flags(Sema *sema, const HeaderMemory *memory) {
    return are_same_flags(&memory->flags, &sema->flags)
               ? memory->given
               : predefined_by_flags(sema->arena, &sema->flags);
}

static void follow_all(Sema *sema, HeaderMemory *memory) {
    Walk walk = {sema, memory, {sema, &memory->files, &memory->path}, withdraw_doubts(sema), 0};
    memory->walks++;
    follow_includes(&walk);
    Span given = given_by_flags(sema, memory);
    if (walk.has_doubts || sema->wants_arms || span_contains(given, "#include"))
        settle_doubts(&walk, given);
    memory->is_whole = true;
}

bool headers_is_unbuilt(Sema *sema, Index at) {
    return sema_word_is(sema, at, WORD_UNBUILT) &&
           sema->headers->arms[sections_arm(sema_sections(sema), at)] == ANSWER_NO;
}

const bool *headers_arms_for_others(Sema *sema) {
    HeaderMemory *memory = memory_for(sema, sema->header_cache);
    const bool *arms =
        branches_for_others(&memory->graph, &(IncludeSearch){sema, &memory->files, &memory->path},
                            given_by_flags(sema, memory));
    memory->is_whole = true;
    return arms;
}

void headers_collect(Sema *sema, HeaderCache *cache) {
    const Survey *survey = sema->survey;
    Headers *headers = sema->headers = arena_alloc(sema->arena, sizeof *headers);
    headers->direct = arena_alloc(sema->arena, survey->includes.count * sizeof(Resolved));
    headers->targets = arena_alloc(sema->arena, survey->includes.count * sizeof(IncludeTarget));
    sema->namespaces = arena_alloc(sema->arena, sizeof *sema->namespaces);
    for (size_t i = 0; i < survey->words.count; i++)
        vector_push(sema->arena, &headers->words, survey->words.items[i]);
    namespaces_add_given(sema);
    follow_all(sema, memory_for(sema, cache));
    for (size_t i = 0; i < survey->namespaces.count; i++)
        namespaces_add(sema, survey->namespaces.items[i]);
    for (size_t i = 0; i < sema->namespaces->count; i++)
        if (!*sema->namespaces->items[i].path)
            sema->uses[maps_word(span_of(sema->namespaces->items[i].name))] |= WORD_IMPORTED;
}

typedef struct {
    HeaderMemory *memory;
    IncludeSearch search;
    bool is_sure; // only includes under no condition are followed
    HeaderList list;
} Listing;

static void list_file(Listing *listing, HeaderFile *file) {
    if (file->listing != listing->memory->listings)
        vector_push(listing->search.sema->arena, &listing->list, file);
    file->listing = listing->memory->listings;
}

static void list_includes(Listing *listing, HeaderFile *includer) {
    const Sema *sema = listing->search.sema;
    if (includer)
        header_graph_node(&listing->memory->graph, &listing->search, includer);
    const Survey *survey = includer ? includer->survey : sema->survey;
    const IncludeTarget *targets = includer ? includer->node->targets : sema->headers->targets;
    for (size_t i = 0; i < survey->includes.count; i++) {
        const Include *include = &survey->includes.items[i];
        if (listing->is_sure && include->conditional)
            continue;
        HeaderFile *file = targets[i].is_open
                               ? header_targets_chosen(&listing->search, includer, include).file
                               : targets[i].file;
        if (file && (!targets[i].is_cut || file->taken == listing->memory->listings))
            list_file(listing, file);
    }
}

static Listing start_listing(Sema *sema, bool is_sure) {
    HeaderMemory *memory = memory_for(sema, sema->header_cache);
    memory->listings++;
    return (Listing){memory, {sema, &memory->files, &memory->path}, is_sure, {0}};
}

// No include leads to a header that a macro or a flag names, so those come last.
static HeaderList finish_listing(Listing *listing, size_t taken) {
    for (size_t next = 0; next < listing->list.count || taken;)
        if (next < listing->list.count)
            list_includes(listing, listing->list.items[next++]);
        else
            list_file(listing, listing->search.sema->headers->taken.items[--taken]);
    listing->memory->is_whole = true;
    return listing->list;
}

HeaderList headers_nearest(Sema *sema) {
    if (sema->is_skimmed)
        return (HeaderList){0};
    Listing listing = start_listing(sema, false);
    for (size_t i = 0; i < sema->headers->taken.count; i++)
        sema->headers->taken.items[i]->taken = listing.memory->listings;
    list_includes(&listing, NULL);
    return finish_listing(&listing, sema->headers->taken.count);
}

HeaderList headers_unconditional(Sema *sema, HeaderFile *header, bool *is_files_own) {
    Listing listing = start_listing(sema, true);
    list_file(&listing, header);
    HeaderList list = finish_listing(&listing, 0);
    *is_files_own = header->node->sum->opens.count;
    return list;
}

bool headers_have_library(const Headers *headers, MapText library) {
    for (size_t i = 0; i < headers->vendors.count; i++)
        if (headers->vendors.items[i]->library == library)
            return true;
    return false;
}

bool headers_have(const Headers *headers, const char *name) {
    for (size_t i = 0; i < headers->vendors.count; i++)
        if (maps_is(headers->vendors.items[i]->name, name))
            return true;
    return false;
}

bool headers_have_any(const Headers *headers, const char *starts) {
    for (size_t length; headers->vendors.count && (length = strcspn(starts, " "));) {
        for (size_t i = 0; i < headers->vendors.count; i++) {
            const char *name = maps_text(headers->vendors.items[i]->name);
            if (*name == *starts && strncmp(name, starts, length) == 0)
                return true;
        }
        starts += length + (starts[length] == ' ');
    }
    return false;
}
