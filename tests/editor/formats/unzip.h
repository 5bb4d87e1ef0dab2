#pragma once

#include "core/model/io/project_files.h"

namespace dabble::test {

Files unzipped(const std::string& bytes);

} // namespace dabble::test
