#include "support/tables/faults.h"

#include <stddef.h>

const char *const fault_words[] = {"ReferenceError", "TypeError", "RuntimeError", "StackOverflow", "SoftLock", NULL};
