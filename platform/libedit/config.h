/* What libedit's `configure` would find, with musl and on macOS. Only the cross build uses this folder. */
#define _GNU_SOURCE
#define HAVE_GETLINE 1
#define HAVE_SIZE_MAX 1
#define HAVE_STDINT_H 1
#define HAVE_STRLCAT 1
#define HAVE_STRLCPY 1
#define HAVE_TERMCAP_H 1
#define HAVE_U_INT32_T 1
#define HAVE_WCSDUP 1

#ifdef __linux__
#include <stdc-predef.h> /* which says that a wchar_t holds Unicode */
#endif
#include <stdint.h>
#include <sys/types.h>

#include <sys.h> /* libedit's own */
