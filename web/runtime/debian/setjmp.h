/* Debian 12's C library for WebAssembly has no such header. The compiler and platform/wasm/longjmp.c supply these. */
#ifndef WEB_RUNTIME_DEBIAN_SETJMP_H
#define WEB_RUNTIME_DEBIAN_SETJMP_H

typedef unsigned long long jmp_buf[4];

__attribute__((returns_twice)) int setjmp(jmp_buf buffer);
_Noreturn void longjmp(jmp_buf buffer, int value);

#endif
