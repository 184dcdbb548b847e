// Tells .ci/run which tests start a thread, as ThreadSanitizer can find nothing in the others. Each appends its name
// to the file that MUSTER_TEST_THREADED names, if that is set. The linker sends our calls of pthread_create here.
#include <criterion/criterion.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

// NOLINTBEGIN(readability-identifier-naming)
int __real_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *context);
int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *context);
// NOLINTEND(readability-identifier-naming)

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *context)
{
    const char *path = getenv("MUSTER_TEST_THREADED");
    FILE *notes = path != NULL ? fopen(path, "a") : NULL;
    if (notes != NULL) {
        (void)fprintf(notes, "%s/%s\n", criterion_current_test->category, criterion_current_test->name);
        (void)fclose(notes);
    }
    return __real_pthread_create(thread, attributes, run, context);
}
