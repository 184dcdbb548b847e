#include "gfx/ui/keeping.h"

#include <criterion/criterion.h>

Test(keeping, a_named_save_takes_over_an_autosave_under_way_and_not_the_reverse)
{
    Game *game = memory_alloc(1, sizeof *game);
    game->saving = true;
    keeping_save_match(game, "Before the assault");
    cr_expect_str_eq(game->save_title, "Before the assault");
    keeping_save_match(game, "");
    cr_expect_str_eq(game->save_title, "Before the assault");
    memory_free(game);
}
