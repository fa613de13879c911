// How the compiled tables hold text and find keys. The table compiler and the look-up share this.
// Tables hold offsets and no pointers, so that loading the program touches none of them.
#pragma once

#include <stddef.h>
#include <stdint.h>

// An offset into the tables' text. 0 is the empty text, so a cell can be tested like a flag.
typedef uint32_t MapText;

// A key of any table, numbered from 1. 0 is "no table has it".
typedef uint16_t Word;

typedef struct {
    uint64_t tables; // one bit for each table that has this key
    MapText text;
    uint32_t first_row; // in maps_rows, which holds one row number for each of those bits
} WordEntry;

enum { WORD_SLOTS = 1 << 17, WORD_FILTER_BITS = 1 << 17 };

// Rejects most identifiers from four bytes, before they are hashed. The length is at least 1.
static inline __attribute__((always_inline)) uint32_t word_filter_bit(const char *text,
                                                                      size_t length) {
    const unsigned char *bytes = (const unsigned char *)text;
    uint32_t sample = bytes[0] | (uint32_t)bytes[length > 1] << 8 |
                      (uint32_t)bytes[length - 1] << 16 | (uint32_t)length << 24;
    return (sample * 0x9E3779B1U) >> 15;
}

// FNV-1a.
static inline uint32_t word_slot(const char *text, size_t length) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)text[i]) * 16777619U;
    return (hash ^ hash >> 17) % WORD_SLOTS;
}
