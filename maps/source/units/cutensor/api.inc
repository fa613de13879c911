#include <cutensor.h>
#include <cutensorMg.h>
