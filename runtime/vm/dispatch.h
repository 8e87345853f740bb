/* How the loop in interpret.c gets from one handler to the next: by computed goto where the compiler has it, and by a
 * switch elsewhere or if VM_USE_SWITCH is defined. The macros use that loop's variables and labels. */
#ifndef RUNTIME_VM_DISPATCH_H
#define RUNTIME_VM_DISPATCH_H

/* A script may loop for ever, which a fuzzer would take for a hang. Its build has the switch, and counts the steps. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
#define VM_USE_SWITCH
#define COUNT_STEP()                                                                                                   \
    (program->script &&++vm->steps > 20000 ? vm->at = ip, vm_fail(vm, FAULT_RUNTIME, "fuzzed") : (void)0)
#else
#define COUNT_STEP() ((void)0)
#endif

/* RUN goes to the handler of that number. */
#if defined(__GNUC__) && !defined(VM_USE_SWITCH)
#pragma GCC diagnostic ignored "-Wpedantic"
#define ADDRESS_CORE(id) &&do_##id
#define ADDRESS_SCRIPT(id) &&do_##id
#define ADDRESS_STORY(id) &&do_host
#define ADDRESS_WORLD(id) &&do_host
#define DISPATCH goto *handlers[ip->handler];
#define CASE(id) do_##id:
#define SPECIALISED_CASE(id) do_##id:
#define HOST_CASE                                                                                                      \
    do_host:
#define RUN(number) goto *handlers[number]
#else
#define DISPATCH                                                                                                       \
    unsigned handler = ip->handler;                                                                                    \
    dispatch:                                                                                                          \
    COUNT_STEP();                                                                                                      \
    switch (handler)
#define CASE(id) case OP_##id:
#define SPECIALISED_CASE(id) case HANDLER_##id:
#define HOST_CASE default:
#define RUN(number)                                                                                                    \
    do {                                                                                                               \
        handler = (number);                                                                                            \
        goto dispatch;                                                                                                 \
    } while (0)
#endif

#define GO(next)                                                                                                       \
    do {                                                                                                               \
        ip = (next);                                                                                                   \
        RUN(ip->handler);                                                                                              \
    } while (0)

/* Goes anywhere but to the next instruction. No loop or recursion can do without this, so it is what is budgeted. */
#define LEAP(next)                                                                                                     \
    do {                                                                                                               \
        ip = (next);                                                                                                   \
        if (UNLIKELY(--fuel == 0))                                                                                     \
            goto out_of_fuel;                                                                                          \
        GO(ip);                                                                                                        \
    } while (0)

#endif
