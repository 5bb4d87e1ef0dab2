#pragma once

#include "core/api/calls.h"
#include "core/bundle/live_update.h"

#include <atomic>

namespace dabble {

/// A project that a host has loaded, which worlds on any thread follow.
struct LoadedBundle {
    std::mutex mutex; ///< For all the rest but `version`.
    Project project;
    std::atomic<std::uint64_t> version = 1; ///< Rises with each change of `project`.
    LiveUpdateReader link;
    std::string text; ///< What the host was last given.
};

HandleTable<LoadedBundle>& loadedBundles();

} // namespace dabble
