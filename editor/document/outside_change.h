#pragma once

#include "editor/document/document.h"
#include "editor/document/folder_state.h"
#include "editor/document/merge.h"

namespace dabble {

/// What becomes of a file that was edited both here and outside.
enum class Resolution : std::uint8_t { KeepMine, TakeTheirs, Merge };

/// How a saved project's folder now differs from what the document last knew of it. It holds only
/// until the document next changes.
class OutsideChange {
public:
    explicit OutsideChange(const Document& document);

    bool isEmpty() const { return m_isEmpty; }
    /// The files that say something else now. One that is only laid out anew does not.
    std::vector<std::string> changed() const;
    /// Those of them that have other, unsaved edits here.
    const std::vector<std::string>& conflicts() const { return m_conflicts; }
    /// Where merging the conflicts has to choose, or renames.
    std::vector<Problem> mergeProblems() const;

    /// As one undo step.
    void apply(Document& document, Resolution resolution) const;

private:
    /// A file as a save would write it; empty where there is none.
    struct Texts {
        std::string before;
        std::string after;
    };
    using Differences = std::map<std::string, Texts>;

    static Differences differences(const Project& before, const Project& after);
    MergeResult merged(const std::string& path) const;

    FolderState m_theirs;
    FolderState m_ours; ///< As if it were saved.
    bool m_isEmpty = false;
    Differences m_here;
    Differences m_there;
    std::vector<std::string> m_conflicts;
};

/// The unsaved assets that a broken file is in the way of, each with a name that is free.
std::vector<std::pair<AssetId, std::string>> blockedAssets(const Document& document);

/// Gives them those names, as one undo step. What refers to a new asset follows it. An edit of an
/// asset whose file has broken since goes to a copy.
void moveBlockedAssets(Document& document);

} // namespace dabble
