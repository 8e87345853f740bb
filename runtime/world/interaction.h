/* Relations, and the running and listing of interactions. */
#ifndef RUNTIME_WORLD_INTERACTION_H
#define RUNTIME_WORLD_INTERACTION_H

#include "runtime/world/calls/command.h"

typedef VEC(CodexAction) Actions;

/* ---- interaction.c ---- */

/* Makes a relation, and returns the scope of the patient's code in it. The agent and the instrument may be NULL. */
Bindings relation_make(CodexWorld *world, Object *agent, Object *instrument, Object *patient);

/* Drops the innermost. */
void relation_drop(CodexWorld *world);

/* The first that is unmet. */
Refusal interaction_unmet(CodexWorld *world, const ImageRequirementList *requirements, const Bindings *scope);

/* Runs it within a relation that has been made, without asking its conditions. It is refused only if a participant
 * leaves the world. */
Refusal interaction_perform(CodexWorld *world, const ImageInteraction *interaction, const Bindings *scope);

/* That refusal. */
Refusal interaction_lost(CodexWorld *world, const Object *object, uint32_t place);

/* Makes a relation, asks the conditions, runs it and drops the relation. */
Refusal interaction_run(CodexWorld *world, const ImageInteraction *interaction, Object *agent, Object *patient);

/* Whole minutes, and at least 0. */
double interaction_minutes(CodexWorld *world, uint32_t duration, const Bindings *scope);

/* Completes an action from a refusal, or if there is none from the place of its declaration, and adds it. */
void interaction_list(CodexWorld *world, Actions *actions, CodexAction action, Refusal refusal, uint32_t place);

/* Runs the body of a codex_list call, whose `result` is an Actions. */
CodexStatus interaction_listing(CodexWorld *world, CommandBody *body, CallArguments request, CodexActions *actions);

/* ---- calls/craft.c ---- */

/* The first of the steps that remain, or NULL if the object is not in progress. */
const ImageStep *craft_current_step(const CodexWorld *world, const Object *object);

/* `twig` or `tag:knife`, for a message. */
const char *craft_spell_match(CodexWorld *world, uint32_t match);

/* Adds the next step of the object, if it is in progress. */
void craft_list_step(CodexWorld *world, Actions *actions, Object *agent, Object *object);

#endif
