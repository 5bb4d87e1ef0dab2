#pragma once

#include "core/model/json_writer.h"
#include "core/model/sound.h"

#include <nlohmann/json_fwd.hpp>

namespace dabble {

/// Two bytes a sample, the low one first.
std::string packSamples(const Recording& recording);

/// The same bytes, as lines of base64.
JsonEntries sampleEntries(const Recording& recording);

/// From `packed` if there is one, and otherwise from `lines`. Throws `Error`.
void readSamples(const nlohmann::json& lines, const std::string* packed, Recording& recording);

} // namespace dabble
