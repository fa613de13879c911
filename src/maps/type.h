// A type, as far as the rules tell types apart, and the types that the maps describe.
#pragma once

#include "maps/lexicon.h"

typedef enum {
    TYPE_UNKNOWN,
    TYPE_SCALAR, // a number, or void
    TYPE_CUDA,   // one of CUDA's structs, enums and handles, under whatever name
    TYPE_OTHER,  // known to be none of those
} TypeKind;

// A zeroed one is unknown. References are seen through.
typedef struct {
    uint8_t kind;
    uint8_t pointers; // how many pointers and arrays lead to the rest
    bool is_const;
    const ScalarsRow *scalar; // the row of its own name
    const NamesRow *row;      // of no typedef, but for a handle
} Type;

// Unknown if maps/rules/scalars lacks the spelling.
Type type_scalar(Span spelling);
// What a name of the maps stands for.
Type type_named(const NamesRow *row);
// The type that a signature spells, such as "const struct cudaExtent *".
Type type_spelled(const char *signature);
// The type of a member of one of CUDA's structs.
Type type_of_member(Type structure, Word member);
// __half_raw or __half2_raw, or a pointer to one.
bool type_is_raw_half(Type type);
// The result of arithmetic on two numbers.
Type type_common(Type a, Type b);

static inline bool type_is_known(Type type) {
    return type.kind != TYPE_UNKNOWN;
}

static inline bool type_equals(Type a, Type b) {
    return a.kind == b.kind && a.pointers == b.pointers && a.scalar == b.scalar && a.row == b.row;
}

static inline bool type_is_number(Type type) {
    return type.scalar && type.scalar->promoted && !type.pointers;
}

// The name of what is left without the pointers, or "".
static inline const char *type_name(Type type) {
    if (type.scalar)
        return maps_text(type.scalar->name);
    return type.row ? maps_text(type.row->name) : "";
}

// The row of maps/rules/types if the type has that role and is no pointer, or NULL.
static inline const TypesRow *type_role(Type type, int role) {
    const TypesRow *row =
        type.row && !type.pointers ? types_find(lexicon_word(type.row->name)) : NULL;
    return row && row->role == role ? row : NULL;
}

// How many members a vector such as float4 has, through pointers too. 0 for any other type.
static inline size_t type_vector_size(Type type) {
    const VectorsRow *row = type.row ? vectors_find(lexicon_word(type.row->name)) : NULL;
    return row ? (size_t)row->size + 1 : 0;
}

static inline bool type_is_vector(Type type) {
    return type_vector_size(type) && !type.pointers;
}

// Whether both have that role, in different groups, so that HIP does not convert the one to the
// other.
static inline bool type_crosses(Type from, Type to, int role) {
    const TypesRow *source = type_role(from, role), *target = type_role(to, role);
    return source && target && source->group != target->group;
}

static inline bool type_is_in_group(Type type, int role, const char *group) {
    const TypesRow *row = type_role(type, role);
    return row && maps_is(row->group, group);
}
