// Writes libclang types in the two notations of a dump.
#pragma once

#include <clang-c/Index.h>
#include <stdbool.h>

// The vendor's headers are those below the folders of the compiler's -I flags. What libclang calls
// a system header is no guide, as some of the vendors' own claim to be that.
void spell_set_vendor(const char *const *flags, int flag_count);
// The file's path below the nearest of those folders, or NULL.
const char *spell_vendor_path(CXFile file);

// Copies the string and disposes of it.
const char *spell_string(CXString string);
const char *spell_name(CXCursor cursor);

// True for a struct, union or enum that has no tag, even if a typedef names it.
bool spell_is_untagged(CXCursor record);

// C syntax, for people and for the translator's prelude: `const struct S *`.
const char *spell_signature(CXType type);

// Words in the order in which they apply, `S const *`, so that replacing a typedef's name by its
// own shape gives a right shape. A function is `( RETURN , PARAMETER )`.
const char *spell_shape(CXType type);
