#include "compiler/driver.h"
#include "passes/resume/resume.h"

void pass_resume_points(Compilation *compilation) {
    if (compilation->lines)
        compilation->resume_points = resume_points_choose(compilation->module, compilation->lines);
}
