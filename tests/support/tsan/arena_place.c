// Lets Criterion start under ThreadSanitizer, and is linked only then.
//
// Its sandbox maps a shared arena at 0x200000000000 plus rand_r() times 16 MiB, and gives up after a few places that
// are taken. The sanitizer's shadow memory takes 98% of them. This rand_r, which nothing of ours calls, picks places
// from 0x550000000000 up: on x86-64 the sanitizer leaves those to the program, which is loaded well above them.
#include <stdlib.h>

#ifdef __x86_64__
enum {
    FIRST_FREE_PLACE = 0x350000,
    FREE_PLACES = 0x4000
};

int rand_r(unsigned int *seed)
{
    return FIRST_FREE_PLACE + (int)(++*seed % FREE_PLACES);
}
#endif
