/* Passives at work. A link joins the chain of the property that it feeds, and the group that it will be unmade with. */
#include "runtime/world/state.h"

static LinkChain *chain_of(const LiveLink *link) {
    return link->rule->each_tick ? &link->target->adds : &link->target->modifies;
}

static void touch_target(CodexWorld *world, const LiveLink *link) {
    memo_forget(world, link->rule->each_tick ? &link->target->rate : &link->target->value);
}

/* `link` is complete but for its target and its neighbours. */
static void make(CodexWorld *world, LiveLink **group, LiveLink link, const Object *target) {
    world->work++;
    link.target = object_prop(target, link.rule->property);
    if (!link.target)
        return;
    LinkChain *chain = chain_of(&link);
    link.previous = chain->last;
    link.sibling = *group;
    LiveLink *made = slab_take(&world->slabs, sizeof *made);
    *made = link;
    *(chain->last ? &chain->last->next : &chain->first) = made;
    chain->last = *group = made;
    touch_target(world, made);
}

static void make_all(CodexWorld *world, LiveLink **group, const Rules *rules, LiveLink link, const Object *target) {
    FOR_EACH (const Rule, rule, *rules) {
        link.rule = rule;
        make(world, group, link, target);
    }
}

static void make_to_ancestors(CodexWorld *world, LiveLink **group, const Rules *rules, LiveLink link) {
    Bindings scope = {.self = link.declarer};
    FOR_EACH (const Rule, rule, *rules) {
        link.rule = rule;
        make(world, group, link, world_subject(world, &scope, SUBJECT_ANCESTOR, rule->property));
    }
}

static void make_to_roles(CodexWorld *world, LiveLink **group, const Rules *rules, LiveLink link,
                          const Relation *relation) {
    for (Subject role = SUBJECT_AGENT; role <= SUBJECT_PATIENT; role++)
        make_all(world, group, &rules[role], link, relation_member(relation, role));
}

static LiveLink declared_by(Object *object) {
    return (LiveLink){.declarer = object, .self = object};
}

void link_drop(CodexWorld *world, LiveLink **group) {
    while (*group) {
        LiveLink *link = *group;
        LinkChain *chain = chain_of(link);
        *group = link->sibling;
        *(link->previous ? &link->previous->next : &chain->first) = link->next;
        *(link->next ? &link->next->previous : &chain->last) = link->previous;
        touch_target(world, link);
        slab_give(&world->slabs, link, sizeof *link);
    }
}

void link_own(CodexWorld *world, Object *object) {
    link_drop(world, &object->own_links);
    make_all(world, &object->own_links, &object->kind->rules[SUBJECT_SELF], declared_by(object), object);
}

void link_parent(CodexWorld *world, Object *object) {
    Object *parent = object->parent;
    link_drop(world, &object->parent_links);
    object->parent_linked = ++world->serial;
    if (!parent)
        return;
    make_all(world, &object->parent_links, &object->kind->rules[SUBJECT_PARENT], declared_by(object), parent);
    make_all(world, &object->parent_links, &parent->kind->rules[SUBJECT_CHILD],
             (LiveLink){.declarer = parent, .self = object}, object);
}

void link_ancestors(CodexWorld *world, Object *object) {
    link_drop(world, &object->ancestor_links);
    object->ancestors_linked = ++world->serial;
    make_to_ancestors(world, &object->ancestor_links, &object->kind->rules[SUBJECT_ANCESTOR], declared_by(object));
}

void link_roles(CodexWorld *world, Object *object) {
    link_drop(world, &object->role_links);
    if (object->relation)
        make_to_roles(world, &object->role_links, object->kind->rules, declared_by(object), object->relation);
}

void link_running(CodexWorld *world) {
    Running *running = &world->running;
    link_drop(world, &running->links);
    if (!running->relation)
        return;
    Object *self = relation_member(running->relation, SUBJECT_PATIENT);
    LiveLink link = {.declarer = self, .self = self, .relation = running->relation};
    make_all(world, &running->links, &running->rules[SUBJECT_SELF], link, self);
    make_all(world, &running->links, &running->rules[SUBJECT_PARENT], link, self->parent);
    make_to_ancestors(world, &running->links, &running->rules[SUBJECT_ANCESTOR], link);
    make_to_roles(world, &running->links, running->rules, link, running->relation);
}

bool link_gate_holds(CodexWorld *world, const RuleGate *gate, Object *declarer, const Bindings *scope) {
    if (gate->prop != NO_INDEX && prop_stage(world, &declarer->body->props[gate->prop]) != gate->stage)
        return false;
    return gate->test == NO_INDEX || world_test(world, gate->test, scope);
}

/* A trait's passives often begin by asking which type they have landed on. Conditions that fail without having looked
 * at any source will fail for as long as the link lasts. */
bool link_is_active(CodexWorld *world, LiveLink *link) {
    if (link->never_holds)
        return false;
    Bindings scope = {.self = link->self, .member = link->declarer, .relation = link->relation};
    uint64_t reads = world->reads;
    bool holds = link_gate_holds(world, &link->rule->gate, link->declarer, &scope);
    link->never_holds = !holds && world->reads == reads && !world->options.plain;
    return holds;
}

double link_amount(CodexWorld *world, const LiveLink *link) {
    const Rule *rule = link->rule;
    if (rule->factor == NO_INDEX)
        return rule->amount;
    Prop *props = link->declarer->body->props;
    double amount = prop_value(world, &props[rule->factor]);
    return rule->second_factor == NO_INDEX ? amount : amount * prop_value(world, &props[rule->second_factor]);
}
