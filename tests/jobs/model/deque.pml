// jobs/deque.h: an owner that pushes and pops in every order, against two thieves. Every fork must be taken exactly
// once, and a pop must give the newest.
//
// The owner has a store buffer of one entry for `bottom`: a store that is not sequentially consistent may stay there
// while later loads go ahead. That is the reordering which breaks this algorithm on real processors.

#define CAPACITY 2
#define FORKS 4

short top, bottom;
byte slots[CAPACITY];
byte taken[FORKS + 1];
bool buffered;
short buffered_bottom;
byte thieves_done;

#define OWN_BOTTOM (buffered -> buffered_bottom : bottom)

inline store_release(value)
{
    d_step { buffered_bottom = value; buffered = true }
}

inline store_seq_cst(value)
{
    d_step { bottom = value; buffered = false }
}

inline take(fork)
{
    d_step { assert(fork > 0 && taken[fork] == 0); taken[fork]++ }
}

active proctype memory()
{
end:
    do
    :: d_step { buffered -> bottom = buffered_bottom; buffered = false }
    od
}

active proctype owner()
{
    byte next = 1, fork, unjoined[FORKS], count;
    short mine, seen_top;
    bool won;
    do
    :: next <= FORKS ->
        mine = OWN_BOTTOM;
        if
        :: mine - top >= CAPACITY -> take(next) // full, so it runs at once
        :: else ->
            slots[mine % CAPACITY] = next;
            store_seq_cst(mine + 1);
            unjoined[count] = next;
            count++
        fi;
        next++
    :: count > 0 ->
        count--;
        mine = OWN_BOTTOM - 1;
#ifdef BROKEN_RELAXED_POP
        store_release(mine);
#else
        store_seq_cst(mine);
#endif
        seen_top = top;
        fork = slots[(mine + CAPACITY) % CAPACITY];
        if
        :: mine > seen_top -> won = true
        :: else ->
#ifdef BROKEN_NO_RACE_FOR_THE_LAST
            d_step { won = mine == seen_top; top = (won -> seen_top + 1 : top) }
#else
            d_step { won = mine == seen_top && top == seen_top; top = top + won }
#endif
            store_release(mine + 1)
        fi;
        if
        :: won -> assert(fork == unjoined[count]); take(fork)
        :: else -> taken[unjoined[count]] == 1 // the join waits; were the fork lost, this would be a deadlock
        fi
    :: next > FORKS && count == 0 -> break
    od;
    thieves_done == 2;
    for (fork : 1 .. FORKS) {
        assert(taken[fork] == 1)
    }
}

active [2] proctype thief()
{
    short seen_top;
    byte fork, tries;
    bool won;
    for (tries : 1 .. 2) {
        seen_top = top;
        if
        :: bottom > seen_top ->
            fork = slots[seen_top % CAPACITY];
            d_step { won = top == seen_top; top = top + won }
            if
            :: won -> take(fork)
            :: else
            fi
        :: else
        fi;
        d_step { seen_top = 0; fork = 0; won = false } // fewer states to tell apart
    }
    thieves_done++
}
