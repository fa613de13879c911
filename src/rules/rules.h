// The rules. translate/phases.c has their order, and the reasons for it.
#pragma once

#include "rules/rule.h"

void arms_mark(Unit *unit);
void arms_fence_inactive(Unit *unit);
void c_files_translate(Unit *unit);
void calls_translate(Unit *unit);
void capabilities_translate(Unit *unit);
void cautions_check(Unit *unit);
void comparisons_translate(Unit *unit);
void conditions_translate(Unit *unit);
void embedded_translate(Unit *unit);
// Warns of the calls that load GPU code, unless the program compiles that itself.
void embedded_check_images(Unit *unit);
void narrow_floats_translate(Unit *unit);
void triples_translate(Unit *unit);
void habits_translate(Unit *unit);
void handles_translate(Unit *unit);
void header_macros_check(Unit *unit);
void includes_translate(Unit *unit);
void initialisers_translate(Unit *unit);
void labels_translate(Unit *unit);
void last_error_translate(Unit *unit);
void launches_translate(Unit *unit);
void libcu_translate(Unit *unit);
void limits_check(Unit *unit);
void member_orders_translate(Unit *unit);
void members_translate(Unit *unit);
void merges_translate(Unit *unit);
void missing_overloads_translate(Unit *unit);
void numbering_translate(Unit *unit);
void own_names_mark(Unit *unit);
void own_overloads_translate(Unit *unit);
void pastes_translate(Unit *unit);
void ptx_translate(Unit *unit);
void rocm_arms_choose(Unit *unit);
void pytorch_translate(Unit *unit);
void register_remove(Unit *unit);
void renaming_translate(Unit *unit);
void repairs_translate(Unit *unit);
void strings_translate(Unit *unit);
void symbols_translate(Unit *unit);
void threads_translate(Unit *unit);
void user_names_translate(Unit *unit);
void vectors_translate(Unit *unit);
void warps_translate(Unit *unit);
