#pragma once

#include "core/model/assets/project.h"

namespace dabble {

/// A level, `main`, of columns of ten crates on a floor.
Project stacksOfTen(int stacks);

/// How far the top of a stack strays when its world is rebuilt, against one that never is.
void benchStack();

} // namespace dabble
