#include "frontends/lattice/lattice.h"

#include "frontends/lattice/checker.h"

static const NearestRule suggestions = {.swaps = true, .ignores_case = true, .most = 1, .shortest = {1, 6, 0}};

const Language lattice_language = {.name = "lattice", .suggestions = &suggestions};

void lattice_compile(Module *module, const char *path, const char *name) {
    Clauses clauses = lattice_load(module, path, name);
    LatticeChecker checker = {.module = module, .routes = NEW(module->arena, Routes)};
    if (module_has_errors(module) || !lattice_declare(&checker, clauses))
        return;
    lattice_check_roles(&checker);
    lattice_check_tuples(&checker);
    lattice_check_groups(&checker);
    lattice_check_flows(&checker);
    if (!module_has_errors(module))
        lattice_check_graphs(&checker);
    checker.routes->slip = lattice_find_slip(module);
    if (!module_has_errors(module))
        lattice_lower(&checker);
}
