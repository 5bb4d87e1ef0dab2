#pragma once

#include "core/model/assets/sound.h"
#include "core/model/io/json_writer.h"

#include <nlohmann/json_fwd.hpp>

namespace dabble {

/// The samples as 16-bit little-endian bytes.
std::string packSamples(const Recording& recording);

/// The bytes of `packSamples`, as lines of base64.
JsonEntries sampleEntries(const Recording& recording);

/// Reads the samples from `packed`, or from the base64 `lines` if it is null. Throws `Error`.
void readSamples(const nlohmann::json& lines, const std::string* packed, Recording& recording);

} // namespace dabble
