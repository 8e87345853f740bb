/* The codexc compiler as a library. It compiles sources that its caller holds in memory, and gives back diagnostics and
 * the files that `codexc build` would write, but for the index.
 *
 * It touches no disk, starts no thread and prints nothing, and a bad source never ends the process. There is no global
 * state, so any number of threads may compile at once. Deeply nested sources need a stack of up to 8 MiB. All text is
 * UTF-8. Link with `pkg-config --libs codexc`; docs/embedding/library.md has an example. */
#ifndef COMPILER_CODEXC_H
#define COMPILER_CODEXC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Such as "0.2.0". */
const char *codexc_version(void);

/* One file of a content tree. Its ending says what language it is in, and files of no language are passed over. */
typedef struct CodexcFile {
    const char *path; /* within the tree, with `/` between its parts: `story/scenario/01.ks` */
    const void *bytes;
    size_t size;
} CodexcFile;

/* A zeroed one asks for a build with the defaults of `codexc build`. */
typedef struct CodexcOptions {
    size_t size;         /* 0 for the fields up to `clock`. With any that are added after it, `sizeof(CodexcOptions)` */
    bool check_only;     /* make no artefacts, as `codexc check` */
    const char *edition; /* for buildings: "java" or "bedrock". NULL is Java, or for a check whichever can be built */
    const char *target;  /* a version of that edition; NULL for the latest */
    double max_seconds;  /* allowed for proving each story; 0 for a minute */
    /* Seconds since any fixed moment, for that limit. NULL uses the processor time that C's `clock` gives. */
    double (*clock)(void);
} CodexcOptions;

typedef enum CodexcSeverity { CODEXC_ERROR, CODEXC_WARNING } CodexcSeverity;

/* Lines and columns count from 1, columns in Unicode scalar values. The end is exclusive. */
typedef struct CodexcDiagnostic {
    CodexcSeverity severity;
    const char *code; /* such as "E_UNKNOWN_LABEL" */
    const char *message;
    const char *path; /* "" where it is about no file, and then the position is all 0 */
    uint32_t line, column, end_line, end_column;
} CodexcDiagnostic;

typedef struct CodexcArtefact {
    const char *path; /* as in the output folder of `codexc build`: `world.cxb`, `hut/hut.nbt` */
    const void *bytes;
    size_t size;
} CodexcArtefact;

typedef struct CodexcResult CodexcResult;

/* Compiles a tree. `options` may be NULL. Nothing that is passed in is kept. The result is NULL only if memory runs
 * out; wrong options, and a path that is given twice or leaves the tree, are errors in it. */
CodexcResult *codexc_compile(const CodexcFile *files, size_t count, const CodexcOptions *options);

/* Frees the result, and all that the functions below have returned from it. NULL is allowed. */
void codexc_result_free(CodexcResult *result);

/* Whether there is no error. There may be warnings. */
bool codexc_succeeded(const CodexcResult *result);

/* In order of file and position. NULL past the last. */
const CodexcDiagnostic *codexc_diagnostic(const CodexcResult *result, size_t index);

/* All the diagnostics with their notes and fixes: as `--format json` prints them, and as text with excerpts. */
const char *codexc_diagnostics_json(const CodexcResult *result);
const char *codexc_diagnostics_text(const CodexcResult *result);

/* NULL past the last. After any error there are none. */
const CodexcArtefact *codexc_artefact(const CodexcResult *result, size_t index);

#ifdef __cplusplus
}
#endif

#endif
