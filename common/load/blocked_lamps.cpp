#include "common/load/blocked_lamps.h"

#include <fmt/format.h>

#include "common/load/materials.h"

namespace lw {

void notice_blocked_lamps(const Mesh& mesh, const std::vector<Material>& materials,
                          const Focus& focus, FaceTree& tree, Notices& notices) {
    const auto material = [&](int f) { return mesh.parts[mesh.faces[f].part].material; };
    const auto area = [&](int f) { return length(area_vector(mesh, mesh.faces[f])) / 2; };
    const auto blocks = [&](int f) {
        const Material& m = materials[material(f)];
        return m.kind != Kind::glass && !has_holes(m) && !emits(m);
    };
    std::map<int, std::vector<int>> lamps;
    for (int f = 0; f < std::ssize(mesh.faces); ++f) {
        if (emits(materials[material(f)])) lamps[material(f)].push_back(f);
    }
    Names blocked;
    double farthest = 0;
    for (const auto& [lamp, faces] : lamps) {
        double whole = 0, tried = 0, lost = 0, away = 0;
        for (const int f : faces) whole += area(f);
        const double reach = std::min(0.1 * sqrt(whole), 0.02 * focus.stage);
        for (std::size_t i = 0; i < faces.size(); i += 1 + faces.size() / 64) {
            const Face& face = mesh.faces[faces[i]];
            const Vec3 n = unit(area_vector(mesh, face));
            const Vec3 p = (mesh.point(face, 0) + mesh.point(face, 1) + mesh.point(face, 2)) / 3.0;
            const double skip = focus.gap({p, p});  // what it is flush with ends up behind it
            const FaceTree::Hit hit = tree.first_hit(p + skip * n, reach * n, blocks);
            tried += area(faces[i]);
            if (hit.face < 0) continue;
            lost += area(faces[i]);
            away = std::max(away, skip + hit.share * reach);
        }
        if (lost < 0.9 * tried) continue;
        blocked.insert(materials[lamp].name);
        farthest = std::max(farthest, away);
    }
    if (blocked.empty()) return;
    notices.push_back(
        fmt::format("{}: the lamp {} faces a surface {:.3g} away, which takes most of its light; "
                    "a lamp shines on one side only, so turn its faces over",
                    mesh.file.string(), listed(blocked), farthest));
}

}  // namespace lw
