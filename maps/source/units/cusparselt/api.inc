#include <cusparseLt.h>
