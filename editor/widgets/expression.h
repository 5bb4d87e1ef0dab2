#pragma once

#include <QString>
#include <optional>

namespace dabble {

/// The value of arithmetic such as `(1 + 2) * pi / 4`. A comma is a decimal point, as a dot is.
std::optional<double> evaluate(const QString& text);

} // namespace dabble
