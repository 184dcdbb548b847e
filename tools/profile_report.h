// The report of `muster profile`: made once as JSON, and printed from that as text, so that the two always agree.
#pragma once

#include "io/trace/profile.h"

#include <jansson.h>

json_t *profile_to_json(const Profile *profile);

// From two reports: how each figure and job changed.
json_t *profile_compare(const json_t *before, const json_t *after);

void profile_print(const json_t *report);
void profile_print_comparison(const json_t *comparison);
