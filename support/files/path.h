/* Paths as text, with `/` between the parts on every system. Nothing here looks at the disk. */
#ifndef SUPPORT_FILES_PATH_H
#define SUPPORT_FILES_PATH_H

#include "support/str.h"

/* Whether a path can start with a drive or a network share. A test sets it, to try those rules on any system. */
#ifndef WINDOWS_PATHS
#ifdef _WIN32
#define WINDOWS_PATHS true
#elif defined __wasm__
/* One module runs on every system, so it has to ask. */
__attribute__((import_module("system"), import_name("hasWindowsPaths"))) bool js_has_windows_paths(void);
#define WINDOWS_PATHS js_has_windows_paths()
#else
#define WINDOWS_PATHS false
#endif
#endif

/* A path as a user or the system spells it, in our form: on Windows `c:\a\b` becomes `C:/a/b`. */
const char *path_from_native(Arena *arena, const char *path);

/* The length of the root that it starts with, or 0 for a relative path. The root is `/`, or on Windows also `C:/`,
 * `//server/share/`, or `C:` for the current folder of that drive. */
size_t path_root_length(const char *path);

/* `name` as seen from `folder`. An empty or "." folder, or an absolute name, gives the name itself. */
const char *path_join(Arena *arena, const char *folder, const char *name);

/* All but the last part: "" for a bare name. A root is its own folder. */
const char *path_folder(Arena *arena, const char *path);

/* The last part, without any `/` after it. */
Str path_name(const char *path);

/* Whether it ends in `ending`, given in lower case. Some systems save `SCENE.KS`. */
bool path_has_ending(Str path, const char *ending);

/* The path without its last part's ending: `a/b` for `a/b.ks`. Dots at the start of a name begin no ending, so the
 * result is never `.` or `..`, which as a folder's name would lead elsewhere. */
Str path_without_ending(Str path);

/* Whether a normalised path names something below the folder that it starts from. */
bool path_stays_inside(const char *path);

/* Without empty parts, `.` parts, and parts that a `..` takes back. */
const char *path_normalise(Arena *arena, const char *path);

/* The way from a folder to a path, with `..` where it has to go up. Both must start from the same place. */
const char *path_relative(Arena *arena, const char *folder, const char *path);

/* Byte order, for sorting a PathList. */
int path_compare(const void *a, const void *b);

#endif
