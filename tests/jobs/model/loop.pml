// jobs/loop.c: an owner that runs loop after loop through the same shares, and two helpers who may fall asleep at any
// step and carry on in a later loop. Every block must run once, with its own loop's task, before that loop is joined.

#define WORKERS 3
#define BLOCKS 4
#define LOOPS 2

byte first[WORKERS], last[WORKERS]; // one word in C, so always read and written in one step
byte task[WORKERS];
byte helped;
byte current;
byte runs[BLOCKS];

// Sets `block`, to BLOCKS if every share is empty.
inline claim()
{
    block = BLOCKS;
    do
    :: shares_left == 0 -> break
    :: else ->
        d_step { seen_first = first[share]; seen_last = last[share] }
#ifdef BROKEN_TASK_READ_BEFORE_CLAIM
        my_task = (blocks == 0 -> task[share] : my_task);
#endif
        d_step {
            if
            :: seen_first == seen_last -> shares_left--; share = (share + 1) % WORKERS
            :: seen_first != seen_last && first[share] == seen_first && last[share] == seen_last ->
                if
                :: share == _pid -> block = seen_first; first[share]++
                :: else -> last[share]--; block = last[share]
                fi
            :: else
            fi;
            seen_first = 0;
            seen_last = 0
        }
        if
        :: block < BLOCKS -> break
        :: else
        fi
    od
}

inline stint()
{
    d_step { share = _pid; shares_left = WORKERS; blocks = 0 }
    do
    :: claim();
        if
        :: block == BLOCKS -> break
        :: else
        fi;
#ifndef BROKEN_TASK_READ_BEFORE_CLAIM
        my_task = (blocks == 0 -> task[share] : my_task);
#endif
        d_step { assert(my_task == current); runs[block]++; blocks++ }
    od
}

active proctype owner()
{
    byte share, shares_left, blocks, block, my_task, seen_first, seen_last, before, i;
    for (current : 1 .. LOOPS) {
        before = helped;
        for (i : 0 .. WORKERS - 1) {
            task[i] = current;
            d_step { first[i] = BLOCKS * i / WORKERS; last[i] = BLOCKS * (i + 1) / WORKERS }
        }
        stint();
        helped == before + BLOCKS - blocks;
        atomic {
            for (i : 0 .. BLOCKS - 1) {
                assert(runs[i] == 1);
                runs[i] = 0
            }
        }
    }
}

active [WORKERS - 1] proctype helper()
{
    byte share, shares_left, blocks, block, my_task, seen_first, seen_last;
    stint();
    helped = helped + blocks
}
