/* Archive file 54101: the usual start, with less gold and nothing extra between the players. */

#define STANDARD_LESS_GOLD
#include_drs standard_start.inc
