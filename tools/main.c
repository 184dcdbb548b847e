// The muster program: the table of its subcommands.
#include "tools/program.h"
#include "tools/subcommands.h"

// A subcommand that needs the window.
#ifdef MUSTER_GFX
#define WITH_GFX(run) run
#define ABOUT "Muster is a real-time strategy game. With no arguments, it opens its menu."
#else
#define WITH_GFX(run) NULL
#define ABOUT "Muster is a real-time strategy game. This build has no window: it hosts, simulates and checks."
#endif

static const Subcommand SUBCOMMANDS[] = {
    {"play", "SETUP", "Play or watch a match in a window", WITH_GFX(play_main)},

    {"edit", "SETUP", "Make or change a scene in a window", WITH_GFX(edit_main)},

    {"sim", "SETUP", "Run a match with no window, as fast as it goes", sim_main},

    {"replay", "FILE", "Watch a recorded match, or check it", replay_main},
    {"host", "SETUP", "Host network matches, with no window", host_main},
    {"join", "HOST[:PORT]", "Join a network match", join_main},
    {"map", "SETUP", "Make a random map, and draw it", map_main},

    {"check", "FILE", "Say what a file holds, or what is wrong with it", check_main},

    {"diff", "A B", "Find the first difference between two saves, or two replays", diff_main},

    {"profile", "TRACE", "Add up a trace (jobs, workers, critical path, slowest ticks), or compare two", profile_main},

    {"export", "DIR", "Write the built-in pack out, as the start of a mod", export_main},

    {"sheet", "PNG", "Draw the generated art onto a contact sheet: all of it, or the looks named after PNG",
     WITH_GFX(sheet_main)},
};

int main(int argc, char **argv)
{
    const Program program = {.name = MUSTER_NAME,
                             .summary = "real-time strategy game in the manner of Age of Kings",
                             .about = ABOUT,
                             .subcommands = SUBCOMMANDS,
                             .subcommand_count = COUNT_OF(SUBCOMMANDS),
                             .default_subcommand = "play"};
    return program_run(&program, argc, argv);
}
