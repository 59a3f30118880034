// A render as it is saved: an ordinary EXR picture that also holds what is needed to go on.
#pragma once

#include <set>

#include "common/image/exr.h"
#include "common/math/rng.h"
#include "common/program/accumulator.h"
#include "common/program/identity.h"

namespace lw {

/// The batches of one seed that a render holds.
struct Batches {
    double spp = 0;                       // of all the whole batches that are done
    std::int64_t count = 0;               // whole batches are numbered from 0 to count - 1,
    std::set<std::int64_t> missing = {};  // and these of them are not done
    double short_spp = 0;                 // of batch `count`, if it was cut short
};

struct Record {
    Identity identity;
    std::map<Key, Batches> seeds;
    Accumulator accumulator;
    Image short_batch = {};  // kept so that a longer render can put a whole batch in its place
    bool finished = false;
    double seconds = 0;  // that its batches took; the file keeps only the whole minutes
};

/// An EXR file gets the whole record, and the other formats its picture.
void write_output(Output& output, const Record& record, double exposure_stops);

/// Throws InputError if the file is damaged, or is not a saved render.
Record read_record(const std::filesystem::path& path);

/// What an EXR file is a render of, or nothing if it does not say.
Identity identity_in(const Notes& notes);

/// The lowest seed of a saved render, from its header alone.
Key first_seed_in(const std::filesystem::path& path, Key otherwise);

/// The limit on a saved render's paths, or any_length.
int max_length_in(const std::filesystem::path& path);

/// Counts a short batch as a whole one from now on.
void settle_short_batch(Record& record);

/// Samples that took under a minute can be made again.
bool is_cheap(double seconds);

/// Whether the file is a finished, cheap render of no more than `spp` samples a pixel.
bool is_expendable(const std::filesystem::path& path, double spp);

}  // namespace lw
