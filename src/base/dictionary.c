// uthash, with its memory in the table's arena. An allocation that fails leaves a sound table.
#include "base/dictionary.h"

#include "base/hash.h"

#include <stdalign.h>
#include <stdint.h>

#undef uthash_malloc
#undef uthash_free
#define uthash_malloc(size) arena_alloc(table->arena, size)
#define uthash_free(pointer, size) ((void)0)

// Most tables stay small, and most searches fail, which takes a whole chain.
#undef HASH_INITIAL_NUM_BUCKETS
#undef HASH_INITIAL_NUM_BUCKETS_LOG2
#undef HASH_BKT_CAPACITY_THRESH
#define HASH_INITIAL_NUM_BUCKETS 8U
#define HASH_INITIAL_NUM_BUCKETS_LOG2 3U
#define HASH_BKT_CAPACITY_THRESH 5U

// uthash's own takes a byte at a time. Most keys are one or two words long.
static inline unsigned hash_of(const char *bytes, size_t length) {
    const uint64_t odd = 0x9E3779B97F4A7C15U;
    uint64_t hash = length, word = 0;
    for (; length >= sizeof word; bytes += sizeof word, length -= sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = (hash ^ word) * odd;
        hash ^= hash >> 32;
    }
    for (word = 0; length; length--)
        word = word << 8 | (unsigned char)bytes[length - 1];
    hash = (hash ^ word) * odd;
    return (unsigned)(((hash ^ hash >> 32) * odd) >> 32);
}

#undef HASH_FUNCTION
#define HASH_FUNCTION(bytes, length, hash) ((hash) = hash_of(bytes, length))

typedef struct DictionaryEntry {
    UT_hash_handle hh;
    alignas(max_align_t) char record[]; // the key follows it
} DictionaryEntry;

// An empty span may have no address.
static const char *bytes_of(Span key) {
    return key.length ? key.data : "";
}

void *dictionary_find(const Dictionary *table, Span key) {
    DictionaryEntry *entry;
    HASH_FIND(hh, table->entries, bytes_of(key), key.length, entry);
    return entry ? entry->record : NULL;
}

void *dictionary_get(Dictionary *table, Span key, size_t size) {
    DictionaryEntry *entries = table->entries, *entry;
    unsigned hash;
    HASH_VALUE(bytes_of(key), key.length, hash);
    HASH_FIND_BYHASHVALUE(hh, entries, bytes_of(key), key.length, hash, entry);
    if (entry)
        return entry->record;
    entry = arena_alloc(table->arena, sizeof *entry + size + key.length);
    const char *copy = memcpy(entry->record + size, bytes_of(key), key.length);
    HASH_ADD_KEYPTR_BYHASHVALUE(hh, entries, copy, key.length, hash, entry);
    table->entries = entries;
    table->count++;
    return entry->record;
}
