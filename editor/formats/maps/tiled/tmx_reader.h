#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace dabble {

/// A map, tileset or template in Tiled's XML, arranged as its JSON is, with attributes left as
/// text. Throws `Error`, with no file named.
nlohmann::json readTmx(const std::string& bytes);

} // namespace dabble
