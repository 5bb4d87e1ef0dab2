#pragma once

// Flowing liquid as numbers that a saved game can keep.

#include "core/sim/liquids/flow/flow_field.h"

namespace dabble {

/// Where one liquid is, in four whole numbers for each run of equal columns: the first column, how
/// many there are, and their bottom and top in 64ths of a cell.
std::vector<double> columnsOf(const FlowState& flow, std::uint32_t liquid);

/// Adds liquid where `columnsOf` found it. The numbers may be damaged.
void fillColumns(FlowField& field, std::uint32_t liquid, std::span<const double> columns);

} // namespace dabble
