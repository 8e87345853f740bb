/* Malformed YAML, in a writer's words. libyaml says what its parser expected; this says what to change. */
#ifndef FRONTENDS_WORLDCODEX_YAML_MALFORMED_H
#define FRONTENDS_WORLDCODEX_YAML_MALFORMED_H

#include "ir/module.h"

/* `problem` is libyaml's text, `at` the character where it stopped, and `context` the start of what it was reading. */
void wc_refuse_malformed(Module *module, const char *problem, Span at, Span context);

#endif
