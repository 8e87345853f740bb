/* The sensors and actuators, where they really stand, and whether a wire from below can serve each. */
#include "passes/redstone/design.h"

enum { WALL_SWITCH_CLEARANCE = 2, MOST_SENSORS_TRIED = 16 };

static const char *keyword_of(const Component *component) {
    return component->signal->member->keyword->text;
}

static MemberKind kind_of(const Component *component) {
    return component->signal->member->kind;
}

static Span line_of(const Component *component) {
    return component->signal->member->line;
}

static Point in_row_0(Point at) {
    return (Point){at.x, 0, at.z};
}

static Component *list_components(Design *design, const NamedNets *signals, Map *by_member) {
    Component *components = NEW_ARRAY(design->arena, Component, signals->count);
    for (uint32_t i = 0; i < signals->count; i++) {
        components[i].signal = &signals->items[i];
        map_put(design->arena, by_member, key_of_pointer(signals->items[i].member), &components[i]);
    }
    return components;
}

static void locate(Design *design) {
    const Circuit *circuit = design->circuit;
    const Canvas *canvas = &design->plan->canvas;
    Map by_member = {0};
    design->sensors = list_components(design, &circuit->sensors, &by_member);
    design->actuators = list_components(design, &circuit->actuators, &by_member);
    for (size_t i = structure_volume(canvas->structure); i-- > 0;) {
        if (!canvas->structure->cells[i])
            continue;
        Point at = structure_point_at(canvas->structure, i);
        Component *component = map_get(&by_member, key_of_pointer(canvas_owner(canvas, at)));
        if (component) {
            component->built = true;
            component->at = at;
        }
    }
    FOR_EACH (const Gate, gate, circuit->gates)
        for (uint32_t port = 0; port < gate_input_count(gate); port++)
            if (!circuit_gate(circuit, gate->inputs[port]))
                design->sensors[gate->inputs[port]].read = true;
    FOR_EACH (const NamedNet, actuator, circuit->actuators)
        if (!circuit_gate(circuit, actuator->net))
            design->sensors[actuator->net].read = true;
}

#define FOR_SENSORS(it)                                                                                                \
    for (Component *it = design->sensors; it < design->sensors + design->circuit->sensors.count; it++)
#define FOR_ACTUATORS(it)                                                                                              \
    for (Component *it = design->actuators; it < design->actuators + design->circuit->actuators.count; it++)

/* ---- What a sensor does without any wire ---- */

static bool are_neighbours(Point a, Point b) {
    return llabs(a.x - b.x) + llabs(a.y - b.y) + llabs(a.z - b.z) == 1;
}

static bool powers_cell(Plan *plan, const Component *sensor, Point cell) {
    const BlockTraits *traits = plan_traits(plan, sensor->at);
    for (Face face = 0; face < NO_FACE; face++)
        if (traits->emits >> face & 1 && point_equal(point_moved(sensor->at, face, 1), cell))
            return true;
    if (traits->drives == NO_FACE)
        return false;
    Point driven = point_moved(sensor->at, traits->drives, 1);
    return plan_traits(plan, driven)->conducts && are_neighbours(driven, cell);
}

static bool powers_directly(Plan *plan, const Component *sensor, const Component *actuator) {
    return sensor->built && actuator->built &&
           (powers_cell(plan, sensor, actuator->at) ||
            (kind_of(actuator) == MEMBER_DOOR && powers_cell(plan, sensor, point_moved(actuator->at, FACE_UP, 1))));
}

/* ---- What the editions do differently ---- */

static bool watches(Plan *plan, const Component *observer, const Component *actuator) {
    Point watched = point_moved(observer->at, plan_traits(plan, observer->at)->facing, 1);
    return point_equal(watched, actuator->at) ||
           (actuator->at.y == 1 && point_equal(watched, in_row_0(actuator->at))) ||
           (kind_of(actuator) == MEMBER_PISTON &&
            point_equal(watched, point_moved(actuator->at, plan_traits(plan, actuator->at)->facing, 1)));
}

static void check_portable(Design *design, const Component *sensor, const Component *actuator) {
    Plan *plan = design->plan;
    if (sensor->read && kind_of(sensor) == MEMBER_OBSERVER && watches(plan, sensor, actuator))
        diag_note(
            diag(design->diags, E_NO_PORTABLE_IMPL, line_of(sensor),
                 "this observer watches something that the circuit drives, and the editions time that differently"),
            line_of(actuator), "turn it away from this `%s`, and read the signal with `edge_rising`",
            keyword_of(actuator));
    bool hears_above = plan->lowering->options.edition == EDITION_JAVA && plan_traits(plan, actuator->at)->hears_above;
    if (hears_above && powers_cell(plan, sensor, point_moved(actuator->at, FACE_UP, 1)) &&
        !powers_cell(plan, sensor, actuator->at))
        diag_note(diag(design->diags, E_NO_PORTABLE_IMPL, line_of(actuator),
                       "a sensor powers the cell above this `%s`, which sets it off on Java but not on Bedrock",
                       keyword_of(actuator)),
                  line_of(sensor), "move this `%s` one block further away", keyword_of(sensor));
}

/* ---- Reaching them ---- */

static Diagnostic *refuse(Design *design, const Component *component, const char *reason) {
    return diag(design->diags, E_ROUTE_UNREACHABLE_COMPONENT, line_of(component), "this `%s` cannot be wired: %s",
                keyword_of(component), reason);
}

/* Whether a block passes power on, and stays where it is with a wire under it. If not, that is reported. */
static bool check_conductor(Design *design, const Component *component, Point at) {
    const BlockTraits *traits = plan_traits(design->plan, at);
    if (traits->conducts && traits->need != NEEDS_ANY_BLOCK)
        return true;
    Str id = canvas_block(&design->plan->canvas, at)->id;
    const char *reason = traits->conducts
                             ? str_format(design->arena, "the `%.*s` that carries it would fall", STR_ARG(id))
                             : str_format(design->arena, "the `%.*s` that carries it passes no power", STR_ARG(id));
    diag_note(refuse(design, component, reason), NO_SPAN,
              "it needs a full, opaque block there, such as stone or planks");
    return false;
}

static bool is_redstone_member(const Member *member) {
    MemberKind kind = member ? member->kind : MEMBER_UNKNOWN;
    return member_kind_is_sensor(kind) || actuator_key(kind) != ARG_UNKNOWN || kind == MEMBER_REPEATER ||
           kind == MEMBER_COMPARATOR || kind == MEMBER_REDSTONE_TORCH || kind == MEMBER_REDSTONE_DUST;
}

static void reach_wall_switch(Design *design, Component *sensor, Point wall) {
    if (!check_conductor(design, sensor, wall))
        return;
    enum { SIDE = 2 * WALL_SWITCH_CLEARANCE + 1 };
    for (int64_t i = 0; i < SIDE * SIDE * SIDE; i++) {
        Point offset = {i % SIDE - SIDE / 2, i / SIDE % SIDE - SIDE / 2, i / SIDE / SIDE - SIDE / 2};
        const Member *other = canvas_owner(&design->plan->canvas, point_add(wall, offset));
        if (other != sensor->signal->member && is_redstone_member(other)) {
            diag_note(refuse(design, sensor, "in row 1 it needs two blocks of clear wall on each side"), other->line,
                      "this `%s` is nearer; move one of them, or use `y=0`", other->keyword->text);
            return;
        }
    }
    sensor->tap = TAP_WALL;
    sensor->anchors[0] = wall;
}

static void reach_sensor(Design *design, Component *sensor) {
    const BlockTraits *traits = plan_traits(design->plan, sensor->at);
    MemberKind kind = kind_of(sensor);
    bool is_switch = kind == MEMBER_LEVER || kind == MEMBER_BUTTON;
    int64_t highest = kind == MEMBER_DAYLIGHT ? 0 : 1;
    sensor->anchors[sensor->anchor_count++] = sensor->at;
    sensor->tap = kind == MEMBER_DAYLIGHT                 ? TAP_DAYLIGHT
                  : kind == MEMBER_OBSERVER               ? TAP_OBSERVER
                  : kind == MEMBER_PLATE && !sensor->at.y ? TAP_PLATE
                                                          : TAP_DUST;
    Point carrier = point_moved(sensor->at, is_switch ? traits->support : FACE_DOWN, 1);
    if (sensor->at.y > highest)
        diag_note(refuse(design, sensor, "it is too high"), NO_SPAN,
                  highest ? "wires come from below, and reach rows 0 and 1"
                          : "a daylight detector is reached in row 0 alone");
    else if (kind == MEMBER_OBSERVER && traits->facing != FACE_UP)
        diag_note(refuse(design, sensor, "its output does not point down"), NO_SPAN, "write `facing=up`");
    else if (is_switch && sensor->at.y)
        reach_wall_switch(design, sensor, carrier);
    else if (sensor->at.y)
        check_conductor(design, sensor, carrier);
    else if (is_switch && plan_traits(design->plan, carrier)->conducts)
        sensor->anchors[sensor->anchor_count++] = carrier;
}

static void reach_actuator(Design *design, const Component *actuator) {
    Plan *plan = design->plan;
    const Member *own = actuator->signal->member;
    Point driven = in_row_0(actuator->at);
    if (actuator->at.y > 1) {
        diag_note(refuse(design, actuator, "it is too high"), NO_SPAN, "wires come from below, and reach rows 0 and 1");
        return;
    }
    if (own->kind == MEMBER_PISTON && plan_traits(plan, actuator->at)->facing == FACE_DOWN) {
        diag_note(refuse(design, actuator, "it would push into the circuit"), NO_SPAN, "give it another `facing=`");
        return;
    }
    if (actuator->at.y && !check_conductor(design, actuator, driven))
        return;
    for (Face face = FACE_UP; face < NO_FACE; face++) {
        Point beside = point_moved(driven, face, 1);
        const Member *other = canvas_owner(&plan->canvas, beside);
        if (!other || other == own || member_kind_is_sensor(other->kind) ||
            plan_traits(plan, beside)->family == FAMILY_AIR)
            continue;
        if (is_redstone_member(other) || member_kind_is_raw(other->kind) || plan_traits(plan, beside)->reacts) {
            diag_note(refuse(design, actuator, "the block that drives it would power something else too"), other->line,
                      "move this `%s` one block further away", other->keyword->text);
            return;
        }
    }
}

static bool check_built(Design *design, const Component *component) {
    if (!component->built)
        diag_note(refuse(design, component, "its block is not in the building"), NO_SPAN,
                  "it was not built, or a later member took its cell");
    return component->built;
}

/* ---- Sensors that touch an actuator ---- */

/* Whether the net of the cone rests on in every setting that has the sensor on. */
static bool follows_from(const Cone *cone, uint32_t net, uint32_t sensor, double *nets) {
    if (!cone_has(cone, sensor) || cone->sensors.count > MOST_SENSORS_TRIED)
        return false;
    for (uint32_t setting = 0; !(setting >> cone->sensors.count); setting++) {
        cone_settle(cone, setting, nets);
        if (nets[sensor] != 0 && nets[net] == 0)
            return false;
    }
    return true;
}

/* Whether a cell that takes time or remembers lies on some path from the sensor. `reached` has room for every net. */
static bool passes_through_time(const Circuit *circuit, uint32_t sensor, bool *reached) {
    for (uint32_t net = 0; net < circuit_net_count(circuit); net++) {
        const Gate *gate = circuit_gate(circuit, net);
        reached[net] = net == sensor;
        for (uint32_t port = 0; gate && port < gate_input_count(gate); port++)
            reached[net] |= reached[gate->inputs[port]];
        if (gate && reached[net] && gate->kind >= GATE_LATCH)
            return true;
    }
    return false;
}

/* A plate just inside a door opens it with no wire at all, and its tap would lie against the door's torch. If the logic
 * agrees with that, and asks nothing else of the sensor, the circuit takes it for off: the door is then open while the
 * plate is on or the rest of the logic is, which is what was asked. */
static void check_contacts(Design *design, Component *sensor, Cone *cone, double *nets, bool *reached) {
    uint32_t net = sensor->signal->net, touched = 0;
    FOR_ACTUATORS (actuator) {
        if (!powers_directly(design->plan, sensor, actuator))
            continue;
        touched++;
        cone_find(cone, actuator->signal, NULL);
        if (!lowering_spend(design->plan->lowering, line_of(sensor), 0,
                            (uint64_t)(1 + cone->gates.count) << MIN(cone->sensors.count, MOST_SENSORS_TRIED)))
            return;
        if (!follows_from(cone, actuator->signal->net, net, nets))
            diag_note(diag(design->diags, E_ROUTE_UNREACHABLE_COMPONENT, line_of(sensor),
                           "this `%s` powers the `%s` next to it, even while `%s` is off", keyword_of(sensor),
                           keyword_of(actuator), actuator->signal->name->text),
                      line_of(actuator), "move it one block further from this");
    }
    sensor->bypassed = touched && !passes_through_time(design->circuit, net, reached);
    FOR_ACTUATORS (actuator) {
        sensor->bypassed =
            sensor->bypassed && (!reached[actuator->signal->net] || powers_directly(design->plan, sensor, actuator));
    }
}

bool design_find_components(Design *design) {
    uint32_t errors = design->diags->errors, net_count = circuit_net_count(design->circuit);
    locate(design);
    FOR_SENSORS (sensor) {
        FOR_ACTUATORS (actuator) {
            if (sensor->built && actuator->built)
                check_portable(design, sensor, actuator);
        }
    }
    design->unportable = design->diags->errors != errors;
    if (design->unportable)
        return false;
    Cone cone = cone_new(design->arena, design->circuit);
    double *nets = NEW_ARRAY(design->arena, double, net_count);
    bool *reached = NEW_ARRAY(design->arena, bool, net_count);
    FOR_SENSORS (sensor) {
        uint32_t before = design->diags->errors;
        if (sensor->read && check_built(design, sensor))
            reach_sensor(design, sensor);
        if (design->diags->errors == before)
            check_contacts(design, sensor, &cone, nets, reached);
    }
    FOR_ACTUATORS (actuator) {
        if (check_built(design, actuator))
            reach_actuator(design, actuator);
    }
    return design->diags->errors == errors;
}
