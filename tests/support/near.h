// Criterion's own comparisons of floats work their arguments out twice, which would run a match twice over.
#pragma once

#include <criterion/criterion.h>
#include <math.h>

#define expect_near(actual, expected, tolerance) expect_near_in(actual, expected, tolerance, 0)

// For a table of cases: a failure names the case by its number.
#define expect_near_in(actual, expected, tolerance, number)                                                     \
    do {                                                                                                        \
        const double near_actual = (actual);                                                                    \
        const double near_expected = (expected);                                                                \
        cr_expect(fabs(near_actual - near_expected) <= (tolerance), "case %d: %s is %g, not %g", (int)(number), \
                  #actual, near_actual, near_expected);                                                         \
    } while (0)
