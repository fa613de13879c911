// Constants that are written as a literal, or given a name in the same file.
#pragma once

#include "sema/sema.h"

// The literal that the range is, with any `-` or `~`, in parentheses or through constants that the
// file defines. Empty if there is none.
Range constants_literal(Sema *sema, Range range);
// The value of a whole number with no sign, or -1.
long long constants_value(Sema *sema, Range range);
// The same for sums, products, quotients and shifts of such numbers and names.
long long constants_evaluate(Sema *sema, Range range);
// Whether the range is a literal with no `l` in its suffix that 32 bits hold.
bool constants_is_narrow(Sema *sema, Range range);
