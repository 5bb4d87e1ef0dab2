#pragma once

// Which sections and rows the selected objects have in common.

#include "core/model/assets/project.h"
#include "core/model/schema/schema.h"

#include <functional>

namespace dabble {

bool isComponent(const Property& property);

/// A signature of a record's rows: which properties are shown, and the lengths of their lists.
std::string shapeOf(const View& view);

/// True if the component at `path` has the same rows in all subjects, so that one form can edit it.
bool allHave(const std::vector<View>& subjects, const std::string& path);
bool allHaveVariables(const Project& project, const std::vector<View>& subjects);

/// Visits each component that all subjects have. A list is visited once for each item.
void forEachSection(
    const std::vector<View>& subjects,
    const std::function<void(const Property&, std::optional<std::size_t> item)>& visit);

} // namespace dabble
