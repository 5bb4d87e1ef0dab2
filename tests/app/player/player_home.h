#pragma once

#include "tests/app/scratch.h"

namespace dabble::test {

/// A scratch folder in which the desktop player also keeps, and looks for, the user's files.
class PlayerHome : public Scratch {
public:
    PlayerHome() {
        qputenv("XDG_DATA_HOME", path("data").toUtf8());
        qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
    }
};

} // namespace dabble::test
