// jobs/parking.c: two sleepers and two wakers, each of whom publishes work. A lost wake-up leaves a sleeper waiting
// for ever with work undone, which Spin reports as an invalid end state. Sleeps here have no deadline to save them.

#define SLEEPERS 2
#define WAKERS 2

byte work;    // published, and not yet taken
bool occupied;
byte wakings;
bool locked;
bool waiting[SLEEPERS]; // on the condition variable

inline lock()
{
    atomic { !locked -> locked = true }
}

inline wake_if(needed)
{
    if
    :: needed ->
        occupied = false;
        lock();
        wakings++;
        locked = false;
        d_step { waiting[0] = false; waiting[1] = false }
    :: else
    fi
}

// Each does one piece of work and leaves, so each needs a wake-up of its own.
active [SLEEPERS] proctype sleeper()
{
    byte ticket;
    do
    :: atomic { work > 0 -> work-- }; break
    :: else ->
#ifdef BROKEN_TICKET_AFTER_ANNOUNCING
        occupied = true;
        ticket = wakings;
#else
        ticket = wakings;
        occupied = true;
#endif
        if
#ifndef BROKEN_NO_SECOND_LOOK
        :: work > 0
#endif
        :: else ->
            lock();
            do
            :: wakings == ticket ->
                d_step { waiting[_pid] = true; locked = false }
                !waiting[_pid];
                lock()
            :: else -> break
            od;
            locked = false
        fi
    od
}

active [WAKERS] proctype waker()
{
#ifdef BROKEN_RELAXED_PUBLISHING
    // The load overtakes the store, as it may unless both are sequentially consistent.
    bool seen = occupied;
    work++;
    wake_if(seen)
#else
    work++;
    wake_if(occupied)
#endif
}
