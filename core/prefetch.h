// Asking for memory ahead of its use. Any thread.
#pragma once

// gcc 12 takes a function that only prefetches to have no effect, and drops every call of it. The empty statement is an
// effect.
static inline void prefetch(const void *address)
{
    __builtin_prefetch(address);
    __asm__ volatile("");
}
