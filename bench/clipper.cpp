// Clipper 6 at its fastest: coordinates small enough for its 64-bit arithmetic, and plain paths out, with no nesting.
#include <clipper.hpp>

#include <cmath>

#include "contender.h"

namespace {

constexpr double SCALE = 4096;

ClipperLib::Paths subject_paths, clip_paths, solution;
ClipperLib::ClipType clip_type;

ClipperLib::Paths paths_of(const gw_polygons *polygons) {
    ClipperLib::Paths paths(polygons->ring_count);
    const gw_point *point = polygons->points;
    for (uint32_t ring = 0; ring < polygons->ring_count; ring++) {
        for (uint32_t i = 0; i < polygons->ring_sizes[ring]; i++, point++)
            paths[ring].emplace_back(std::llround(point->x * SCALE), std::llround(point->y * SCALE));
    }
    return paths;
}

void prepare(const gw_polygons *subject, const gw_polygons *clip, gw_boolean operation) {
    subject_paths = paths_of(subject);
    clip_paths = paths_of(clip);
    clip_type = operation == GW_UNION ? ClipperLib::ctUnion : ClipperLib::ctIntersection;
}

void run() {
    ClipperLib::Clipper clipper;
    clipper.AddPaths(subject_paths, ClipperLib::ptSubject, true);
    clipper.AddPaths(clip_paths, ClipperLib::ptClip, true);
    clipper.Execute(clip_type, solution, ClipperLib::pftNonZero, ClipperLib::pftNonZero);
}

double area() {
    double sum = 0;
    for (const ClipperLib::Path &path : solution)
        sum += ClipperLib::Area(path);
    return sum / (SCALE * SCALE);
}

} // namespace

const contender CLIPPER_BOOLEAN = {prepare, run, area};
