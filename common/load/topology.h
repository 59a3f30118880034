// How the triangles of a mesh hang together. Edge 3 f + i runs from corner i of face f to the next.
#pragma once

#include "common/load/mesh.h"
#include "common/math/rng.h"

namespace lw {

/// Faces that hang together, numbered in the order of their first faces.
struct Pieces {
    std::vector<int> of;       // for each face
    std::vector<bool> turned;  // whether the face is wound against the first of its piece
    int count = 0;
};

/// Only faces of one material and one motion are neighbours.
struct Topology {
    std::vector<int> vertex;  // where each edge starts; equal points have one number
    std::vector<int> around;  // the next edge between the same two vertices, in a ring
    Pieces bodies;            // joined along any edge
    Pieces patches;           // joined where just two faces meet, so not lying on themselves

    static int next(int edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
};

Topology topology_of(const Mesh& mesh);

struct Shape {
    Box box;
    double area = 0;
    double volume = 0;  // negative if the faces point inwards
    Key rim = 0;        // a hash of the edges that an odd number of faces have

    bool closed() const { return rim == 0 && abs(volume) > 1e-7 * area * sqrt(area); }
};

/// Of each piece, as its faces are wound now.
std::vector<Shape> shapes_of(const Mesh& mesh, const Topology& topology, const Pieces& pieces);

/// Exporters repeat vertices freely, so a point is known by its coordinates and not by its index.
Key key_of(const Vec3& p);

/// The same for any order of the corners.
Key key_of(const Mesh& mesh, const Face& face);

}  // namespace lw
