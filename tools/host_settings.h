// A host's settings by name, from its settings file or from its admin. Each is the flag of that name.
#pragma once

#include "io/launch.h"
#include "tools/options.h"

// The values that the flags point into. Zeroed, it is empty.
typedef LIST(char *) KeptValues;

void kept_values_free(KeptValues *values);

// Lines of `name = value`. A switch takes yes or no.
bool host_settings_read(const char *path, const OptionGroup *groups, size_t count, KeptValues *values, Error *error);

// What the admin asks for. Nothing that names a file on the host is allowed.
bool host_setting_for_admin(LaunchOptions *setup, const char *name, const char *value, KeptValues *values,
                            Error *error);
