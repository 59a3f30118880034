#include "common/load/overlap.h"

#include <boost/container/small_vector.hpp>
#include <span>

#include "common/load/limits.h"
#include "common/load/topology.h"

namespace lw {
namespace {

using Polygon = boost::container::small_vector<Vec3, 8>;  // convex

Polygon polygon_of(const Mesh& mesh, const Face& face) {
    return {mesh.point(face, 0), mesh.point(face, 1), mesh.point(face, 2)};
}

/// Keeps what lies to the left of the line from a to b, seen from the side of the normal n, and
/// returns the rest. A corner within `slack` of the line is on it, so rounding makes no slivers.
Polygon clip(Polygon& polygon, const Vec3& a, const Vec3& b, const Vec3& n, double slack) {
    const Vec3 left = unit(cross(n, b - a));
    const auto side = [&](const Vec3& p) {
        const double d = dot(p - a, left);
        return abs(d) > slack ? d : 0;
    };
    Polygon in, out;
    if (std::ranges::none_of(polygon, [&](const Vec3& p) { return side(p) > 0; })) {
        out.swap(polygon);
    } else if (std::ranges::any_of(polygon, [&](const Vec3& p) { return side(p) < 0; })) {
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Vec3 &p = polygon[i], &q = polygon[(i + 1) % polygon.size()];
            const double here = side(p), there = side(q);
            if (here >= 0) in.push_back(p);
            if (here <= 0) out.push_back(p);
            if (here * there >= 0) continue;
            in.push_back(p + (q - p) * (here / (here - there)));
            out.push_back(in.back());
        }
        polygon = in;
    }
    return out;
}

/// Keeps what lies over the face, and returns what lies beyond each of its edges.
std::array<Polygon, 3> clip(Polygon& polygon, const Mesh& mesh, const Face& face, double slack) {
    const Vec3 n = area_vector(mesh, face);
    std::array<Polygon, 3> beyond;
    for (int i = 0; i < 3 && !polygon.empty(); ++i)
        beyond[i] = clip(polygon, mesh.point(face, i), mesh.point(face, (i + 1) % 3), n, slack);
    return beyond;
}

bool is_sliver(const Polygon& polygon, double width) {
    Vec3 area(0);
    Box box;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        area += cross(polygon[i] - polygon[0], polygon[(i + 1) % polygon.size()] - polygon[0]);
        box.add(polygon[i]);
    }
    return polygon.empty() || length(area) <= width * box.diagonal();
}

struct Piece {
    Polygon polygon;
    int part;
    std::vector<Cover> covers = {};  // that may yet cut it
};

/// Cuts along one cover, and hands each piece only the covers that reach it. With covers in random
/// order that takes about n log n steps, as in quicksort.
std::vector<Piece> pieces_of(const Mesh& mesh, const Face& face, std::span<const Cover> covers,
                             double slack, std::int64_t& steps) {
    std::vector<Piece> done, open;
    open.push_back({polygon_of(mesh, face), face.part, {covers.begin(), covers.end()}});
    while (!open.empty() && steps > 0) {
        Piece piece = std::move(open.back());
        open.pop_back();
        if (piece.covers.empty()) {
            done.push_back(std::move(piece));
            continue;
        }
        const auto add = [&](const Polygon& polygon, int part) {
            if (polygon.empty()) return;
            open.push_back({polygon, part});
            if (part == Cover::gone) return;
            steps -= 1 + std::ssize(piece.covers);
            for (const Cover& cover : piece.covers) {
                if (part != face.part && cover.part != Cover::gone) continue;
                Polygon shared = polygon;
                clip(shared, mesh, mesh.faces[cover.by], slack);
                if (!shared.empty()) open.back().covers.push_back(cover);
            }
        };
        const Cover cover = piece.covers.back();
        piece.covers.pop_back();
        for (const Polygon& rest : clip(piece.polygon, mesh, mesh.faces[cover.by], slack))
            add(rest, piece.part);
        add(piece.polygon, cover.part);
    }
    return done;
}

/// A face stays whole if all of it has one fate.
void add_pieces(Mesh& mesh, Face face, const std::vector<Piece>& pieces, double slack,
                std::vector<Face>& faces) {
    std::set<int> fates;
    for (const Piece& piece : pieces) {
        if (!is_sliver(piece.polygon, 2 * slack)) fates.insert(piece.part);
    }
    if (fates.size() == 1) {
        face.part = *fates.begin();
        if (face.part != Cover::gone) faces.push_back(face);
        return;
    }
    for (const Piece& piece : pieces) {
        const Polygon& p = piece.polygon;
        face.part = piece.part;
        for (std::size_t i = 2; i < p.size() && face.part != Cover::gone; ++i) {
            if (is_sliver({p[0], p[i - 1], p[i]}, slack / 100)) continue;
            faces.push_back(part_of(mesh, face, {p[0], p[i - 1], p[i]}));
        }
    }
}

}  // namespace

std::optional<Overlap> overlap_of(const Mesh& mesh, const Focus& focus, const Face& a,
                                  const Face& b) {
    const Vec3 area_a = area_vector(mesh, a), area_b = area_vector(mesh, b);
    const double aa = dot(area_a, area_a), bb = dot(area_b, area_b), ab = dot(area_a, area_b);
    if (square(ab) <= 0.99 * aa * bb) return {};
    // Rounding tilts a small face more, so heights are taken from the large one, and only over it.
    const Face &large = aa > bb ? a : b, &small = aa > bb ? b : a;
    Polygon shared = polygon_of(mesh, small);
    clip(shared, mesh, large, focus.rounding());
    if (is_sliver(shared, focus.rounding())) return {};
    const Vec3 n = unit(aa > bb ? area_a : area_b);
    Overlap overlap{Vec3(0), 0, ab < 0};
    for (const Vec3& p : shared) {
        const double gap = abs(dot(n, p - mesh.point(large, 0)));
        if (gap > focus.gap({p, p})) return {};
        overlap.gap = std::max(overlap.gap, gap);
        overlap.middle += p / static_cast<double>(shared.size());
    }
    return overlap;
}

bool cut_covered_faces(Mesh& mesh, const Focus& focus, std::vector<Cover> covers) {
    if (covers.empty()) return true;
    std::ranges::sort(covers, {}, &Cover::face);
    std::int64_t steps = 20'000'000 + 100 * std::ssize(covers);
    std::vector<Face> faces;
    auto end = covers.begin();
    for (int f = 0; f < std::ssize(mesh.faces); ++f) {
        const auto first = end;
        while (end != covers.end() && end->face == f) ++end;
        const Face& face = mesh.faces[f];
        if (first == end) {
            faces.push_back(face);
            continue;
        }
        // An order that looks random, and does not depend on the file's.
        std::ranges::sort(first, end, {},
                          [&](const Cover& c) { return key_of(mesh, mesh.faces[c.by]); });
        const double slack = focus.rounding();
        add_pieces(mesh, face, pieces_of(mesh, face, {first, end}, slack, steps), slack, faces);
        if (steps <= 0 || std::ssize(faces) > triangle_limit) return false;
    }
    if (!faces.empty()) mesh.faces = std::move(faces);
    return true;
}

}  // namespace lw
