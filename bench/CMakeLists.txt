# muster-bench.
