#include "bench/rival.h"

#include <signal.h>
#include <stdint.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SPINS_PER_LOOK = 1000000
};

pid_t rival_start(void)
{
    const pid_t parent = getpid();
    const pid_t rival = fork();
    if (rival != 0) {
        return rival;
    }
    while (getppid() == parent) {
        for (volatile uint32_t spins = 0; spins < SPINS_PER_LOOK; spins++) {
        }
    }
    _exit(0);
}

void rival_stop(pid_t rival)
{
    if (rival > 0) {
        kill(rival, SIGKILL);
        waitpid(rival, NULL, 0);
    }
}
