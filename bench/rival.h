// Another process that keeps one core busy, for measuring under contention.
#pragma once

#include <sys/types.h>

// Gives -1 if the system refuses. The rival ends by itself if this process dies.
pid_t rival_start(void);
void rival_stop(pid_t rival);
