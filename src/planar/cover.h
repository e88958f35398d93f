// Which regions of a sketch fill each face of its arrangement. Results are in scratch memory, one entry for each face.
#ifndef GW_COVER_H
#define GW_COVER_H

#include "base/sort.h"
#include "planar/arrangement.h"

/// Bit g is set where some region of group g fills the face.
gw_status gw_covering_groups(gw_context *context, const gw_arrangement *arrangement, uint32_t **groups);

/// The earliest region of `group` that fills the face, or GW_NONE.
gw_status gw_covering_owners(gw_context *context, const gw_arrangement *arrangement, uint32_t group, uint32_t **owners);

/// All the regions of `group` that fill each face, under the even-odd rule. The cost follows the length of the result.
gw_status gw_covering_regions(gw_context *context, const gw_arrangement *arrangement, uint32_t group,
                              gw_groups *regions);

#endif
