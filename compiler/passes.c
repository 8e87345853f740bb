/* This stands alone, so that a program which does not ask for every pass does not link every pass. */
#include "compiler/passes.h"

const Passes all_passes = {
#define PASS(name, stage) .name = pass_##name,
#include "compiler/passes.def"
#undef PASS
};
