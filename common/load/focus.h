// What the camera looks at. It sets the model's origin and unit, and so decides what single
// precision can tell apart.
#pragma once

#include "common/load/mesh.h"
#include "common/load/settings.h"

namespace lw {

/// In the file's units.
struct Focus {
    Vec3 eye, origin;
    double diagonal;  // of the mesh
    double size;      // the model's unit
    double stage;     // how large the things that the camera looks at are; at most `size`

    /// From the file's units to the model's.
    Vec3 operator()(const Vec3& p) const { return (p - origin) / size; }

    /// How far apart an exporter may put two points that are meant as one: it keeps them in single
    /// precision, and writes six decimals.
    double rounding() const {
        return std::clamp(2e-6 + 2e-7 * length(origin), 1e-6 * stage, 1e-4 * stage);
    }

    /// Surfaces in this box touch if they are nearer than this, for a ray could step over the gap.
    double gap(const Box& box) const { return std::max(rounding(), 4e-6 * reach(box)); }

    double reach(const Box& box) const {
        return std::max(stage, length(max(abs(box.low - origin), abs(box.high - origin))));
    }
};

/// The camera is complete.
Focus focus_of(const Mesh& mesh, const CameraSettings& camera);

/// Rounding its corners moves the middle of a huge, tilted triangle by more than a small thing on
/// it is high. Such triangles are cut smaller towards the origin.
void cut_huge_faces(Mesh& mesh, const Focus& focus);

}  // namespace lw
