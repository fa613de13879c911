// A parse sees one arm of each #if. Further parses, with conditions overwritten in place, show what
// a type is in the others.
#pragma once

#include "clang/lighten.h"
#include "clang/tree.h"

typedef VECTOR(struct CXUnsavedFile) Overlays;
typedef struct Configurations Configurations;

typedef struct {
    Span offsets; // in the file, each a uint32_t
    bool rivals;  // those, in any file, that may declare a type otherwise
    bool bodies;  // the headers' functions keep them, and the file's other arms are on where they
                  // can be
} ArmsWanted;

// Whether one of the offsets lies in those bytes.
bool configurations_hold(Span offsets, uint32_t start, uint32_t end);
// Lists such arms that the parse skipped. The result does not depend on the tree's life.
Configurations *configurations_find(const Tree *tree, Lightened *lightened, ArmsWanted wanted);
// Texts for the files, with as many of the arms that are still unseen turned on as go together.
// Empty once there is none.
Overlays configurations_next(Configurations *configurations);
