// A named way to propose moves, and a mixture of such ways.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ch04_metropolis/metropolis.h"

namespace lw {

// book:begin mutation
template <class State>
struct Mutation {
    std::string name;
    double weight;  // how often it is picked; the same in every state, so that it cancels in R
    std::function<Proposal<State>(const State&, Rng&)> propose;
};

/// `return refuse("why")` offers nothing, and has the reason counted in the report.
inline thread_local const char* refusal = nullptr;
inline std::nullopt_t refuse(const char* reason) {
    refusal = reason;
    return std::nullopt;
}
inline constexpr const char* does_not_apply = "does not apply";
// book:end

/// The weight that a list such as "lens=3,caustic" gives each name. Throws UsageError.
std::vector<double> parse_weights(const std::string& list, const std::vector<std::string>& names);

/// The mutations that the list picks, or those with a weight of their own if it is empty. Their
/// weights are made to sum to 1.
template <class State>
std::vector<Mutation<State>> mixture(std::vector<Mutation<State>> all, const std::string& list) {
    if (!list.empty()) {
        std::vector<std::string> names;
        names.reserve(all.size());
        for (const Mutation<State>& mutation : all) names.push_back(mutation.name);
        const std::vector<double> weights = parse_weights(list, names);
        for (std::size_t i = 0; i < all.size(); ++i) all[i].weight = weights[i];
    }
    std::erase_if(all, [](const Mutation<State>& mutation) { return mutation.weight == 0; });
    double sum = 0;
    for (const Mutation<State>& mutation : all) sum += mutation.weight;
    for (Mutation<State>& mutation : all) mutation.weight /= sum;
    return all;
}

template <class State>
std::size_t pick_mutation(const std::vector<Mutation<State>>& mutations, Rng& rng) {
    std::size_t i = 0;
    for (double u = rng.uniform(); i + 1 < mutations.size() && u >= mutations[i].weight; ++i)
        u -= mutations[i].weight;
    return i;
}

}  // namespace lw
