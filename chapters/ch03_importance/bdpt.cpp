#include "ch03_importance/bdpt.h"

#include <numeric>

#include "ch03_importance/path.h"

namespace lw {

// book:begin mis-weight
double mis_weight(const Scene& scene, const Path& x, const PathValue& value, int s) {
    const PerVertex<double> p = technique_densities(scene, x, value);  // p_0, ..., p_k
    return p[s] / std::reduce(p.begin(), p.end());
}
// book:end

Connection<> connect_long_path(const Scene& scene, const Subpath<>& light, Subpath<> eye) {
    if (light.count > 1) return {};
    eye.mis_earlier = 0;  // the terms for s > 1 leave the sums, so that the two weights add up to 1
    if (light.count == 1) eye.mis_last = 0;
    return connect(scene, light, eye);
}

Integrator bdpt_integrator(const Scene& scene) {
    return [&scene](const Sampler& u, PathSamples& samples) { trace_both_ways(scene, u, samples); };
}

}  // namespace lw
