#include "tools/interrupts.h"

#include <signal.h>
#include <stddef.h>

// A signal handler has no other way to speak.
static volatile sig_atomic_t interrupted; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

static void note_interrupt(int signal_number)
{
    interrupted = signal_number;
}

void interrupts_catch(void)
{
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = (int)SA_RESETHAND};
    (void)sigaction(SIGINT, &action, NULL);
    (void)sigaction(SIGTERM, &action, NULL);
}

bool interrupts_pending(void)
{
    return interrupted != 0;
}
