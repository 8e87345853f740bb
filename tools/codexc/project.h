/* What most commands start with: the PATHs of a command line, compiled. */
#ifndef TOOLS_CODEXC_PROJECT_H
#define TOOLS_CODEXC_PROJECT_H

#include "compiler/driver.h"
#include "compiler/survey.h"
#include "ir/diag/report.h"
#include "tools/common/cli.h"

enum { DIAGNOSTIC_CAP = 100 };

/* The options that project_plan reads: how to compile, and how to report. */
// clang-format off
#define COMPILE_OPTIONS \
    {"max-seconds", 0, "S", "the processor time allowed for a story's proof (default: 60)", false}, \
    LANGUAGE_OPTION, \
    {"edition", 0, "java|bedrock", "the Minecraft edition to build for (default: java)", false}, \
    {"target", 0, "VERSION", "the Minecraft version to build for (default: latest)", false}, \
    {"exclude", 0, "GLOB", "leave out the files and folders that match; may be repeated", false}, \
    {"jobs", 'j', "N", "use at most this many threads (default: one for each core)", false}
#define REPORT_OPTIONS \
    {"format", 0, "text|json|sarif", "how to print diagnostics (default: text)", false}, \
    {"deny-warnings", 0, NULL, "fail if there is any warning", false}, \
    ALLOW_OPTION
#define ALLOW_OPTION {"allow", 0, "CODE", "leave out this warning, or accept E_TOO_COMPLEX; may be repeated", false}
// clang-format on

typedef struct Project {
    Arguments *arguments;
    CompileOptions options;
    unsigned threads;
    bool allowed[DIAG_CODE_COUNT];
    PathList paths;
    Inputs inputs;
    Units units;
    Survey *survey;    /* NULL until project_link */
    bool only_reports; /* so project_compile may drop all of a unit but its diagnostics and an unsettled proof */
    VEC(Compilation) compilations;
} Project;

/* Finds and divides the inputs. Gives STATUS_OK, or another after saying what is wrong. */
int project_plan(Project *project, Arguments *arguments, const PathList *paths);

/* Has the units checked against each other when they are compiled, until project_free. */
void project_link(Project *project);

/* The patterns of `--exclude`. */
PathList project_excludes(const Arguments *arguments);

/* Drops all units but that one. */
void project_keep_only(Project *project, const Unit *unit);

/* Drops the units of any other sort. */
void project_keep(Project *project, Product wanted);

/* After project_link: keeps the world, which comes first, and the stories that its scenes play. */
void project_keep_game(Project *project);

/* Compiles every unit. False if any has errors. */
bool project_compile(Project *project);

/* Adds to a report those of the diagnostics that `--allow` does not leave out. */
void project_add_findings(const Project *project, Report *report, const Diagnostics *diags);

/* Prints all the diagnostics in the format asked for, and gives the status that they call for. */
int project_report(const Project *project);

/* False if standard output is kept for JSON or SARIF. */
bool project_prints_text(const Project *project);

void project_free(Project *project);

/* Whether an operand names a `.cxb` file, and not sources. */
bool project_is_image(const char *path);

/* Reads an image or the index that a build has written. Gives STATUS_OK, or another after saying what is wrong. */
int project_read_built(Arena *arena, const char *path, Str *bytes);

#endif
