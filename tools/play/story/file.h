/* The story that a command line names, compiled if need be and ready to run. */
#ifndef TOOLS_PLAY_STORY_FILE_H
#define TOOLS_PLAY_STORY_FILE_H

#include "backends/bytecode/bytecode.h"
#include "runtime/codexrt.h"
#include "tools/codexc/project.h"

typedef struct StoryFile {
    const char *path;
    Project project;
    const Module *module; /* NULL where the path is an image. Once it is open, it may have only its sources */
    const Unit *unit;     /* likewise */
    CodexImage *image;
} StoryFile;

/* Whether it is a script, a work, a Lattice file or the image of a story. */
bool story_file_is_story(Arena *arena, const char *path);

/* Opens the first operand. Gives STATUS_OK, or another after saying what is wrong. Close it in either case. */
int story_file_open(StoryFile *file, Arguments *arguments, BytecodeOptions options);
void story_file_close(StoryFile *file);

/* The first half of opening a source: it is compiled as a draft, and there is no image yet. */
int story_file_compile(StoryFile *file, Arguments *arguments);

/* Prints the module's diagnostics as text, and gives the status that they call for. */
int story_file_report(const StoryFile *file);

/* Whether it is a single KSC script. */
bool story_file_is_ksc(const StoryFile *file);

/* The text of a place's line, trimmed; empty if it is not at hand. */
Str story_file_line(const StoryFile *file, CodexPlace place);

#endif
