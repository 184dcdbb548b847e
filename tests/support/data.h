// Finds the third-party test data, which is not part of the project.
#pragma once

typedef struct DataPath {
    char text[1024];
} DataPath;

// The path of `name` below MUSTER_TEST_DATA (by default ../shared/data). Skips the running test if it is not there.
DataPath test_data(const char *name);

// The path of a file of the project's own, named from its root.
DataPath source_file(const char *name);
