# The muster program.
