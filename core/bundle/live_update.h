#pragma once

#include "core/model/io/project_files.h"

#include <functional>

namespace dabble {

// The live link's messages, which carry edits from the editor to a running game. The manual's page
// on formats describes them.

/// Where a project's editor listens on the loopback address, and what a game must ask it for. Both
/// come from the project's id, so neither side has anything to set up.
struct LinkAddress {
    int port = 0;
    std::string key;

    bool operator==(const LinkAddress&) const = default;
};

LinkAddress linkAddressOf(const Settings& settings);

/// The message that turns `before` into `now`. With no `before`, it replaces any project. Empty if
/// the two are equal.
std::string writeLiveUpdate(const Project& now, const Project* before);

/// Applies writes and removals of files. Throws `Error`, and then `project` is as it was.
void applyFileChanges(Project& project, const FileChanges& changes);

/// Gathers the bytes of one connection into messages.
class LiveUpdateReader {
public:
    /// Applies each message that `bytes` complete, all of it or none of it, and calls `applied`
    /// after each. After an `Error` the reader ignores the rest of the connection, since later
    /// messages build on the one refused.
    void receive(std::string_view bytes, Project& project,
                 const std::function<void()>& applied = {});

private:
    std::string m_pending;
    bool m_failed = false;
};

} // namespace dabble
