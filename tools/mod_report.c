#include "tools/mod_report.h"

json_t *mods_json(const ModTags *mods)
{
    json_t *names = json_array();
    for (uint32_t i = 0; i < mods->count; i++) {
        (void)json_array_append_new(names, cli_json_text(mods->items[i].name));
    }
    return names;
}
