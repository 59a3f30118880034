#include "common/scene/lamp_choice.h"

#include <numeric>

#include "common/scene/camera.h"
#include "common/scene/lamps.h"
#include "common/scene/material_sampling.h"

namespace lw {
namespace {

/// A group is the triangles of one material, the sky, or one sun. Within it, power decides.
struct Candidate {
    int group;
    double power;  // area times luminance
};

double area_of(const Triangle& triangle) { return length(Facet(triangle).n) / 2; }

/// A texture is judged at a few points, which may miss a bright spot. So no part counts as black.
double mean_luminance(const Scene& scene, int triangle, double& brightest) {
    const Material& m = scene.materials[scene.triangles[triangle].material];
    const int side = m.emission_map ? 4 : 1;
    double sum = 0;
    for (int i = 0; i < side * side; ++i) {
        const auto [row, column] = std::div(i, side);
        const Vec2 weights = sample_triangle((row + 0.5) / side, (column + 0.5) / side);
        const Rgb radiance =
            m.emission_map ? textured_look(scene, triangle, weights).emission : m.emission;
        sum += luminance(radiance);
        brightest = std::max(brightest, largest(radiance));
    }
    return std::max(sum / (side * side), 0.01 * luminance(m.emission));
}

/// Fills in the lamps' triangles and `brightest`.
std::vector<Candidate> find_candidates(Scene& scene) {
    std::vector<Candidate> all;
    double brightest = 0;
    for (int i = 0; i < std::ssize(scene.triangles); ++i) {
        const Triangle& triangle = scene.triangles[i];
        if (scene.materials[triangle.material].emission == Rgb(0)) continue;
        scene.lamps.triangles.push_back(i);
        all.push_back({triangle.material, area_of(triangle) * mean_luminance(scene, i, brightest)});
    }
    for (int part = 0; part < sky_parts(scene); ++part) {  // by what falls on the stage
        const double strength = sky_strength(scene, part);
        all.push_back({static_cast<int>(scene.materials.size()) + part,
                       strength * square(scene.dome->stage)});
        brightest = std::max(brightest, strength);
    }
    if (brightest > 0) scene.lamps.brightest = brightest;
    return all;
}

/// The values over their sum, or zeros.
std::vector<double> shares(std::vector<double> values) {
    const double sum = std::reduce(values.begin(), values.end());
    for (double& value : values) value = sum > 0 ? value / sum : 0;
    return values;
}

void set_chances(Scene& scene, const std::vector<Candidate>& all, const std::vector<double>& power,
                 const std::vector<double>& group_chance) {
    Lamps& lamps = scene.lamps;
    lamps.cdf = {0};
    lamps.pdf_area.resize(scene.triangles.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        const auto [group, own] = all[i];
        const double chance = own > 0 ? group_chance[group] * own / power[group] : 0;
        lamps.cdf.push_back(lamps.cdf.back() + chance);
        if (i >= lamps.triangles.size()) continue;
        const int triangle = lamps.triangles[i];
        lamps.pdf_area[triangle] = chance / area_of(scene.triangles[triangle]);
    }
}

/// As `visible`, but glass is no obstacle: a lamp behind it still matters.
bool shines_on(const Scene& scene, const Vertex<>& lamp, const Vertex<>& v) {
    std::optional<Vertex<>> from = v;
    for (int panes = 0; panes < 8; ++panes) {
        if (visible(scene, *from, lamp)) return true;
        from = trace(scene, *from, unit(lamp.p - from->p));
        if (!from || !transmits(*from)) break;
    }
    return false;
}

/// Each group's share of the light that one camera path gathers in its first few bounces.
std::vector<double> gather(const Scene& scene, const std::vector<Candidate>& all,
                           std::size_t groups, Rng& rng) {
    constexpr int bounces = 5, lamps_each = 6;
    std::vector<double> light(groups);
    std::optional<Vertex<>> v = camera_vertex(scene.camera, rng.uniform());
    const Vec2 point{rng.uniform(), rng.uniform()};
    std::optional<Vec3> w = camera_direction(scene.camera, point.x, point.y);
    Rgb throughput(1);
    for (int k = 0; k < bounces; ++k) {
        v = trace(scene, *v, *w);
        if (!v) break;
        const Vec3 to_eye = -*w;
        for (int i = 0; i < lamps_each && !is_specular(*v); ++i) {
            const PrimarySample<double> u = random_numbers(rng);
            const Vertex<> lamp = sample_lamp(scene, u, v->time);
            const auto [to_light, G] = edge_between(*v, lamp);
            const double gift =
                luminance(throughput * scatter(*v, to_light, to_eye).f * emitted(lamp, -to_light)) *
                G / lamp_pdf_area(scene, lamp);
            if (gift > 0 && gift < HUGE_VAL && shines_on(scene, lamp, *v))
                light[all[pick_lamp(scene.lamps, u.choice)].group] += gift;
        }
        w = sample_direction(*v, to_eye, random_numbers(rng));
        if (!w) break;
        const Scatter<> bsdf = scatter(*v, *w, to_eye);
        if (!(bsdf.pdf_psa_to_light > 0)) break;
        throughput *= bsdf.f / bsdf.pdf_psa_to_light;
    }
    return shares(light);
}

}  // namespace

Lamps choose_lamps(Scene scene) {
    const std::vector<Candidate> all = find_candidates(scene);
    const std::size_t groups = scene.materials.size() + sky_parts(scene);
    std::vector<double> power(groups);
    for (const Candidate& candidate : all) power[candidate.group] += candidate.power;

    // Before anything is known, half the chance follows power and half is dealt out evenly.
    const auto lit = static_cast<double>(groups - std::ranges::count(power, 0.0));
    std::vector<double> chance = shares(power);
    for (double& own : chance) own = own > 0 ? (own + 1 / lit) / 2 : 0;
    set_chances(scene, all, power, chance);
    if (lit < 2) return std::move(scene.lamps);

    // Short camera paths then vote. They miss light that is hard to find, so the first guess keeps
    // a quarter of the say, and more if few of them find any.
    constexpr int voters = 768;
    constexpr double guess_votes = 16;
    Rng rng(0);
    std::vector<double> votes(groups);
    for (int i = 0; i < voters; ++i)
        std::ranges::transform(votes, gather(scene, all, groups, rng), votes.begin(), std::plus());
    const double cast = std::reduce(votes.begin(), votes.end());
    for (std::size_t g = 0; g < groups; ++g)
        chance[g] = votes[g] + chance[g] * (guess_votes + cast / 3);
    set_chances(scene, all, power, shares(chance));
    return std::move(scene.lamps);
}

}  // namespace lw
