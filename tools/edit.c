// muster edit: the editor, in a window.
#include "gfx/render/display.h"
#include "io/file.h"
#include "io/path_name.h"
#include "tools/play.h"
#include "tools/subcommands.h"

static bool check_output(const char *output, Error *error)
{
    return output == NULL ||
           (word_is(path_extension(output), ".scene")
                ? file_check_writable(output, error)
                : error_at(error, "--output", 0,
                           "'%s' does not end in .scene, the only kind of file that the editor writes", output));
}

ExitStatus edit_main(Cli *cli)
{
    LaunchOptions setup;
    DisplayOptions display = {0};
    const char *output = NULL;
    const char *log = NULL;
    const Option options[] = {
        option_text("--output", "FILE", "save the scene there, rather than among your own", &output),
        play_option_window(&display),
        option_text("--log", "FILE", "append a line for each notice, screen and change to the scene", &log),
    };
    if (!cli_start(cli, &(Usage){USAGE_OPTIONS(options), .setup = &setup})) {
        return cli->status;
    }
    return check_output(output, &cli->error) ? play_edit(cli, &setup, output, display, log) : EXIT_BAD_INPUT;
}
