// Finite differences, the frozen replay, and the Hessian mutation.
#include "ch07_h2mc/fast/renderers.h"
#include "tests/ch06_pssmlt/primary_features.h"

namespace lw {
namespace {

const Scene still = make_scene(gallery()), moving = make_scene(gallery(6, Finish::mixed, true));

TEST_CASE("Finite differences give the known gradient and Hessian, in lanes and out of them") {
    Rng rng(1);
    for (int d = 1; d <= most_coordinates; ++d) {
        Coordinates<> c(d);
        for (double& value : c) value = rng.normal();
        const auto ell = [&](const auto& x) {  // sin(0.7 + c.x), plus a square along the first axis
            auto sum = x[0] * 0 + 0.7;
            for (int i = 0; i < d; ++i) sum = sum + c[i] * x[i];
            return sin(sum) - 3 * x[0] * x[0];
        };
        for (const Derivatives& found :
             {differentiate<double>(d, 1e-5, Order::hessian, ell).value(),
              differentiate<Lanes>(d, 1e-5, Order::hessian, ell).value()}) {
            double g_error = 0, H_error = 0;
            for (int i = 0; i < d * d; ++i) {
                g_error = std::max(g_error, abs(found.g[i % d] - cos(0.7) * c[i % d]));
                H_error = std::max(
                    H_error, abs(found.H[i] + sin(0.7) * c[i / d] * c[i % d] + (i == 0 ? 6 : 0)));
            }
            CHECK(g_error < 1e-8);
            CHECK(H_error < 1e-3);
        }
    }
    int calls = 0;
    const auto counted = [&](const auto& x) { return ++calls, x[0] - 2 * x[2]; };
    CHECK_THAT(differentiate<double>(3, 1e-5, Order::gradient, counted).value().g[2],
               WithinAbs(-2, 1e-9));
    CHECK(calls == 7);
    CHECK(!differentiate<double>(2, 1e-5, Order::hessian, [](const auto& x) { return log(x[1]); }));
}

TEST_CASE("The frozen replay equals the true target at the centre, and has its slope") {
    const Scene& scene = GENERATE(false, true) ? moving : still;
    int states = 0, slopes = 0, same_slopes = 0;
    double worst = 0;
    for_states(primary_chains(scene, {}), 3000, [&](const PrimaryState& x, Rng& rng) {
        PrimaryState frozen;
        frozen.primary.s = x.primary.s;
        const auto intersect = by_recorded_plane<double>(
            scene, [&](int i) -> const Vertex<>& { return x.primary.subpaths[i].v; });
        worst = std::max(
            worst, weigh(scene, frozen, rebuild(scene, frozen.primary, x.primary.u, intersect))
                       ? abs(frozen.target / x.target - 1)
                       : 1);
        ++states;

        if (std::ranges::any_of(vertices(x.primary), [](const Vertex<>& v) {
                return v.material && (v.material->colour_map || v.material->emission_map ||
                                      v.material->roughness_map);
            }))
            return;  // textures are frozen
        const Chart chart = {{rng.below(length(x.primary) + 1), rng.uniform() < 0.5, 1}};
        PerVertex<PrimarySample<double>> u = x.primary.u;
        number(u, chart[0]) += 1e-8;
        const Proposal<PrimaryState> move = move_to(scene, x.primary, u);
        const std::optional<Derivatives> found =
            frozen_derivatives(scene, x.primary, chart, Order::gradient);
        if (!move || !found) return;
        const double slope = log(move->y.target / x.target) / 1e-8;
        ++slopes;
        same_slopes += abs(found->g[0] - slope) < 1e-3 * (1 + abs(slope)) ? 1 : 0;
    });
    CHECK(states > 2000);
    CHECK(worst < 1e-9);
    CHECK(slopes > 1000);
    CHECK(same_slopes > 0.99 * slopes);  // the stencil may straddle an edge of the target
}

TEST_CASE("The step's density has the same constant for every shape, and the draws follow it") {
    Rng rng(1);
    for (const double lambda : {-400.0, -3.0, 0.0, 50.0}) {
        const Shape shape{{1}, {lambda}, {2}};
        double area = 0, mean = 0, mean_square = 0;
        for (int i = -4000; i <= 4000; ++i) {
            const double delta = i * 1e-3,
                         q = std::exp(log_pdf_step(shape, 0.3, {delta})) * 1e-3 / sqrt(2 * pi);
            area += q;
            mean += q * delta;
            mean_square += q * square(delta);
        }
        CHECK_THAT(area, WithinAbs(1, 1e-6));
        Moments draws, squares;
        for (int i = 0; i < 100'000; ++i) {
            const double delta = draw_step(shape, 0.3, rng)[0];
            add(draws, delta);
            add(squares, square(delta));
        }
        CHECK(abs(z_score(draws, mean)) < z_limit);
        CHECK(abs(z_score(squares, mean_square)) < z_limit);
    }
}

TEST_CASE("Two mutations may each keep something with a state") {
    const PrimaryState x{};
    int computed = 0;
    for (int pass = 0; pass < 2; ++pass) {
        CHECK(x.cache.get<int>([&] { return ++computed; }) == 1);
        CHECK(x.cache.get<std::string>([&] { return std::to_string(++computed); }) == "2");
    }
}

/// Under a narrow prior the Hessian hardly matters, and under a wide one few moves are accepted.
const HessianSettings plain_wide{.least = 0.004, .most = 0.2}, wide = optimised(plain_wide);

double log_precisions(const Shape& shape, double sigma) {
    double sum = 0;
    for (std::size_t i = 0; i < shape.lambda.size(); ++i)
        sum += log(along_axis(shape.lambda[i], shape.gamma[i], sigma).precision);
    return sum;
}

std::vector<Feature<PrimaryState>> features_for(const Scene& scene,
                                                const HessianSettings& settings) {
    std::vector<Feature<PrimaryState>> features = primary_features();
    for (const int least_length : {1, 5}) {  // the short paths must not drown out the long ones
        features.push_back({"ln det", [&scene, settings, least_length](const PrimaryState& x) {
                                if (length(x.primary) < least_length) return 0.0;
                                return log_precisions(local_shape(scene, settings, x).shape,
                                                      wide.most);
                            }});
    }
    return features;
}

TEST_CASE("The Hessian mutation keeps detailed balance") {
    const bool moves = GENERATE(false, true), plain = GENERATE(false, true);
    const Scene& scene = moves ? moving : still;
    const HessianSettings& settings = plain ? plain_wide : wide;
    check_balanced(std::string(moves ? "moving scene" : "still scene") + (plain ? ", plain" : ""),
                   primary_chains(scene, {}), {{hessian_mutation(scene, settings, 1), 5}},
                   features_for(scene, settings), short_paths_first);
}

TEST_CASE("The lens step keeps detailed balance, but not without the anchors' Jacobian") {
    const Scene& scene = still;
    HessianSettings lens = wide;
    lens.is_lens = true;
    const Mutation<PrimaryState> step = hessian_mutation(scene, lens, 1);
    check_balanced("still scene", primary_chains(scene, {}), {{step, 3}}, features_for(scene, lens),
                   short_paths_first);

    const auto jacobian = [](const PrimaryState& x) {
        return log(numbers_per_anchor(x.primary, lens_anchors(x.primary)));
    };
    const auto forget = [&](const PrimaryState& x, Move<PrimaryState>& move) {
        move.log_ratio += jacobian(x) - jacobian(move.y);
    };
    check_unbalanced<PrimaryState>(primary_chains(scene, {}),
                                   {spoilt("lens step without its Jacobian", step, forget), 3},
                                   {{"ln J", jacobian}}, 0.05, short_paths_first);
}

TEST_CASE("After an anchored move, the path's numbers make that very path") {
    const Scene& scene = moving;
    const Chains<PrimaryState> chains = h2mc_chains(scene, {}, wide);
    int moves = 0, same = 0, held = 0;
    for_states(chains, 5000, [&](const PrimaryState& x, Rng& rng) {
        for (const char* name : {"hessian", "hessian-lens"}) {
            const Proposal<PrimaryState> move = named(chains.mutations, name).propose(x, rng);
            if (!move) continue;
            const auto fresh = move_to(scene, unbuilt_path(x.primary.s), move->y.primary.u);
            ++moves;
            same += fresh && abs(fresh->y.target / move->y.target - 1) < 1e-6 ? 1 : 0;
        }
        held += static_cast<int>(std::ranges::count(lens_anchors(x.primary), Anchor::point));
    });
    CHECK(held > 500);
    CHECK(same > 0.999 * moves);
}

TEST_CASE("It keeps detailed balance under a sky, and its Hessian is not lost in rounding there") {
    const Scene scene = make_scene(terrace());
    check_balanced("under a sky", primary_chains(scene, {}),
                   {{hessian_mutation(scene, plain_wide, 1), 5}}, features_for(scene, plain_wide),
                   short_paths_first);
    Model solid = terrace();  // a veil would refuse some moves at random
    for (Material& material : solid.materials) material.opacity_map = {};
    const Scene unveiled = make_scene(solid);
    Moments accepted;  // by a step so small that a true Hessian predicts it
    for_states(primary_chains(unveiled, {}), 4000, [&](const PrimaryState& x, Rng& rng) {
        if (x.primary.subpaths[0].v.triangle != the_sky) return;
        const HessianSettings small{.least = 1e-4, .most = 1e-4};
        add(accepted, acceptance(x, hessian_mutation(unveiled, small, 1).propose(x, rng)));
    });
    CHECK(accepted.mean > 0.99);
}

TEST_CASE("It keeps detailed balance among nearly specular things, where no bounce can steer") {
    Model model = gallery(6, Finish::rough, true);
    for (Material& m : model.materials) {
        if (m.kind == Kind::diffuse && m.emission == Rgb(0)) m.kind = Kind::metal;
        if (m.kind != Kind::diffuse) m.alpha = 0.08;
    }
    const Scene scene = make_scene(model);
    int states = 0, roaming = 0;
    for_states(reweighted(primary_chains(scene, {}), short_paths_first), 2000,
               [&](const PrimaryState& x, Rng&) {
                   ++states;
                   roaming += std::ranges::count(local_shape(scene, wide, x).chart,
                                                 Coordinate{length(x.primary) - 2, false, 8}) > 0
                                  ? 1
                                  : 0;
               });
    CHECK(roaming > states / 10);
    check_balanced("nearly specular scene", primary_chains(scene, {}),
                   {{hessian_mutation(scene, wide, 1), 5}}, features_for(scene, wide),
                   short_paths_first);
}

TEST_CASE("A dropped determinant, and a way back under the forward Gaussian, are caught") {
    const Scene& scene = still;
    const bool determinant = GENERATE(true, false);
    const auto broken = [&](const PrimaryState& x, Rng& rng) {
        HessianStep step;
        Proposal<PrimaryState> move = hessian_step(scene, wide, x, rng, step);
        if (!move) return move;
        const Shape &here = local_shape(scene, wide, x).shape,
                    &there = local_shape(scene, wide, move->y).shape;
        move->log_ratio +=
            determinant ? (log_precisions(here, step.sigma) - log_precisions(there, step.sigma)) / 2
                        : log_pdf_step(here, step.sigma, step.delta, -1) -
                              log_pdf_step(there, step.sigma, step.delta, -1);
        return move;
    };
    check_unbalanced<PrimaryState>(primary_chains(scene, {}),
                                   {{determinant ? "hessian mutation without its determinant"
                                                 : "hessian mutation, back by the forward Gaussian",
                                     1, broken},
                                    4},
                                   features_for(scene, wide), 0.07, short_paths_first);
}

}  // namespace
}  // namespace lw
