// What the reader of a TIFF's pixels asks of the reader of its tags.
#ifndef GW_TIFF_TAGS_H
#define GW_TIFF_TAGS_H

#include <tiffio.h>

#include "import/raster.h"

/// Notes the place, the units, the scale and the no-data value of the current image.
gw_status gw_read_geotiff_tags(gw_raster *raster, TIFF *tiff);

#endif
