#include "tests/support/data.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

DataPath test_data(const char *name)
{
    const char *root = getenv("MUSTER_TEST_DATA");
    DataPath path;
    (void)snprintf(path.text, sizeof path.text, "%s/%s", root != NULL ? root : MUSTER_SOURCE_DIR "/../shared/data",
                   name);
    if (access(path.text, R_OK) != 0) {
        cr_skip_test("%s is missing; set MUSTER_TEST_DATA", path.text);
    }
    return path;
}

DataPath source_file(const char *name)
{
    DataPath path;
    (void)snprintf(path.text, sizeof path.text, MUSTER_SOURCE_DIR "/%s", name);
    return path;
}
