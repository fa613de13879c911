// What the probes of cuSPARSE's routines for one precision share.
#pragma once

#include "sparse.h"

inline cusparseMatDescr_t kind(int base, cusparseFillMode_t fill = CUSPARSE_FILL_MODE_LOWER, cusparseDiagType_t diagonal = CUSPARSE_DIAG_TYPE_NON_UNIT) {
    static cusparseMatDescr_t kinds[2];
    cusparseMatDescr_t &made = kinds[base];
    if ((!made && cusparseCreateMatDescr(&made)) || cusparseSetMatIndexBase(made, (cusparseIndexBase_t)base) ||
        cusparseSetMatFillMode(made, fill) || cusparseSetMatDiagType(made, diagonal))
        abort();
    return made;
}

constexpr cusparseDirection_t ACROSS = CUSPARSE_DIRECTION_ROW, DOWN = CUSPARSE_DIRECTION_COLUMN;
// Each precision takes another base and direction.
template <class T> constexpr int BASE = sizeof(Real<T>) == 8;
template <class T> constexpr cusparseDirection_t DIRECTION = Kind<T>::parts == 1 ? ACROSS : DOWN;
#define ARRAYS(a) a.values.p, a.starts.p, a.columns.p
#define BLOCKS(a) a.entries.p, a.starts.p, a.columns.p
