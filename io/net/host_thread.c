#include "io/net/host_thread.h"

#include <pthread.h>
#include <stdatomic.h>

struct HostThread {
    pthread_t thread;
    Jobs *jobs;
    Host *host;
    atomic_bool stopping;
};

static void *serve(void *context)
{
    HostThread *thread = context;
    while (!atomic_load(&thread->stopping) && host_serve(thread->host)) {
    }
    host_close(thread->host);
    return NULL;
}

HostThread *host_thread_start(const HostOptions *options, uint16_t *port, Error *error)
{
    HostThread *thread = memory_alloc(1, sizeof *thread);
    thread->jobs = jobs_create((JobsOptions){.threads = 1});
    thread->host = host_open(options, jobs_driver(thread->jobs), NULL, error);
    if (thread->host == NULL) {
        jobs_destroy(thread->jobs);
        memory_free(thread);
        return NULL;
    }
    *port = host_port(thread->host);
    CHECK(pthread_create(&thread->thread, NULL, serve, thread) == 0);
    return thread;
}

void host_thread_stop(HostThread *thread)
{
    if (thread != NULL) {
        atomic_store(&thread->stopping, true);
        CHECK(pthread_join(thread->thread, NULL) == 0);
        jobs_destroy(thread->jobs);
        memory_free(thread);
    }
}
