// Finds the third-party test data, which is not part of the project.
#pragma once

typedef struct DataPath {
    char text[1024];
} DataPath;

// The path of `name` below MUSTER_TEST_DATA (by default ../shared/data). Skips the running test if it is not there.
DataPath test_data(const char *name);
