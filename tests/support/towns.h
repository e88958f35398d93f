// Random road networks in `the.roads`.
#ifndef TEST_TOWNS_H
#define TEST_TOWNS_H

#include "support/streets.h"

/// Any that the API takes, short of the absurd.
gw_road_style random_style(void);

/// A bent grid of `size` by `size` blocks, with a bridge across it. Starts the roads anew.
void draw_town(int size);

/// Adds a line that ignores all good sense, within `reach` of zero, or changes the road `id` to one.
gw_id put_wild_line(double reach, gw_id id);

#endif
