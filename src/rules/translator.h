// What one thread keeps from file to file.
#pragma once

#include "ast/worker.h"
#include "rules/headers.h"

struct Translator {
    ParseWorker worker;
    HeaderCache headers;
};
