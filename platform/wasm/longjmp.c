/* The run-time half of setjmp and longjmp, which zig's libc for WebAssembly lacks.
 *
 * LLVM turns a longjmp into a WebAssembly exception, and wraps each function that calls setjmp in a handler. The
 * handler asks whether the jump's buffer was set by this very activation of the function, and at which of its setjmps.
 * If it was not, the handler throws again. The names and the layout of `Jump` are fixed by that pass. */
#include <setjmp.h>
#include <stdint.h>

enum { LONGJMP_TAG = 1 };

typedef struct Jump {
    void *buffer;
    int value;
} Jump;

typedef struct JumpBuffer {
    void *activation;
    uint32_t label; /* never 0 */
    Jump jump;
} JumpBuffer;

_Static_assert(sizeof(JumpBuffer) <= sizeof(jmp_buf), "a jmp_buf has room for what is kept in it");

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
void __wasm_setjmp(JumpBuffer *buffer, uint32_t label, void *activation);
uint32_t __wasm_setjmp_test(JumpBuffer *buffer, void *activation);
void __wasm_longjmp(JumpBuffer *buffer, int value);

void __wasm_setjmp(JumpBuffer *buffer, uint32_t label, void *activation) {
    buffer->activation = activation;
    buffer->label = label;
}

uint32_t __wasm_setjmp_test(JumpBuffer *buffer, void *activation) {
    return buffer->activation == activation ? buffer->label : 0;
}

void __wasm_longjmp(JumpBuffer *buffer, int value) {
    buffer->jump = (Jump){buffer, value ? value : 1};
    __builtin_wasm_throw(LONGJMP_TAG, &buffer->jump);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
