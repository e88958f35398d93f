// GEOS's buffer of one ring, with just enough chords in a quarter circle to keep the arcs' error.
#include <geos_c.h>
#include <math.h>
#include <stdlib.h>

#include "contender.h"

static GEOSGeometry *polygon, *result;

static void prepare(const gw_polygons *subject, const gw_polygons *clip, gw_boolean operation) {
    (void)clip;
    (void)operation;
    initGEOS(NULL, NULL);
    uint32_t count = subject->ring_sizes[0];
    GEOSCoordSequence *ring = GEOSCoordSeq_create(count + 1, 2);
    for (uint32_t i = 0; i <= count; i++) {
        gw_point point = subject->points[i < count ? i : 0];
        GEOSCoordSeq_setXY(ring, i, point.x, point.y);
    }
    polygon = GEOSGeom_createPolygon(GEOSGeom_createLinearRing(ring), NULL, 0);
}

static void run(void) {
    GEOSGeom_destroy(result);
    result = GEOSBuffer(polygon, -SHRINK_DISTANCE, (int)ceil(M_PI / 4 / acos(1 - ARC_ERROR / SHRINK_DISTANCE)));
}

static double area(void) {
    double found = 0;
    GEOSArea(result, &found);
    return found;
}

const contender GEOS_SHRINKING = {prepare, run, area};
