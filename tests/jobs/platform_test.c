#include "jobs/platform.h"
#include "tests/support/scratch.h"

#include <criterion/criterion.h>

Test(quota, the_tightest_ancestor_counts_and_rounds_up)
{
    scratch_write("proc/self/cgroup", "0::/user.slice/game\n");
    scratch_write("sys/fs/cgroup/user.slice/game/cpu.max", "max 100000\n");
    cr_assert_eq(platform_quota_cores("."), UINT32_MAX);
    scratch_write("sys/fs/cgroup/user.slice/cpu.max", "250000 100000\n");
    scratch_write("sys/fs/cgroup/cpu.max", "800000 100000\n");
    cr_assert_eq(platform_quota_cores("."), 3);
}

Test(quota, a_version_1_container_has_its_own_at_the_root)
{
    scratch_write("proc/self/cgroup", "3:cpuset:/other\n2:cpu,cpuacct:/docker/0123\n0::/\n");
    scratch_write("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
    scratch_write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
    cr_assert_eq(platform_quota_cores("."), UINT32_MAX);
    scratch_write("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
    cr_assert_eq(platform_quota_cores("."), 1);
}

Test(quota, missing_or_senseless_files_set_no_limit)
{
    scratch_enter();
    cr_assert_eq(platform_quota_cores("."), UINT32_MAX);
    scratch_write("proc/self/cgroup", "nonsense\n0::/\n");
    scratch_write("sys/fs/cgroup/cpu.max", "100000 0");
    cr_assert_eq(platform_quota_cores("."), UINT32_MAX);
}
