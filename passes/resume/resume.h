/* Choosing the resume points of a story. This must run before anything changes the shape of its code. */
#ifndef PASSES_RESUME_RESUME_H
#define PASSES_RESUME_RESUME_H

#include "ir/lines.h"
#include "ir/module.h"
#include "ir/resume.h"

/* For a module with a story and no errors. The result lives in the module. */
NEVER_NULL const ResumePoints *resume_points_choose(Module *module, const StoryLines *lines);

#endif
