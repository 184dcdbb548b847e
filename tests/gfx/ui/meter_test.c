#include "gfx/ui/meter.h"
#include "tests/support/near.h"

#include <criterion/criterion.h>

Test(meter, percentiles_are_right_to_one_percent_for_any_number_of_frames)
{
    FrameMeter meter = {0};
    expect_near(frame_meter_percentile(&meter, 0.99), 0, 0);
    for (uint32_t i = 1; i <= 100000; i++) {
        frame_meter_count(&meter, &(FrameTimes){.whole_ms = i / 1000.0});
    }
    expect_near(frame_meter_percentile(&meter, 0.5), 50.25, 0.25);
    expect_near(frame_meter_percentile(&meter, 0.99), 99.5, 0.5);
    expect_near(frame_meter_percentile(&meter, 1), 100, 0);
}
