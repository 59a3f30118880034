// BDPT's running sums against the same quantities worked out from the finished path.
#include <bitset>

#include "ch03_importance/bdpt.h"
#include "ch03_importance/fast/direct_light.h"
#include "ch03_importance/fast/sobol.h"
#include "ch03_importance/path.h"
#include "tests/support/catch.h"
#include "tests/support/models.h"
#include "tests/support/verdict.h"

namespace lw {
namespace {

TEST_CASE("Every technique agrees on f, on each density p and on its weight w") {
    const Scene scene = with_launch_chance(
        make_scene(GENERATE(gallery(), gallery(6, Finish::mixed, true), terrace(6))),
        GENERATE(1.0, 0.3));
    const bool by_camera = GENERATE(false, true);
    const Integrator bdpt =
        by_camera ? bdpt_with_direct_light_by_camera(scene) : bdpt_integrator(scene);
    const PointSet points = random_points(1, 4000);
    std::array<int, 7> paths{};
    double worst = 0;
    for (int i = 0; i < 4000; ++i) {
        const Sampler u = [&](Side side, int vertex) { return points(i, side, vertex); };
        PathSamples samples;
        bdpt(u, samples);
        for (const PathSample& path : samples) {
            const Path x = build_path(scene, u, path.s, path.t).value();
            const PathValue value = evaluate(scene, x);
            const double p_s = technique_pdf_area(x, value, path.s, 0, length(x) - 1);
            double w_s = mis_weight(scene, x, value, path.s);
            if (by_camera && is_direct(length(x)))
                w_s /= 1 - mis_weight(scene, x, value, length(x));
            worst = std::max(worst, length(w_s * value.f / p_s - path.value) / length(path.value));
            ++paths.at(path.s);
        }
    }
    CHECK(worst < 1e-6);
    CHECK(std::ranges::min(paths) > (scene.dome->material == nullptr ? 20 : 0));
}

TEST_CASE("Sobol points are uniform, and one vertex says nothing of another") {
    std::vector<double> observed(256), shared(256), expected(256, 200);
    for (int i = 0; i < 256 * 200; ++i) {
        static const auto bin = [](const PrimarySample<double>& u) {
            return int(4 * u.a) + 4 * int(4 * u.b);
        };
        const PointSet points = sobol_points(i, 8);
        ++observed[16 * bin(points(5, Side::camera, 2)) + bin(points(5, Side::light, 2))];
        ++shared[17 * bin(points(5, Side::camera, 2))];  // planted: both use the same point
    }
    CHECK(chi_square_p(observed, expected) > p_limit);
    CHECK(chi_square_p(shared, expected) < p_limit);
}

TEST_CASE("Each block of Sobol points puts one in every box, and each of its numbers is uniform") {
    std::vector<double> joint(256);
    for (Key key = 0; key < 5120; ++key) {
        const PointSet points = sobol_points(key, 1 << 20);
        std::array<std::bitset<64>, 3> filled;
        for (int i = 0; i < 64; ++i) {
            const PrimarySample<double> u = points(64 * 7 * std::int64_t(key) + i, Side::light, 0);
            filled[0].set(8 * int(8 * u.a) + int(8 * u.b));
            filled[1].set(int(64 * u.choice));
            filled[2].set(int(64 * u.roulette));
            if (i == 9)
                ++joint[int(4 * u.a) + 4 * int(4 * u.b) + 16 * int(4 * u.choice) +
                        64 * int(4 * u.roulette)];
        }
        if (!(filled[0] & filled[1] & filled[2]).all()) FAIL("a box is empty with key " << key);
    }
    CHECK(chi_square_p(joint, std::vector<double>(256, 20)) > p_limit);
}

}  // namespace
}  // namespace lw
