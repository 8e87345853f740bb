/* The C++ library refers to these two, and zig does not build them for WebAssembly. */
#include <stdlib.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void *__cxa_allocate_exception(size_t size);
void __cxa_throw(void *exception, void *type, void (*destroy)(void *exception));

/* C++ throws only when memory runs out, and nothing would catch that. JavaScript sees the trap and says so. */
void *__cxa_allocate_exception(size_t size) {
    (void)size;
    abort();
}

void __cxa_throw(void *exception, void *type, void (*destroy)(void *exception)) {
    (void)exception, (void)type, (void)destroy;
    abort();
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
