// GEOS's buffer of one ring, and its rooms between lines.
#include <geos_c.h>
#include <math.h>
#include <stdlib.h>

#include "contender.h"

static GEOSGeometry *input, *result;

static void prepare_ring(const gw_polygons *subject, const gw_polygons *clip, gw_boolean operation) {
    (void)clip;
    (void)operation;
    initGEOS(NULL, NULL);
    uint32_t count = subject->ring_sizes[0];
    GEOSCoordSequence *ring = GEOSCoordSeq_create(count + 1, 2);
    for (uint32_t i = 0; i <= count; i++) {
        gw_point point = subject->points[i < count ? i : 0];
        GEOSCoordSeq_setXY(ring, i, point.x, point.y);
    }
    input = GEOSGeom_createPolygon(GEOSGeom_createLinearRing(ring), NULL, 0);
}

/// With just enough chords in a quarter circle to keep the arcs' error.
static void shrink(void) {
    GEOSGeom_destroy(result);
    result = GEOSBuffer(input, -SHRINK_DISTANCE, (int)ceil(M_PI / 4 / acos(1 - ARC_ERROR / SHRINK_DISTANCE)));
}

static double area(void) {
    double found = 0;
    GEOSArea(result, &found);
    return found;
}

static void prepare_lines(const gw_polygons *subject, const gw_polygons *clip, gw_boolean operation) {
    (void)clip;
    (void)operation;
    initGEOS(NULL, NULL);
    GEOSGeometry **lines = calloc(subject->ring_count, sizeof(GEOSGeometry *));
    const gw_point *point = subject->points;
    if (!lines)
        exit(EXIT_FAILURE);
    for (uint32_t i = 0; i < subject->ring_count; point += subject->ring_sizes[i++])
        lines[i] = GEOSGeom_createLineString(GEOSCoordSeq_copyFromBuffer(&point->x, subject->ring_sizes[i], 0, 0));
    input = GEOSGeom_createCollection(GEOS_MULTILINESTRING, lines, subject->ring_count);
    free(lines);
}

static void find_rooms(void) {
    GEOSGeometry *noded = GEOSUnaryUnion(input);
    GEOSGeom_destroy(result);
    result = GEOSPolygonize((const GEOSGeometry *[]){noded}, 1);
    GEOSGeom_destroy(noded);
}

static double mean_area(void) {
    return area() / GEOSGetNumGeometries(result);
}

const contender GEOS_SHRINKING = {prepare_ring, shrink, area};
const contender GEOS_ROOMS = {prepare_lines, find_rooms, mean_area};
