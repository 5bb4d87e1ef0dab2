#pragma once

#include "editor/document/document.h"
#include "editor/document/edits/joint_edits.h"
#include "editor/tools/tool.h"

#include <QCoreApplication>

namespace dabble {

/// Makes a rope, a chain or a bridge with one drag, and is then put away.
class RopeTool {
    Q_DECLARE_TR_FUNCTIONS(dabble::RopeTool)

public:
    RopeTool(Document& document, ToolHost& host) : m_document(document), m_host(host) {}

    bool isChosen() const { return m_kind.has_value(); }
    void choose(RopeKind kind) { m_kind = kind; }
    /// What the user is to do with it.
    QString hint() const;

    /// The ends of the drag, while there is one.
    std::vector<Vec2> line() const {
        return m_from ? std::vector{m_from->place, m_to.place} : std::vector<Vec2>();
    }

    void press(const Pointer& pointer);
    void move(const Pointer& pointer);
    void release();
    /// Returns whether it was chosen.
    bool cancel();

private:
    RopeEnd endAt(const Pointer& pointer, bool isStart) const;
    /// Moves an end to the edge of its body, and that of a bridge to the corner of a bank near it.
    RopeEnd fitted(RopeEnd end, Vec2 other) const;

    Document& m_document;
    ToolHost& m_host;
    std::optional<RopeKind> m_kind;
    std::optional<RopeEnd> m_from;
    RopeEnd m_to;
};

} // namespace dabble
