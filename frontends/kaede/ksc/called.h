/* The KSC scripts that the pages of a work call. They become part of the pages' story, after its end: each has labels
 * and functions of its own, and all share their globals with the pages. Call these three in order. */
#ifndef FRONTENDS_KAEDE_KSC_CALLED_H
#define FRONTENDS_KAEDE_KSC_CALLED_H

#include "frontends/kaede/kaede.h"
#include "frontends/kaede/layout.h"

typedef struct CalledScripts CalledScripts;

/* `trees` must last until they are lowered. */
CalledScripts *ksc_parse_called(Module *module, Arena *trees, const Work *work, Pins *pins);

/* For each script, once the pages have declared their variables. The declaration of `page` is the script's start. */
void ksc_declare_called(CalledScripts *scripts, uint32_t index, Symbol *page, const char *label_prefix);

/* False if one of them could not be lowered, after an error. */
bool ksc_lower_called(CalledScripts *scripts, Story *story, Builder *builder);

#endif
