/* C calls a callback through an index into the module's table of functions, and JavaScript cannot put a function of its
 * own there. So the module imports one function for each kind of callback, and gives out their indices. */
#include "runtime/codexrt.h"

#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))
#define EXPORT(name) __attribute__((export_name(#name)))

IMPORT(signal) void host_signal(void *context, CodexId object, const char *signal);
IMPORT(change) void host_change(void *context, const CodexChange *change);
IMPORT(tick) void host_tick(void *context);
IMPORT(value) void host_value(void *context, const CodexValueChange *change);

EXPORT(hosted_world_create) CodexWorld *hosted_world_create(const CodexImage *, void *, uint32_t, uint32_t);
EXPORT(hosted_observer) CodexObserver *hosted_observer(void);

CodexWorld *hosted_world_create(const CodexImage *image, void *context, uint32_t seed, uint32_t tick_limit) {
    return codex_world_create(image, &(CodexOptions){.seed = seed,
                                                     .context = context,
                                                     .on_signal = host_signal,
                                                     .on_change = host_change,
                                                     .tick_limit = tick_limit,
                                                     .on_tick = host_tick});
}

CodexObserver *hosted_observer(void) {
    return host_value;
}
