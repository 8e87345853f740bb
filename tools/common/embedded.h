/* What mk/embedded.mk builds into the programs. */
#ifndef TOOLS_COMMON_EMBEDDED_H
#define TOOLS_COMMON_EMBEDDED_H

/* The version, and a checksum of the compiler's sources: an index from any other compiler is not trusted. */
extern const char compiler_identity[];

/* The files of ir/diag/examples/, each after a line `=== NAME`. */
extern const unsigned char diagnostic_examples[];

/* po/ja.po, without its comments. */
extern const unsigned char japanese_messages[];

#endif
