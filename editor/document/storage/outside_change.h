#pragma once

#include "editor/document/document.h"
#include "editor/document/storage/folder_state.h"
#include "editor/document/storage/merge.h"

namespace dabble {

/// What becomes of a file that was edited both here and outside.
enum class Resolution : std::uint8_t { KeepMine, TakeTheirs, Merge };

/// The changes made to a saved project's folder since the document last read or saved it. Valid
/// only until the document next changes.
class OutsideChange {
public:
    explicit OutsideChange(const Document& document);

    bool isEmpty() const { return m_isEmpty; }
    /// The files whose content has changed. A change of formatting alone does not count.
    std::vector<std::string> changed() const;
    /// The changed files that also have different, unsaved edits in the editor.
    const std::vector<std::string>& conflicts() const { return m_conflicts; }
    /// The conflicting values and the renames that merging `conflicts` would report.
    std::vector<Problem> mergeProblems() const;

    /// Brings the changes into the document as one undo step.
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
    FolderState m_ours; ///< The document's project, as if it were saved.
    bool m_isEmpty = false;
    Differences m_here;
    Differences m_there;
    std::vector<std::string> m_conflicts;
};

/// The unsaved assets whose save would overwrite a broken file, each with a free name to move to.
std::vector<std::pair<AssetId, std::string>> blockedAssets(const Document& document);

/// Gives the `blockedAssets` their free names, as one undo step. References to a new asset are
/// updated. Edits to an existing asset whose file has broken go into a copy.
void moveBlockedAssets(Document& document);

} // namespace dabble
