#include "ir/declarations/world.h"

const BoundaryEvent no_boundary_event = {0};
