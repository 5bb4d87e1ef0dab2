#pragma once

#include "editor/panels/inspector/value_editors.h"
#include "editor/panels/timeline/timeline_session.h"

#include <QScrollArea>

class QFormLayout;

namespace dabble {

/// Edits the marked (selected) steps, events or keys, or the sequence itself if nothing is marked.
/// Each editor's object name is its property's key.
class MarkForm : public QScrollArea {
    Q_OBJECT

public:
    explicit MarkForm(TimelineSession& session);

    QSize sizeHint() const override;

private:
    /// The timeline row being edited: the last row with a marked item. None if nothing is marked.
    std::optional<int> row() const;
    void forEachRecord(Sequence& sequence, const std::function<void(const Slot&)>& visit) const;
    std::vector<const char*> shownKeys() const;
    void refresh();
    void addProperty(const Type& record, const char* key);
    void addTime(const Type& record);
    void addTarget(const Property& property);
    void addKeyValue(const View& leaf);
    void addRow(const QString& label, const Property& property, const QString& name,
                QWidget* editor);

    TimelineSession& m_session;
    QFormLayout* m_form = nullptr;
    std::string m_layout; ///< A signature of the rows, which are rebuilt when it changes.
    std::vector<std::function<void(Sequence&)>> m_refreshers;
};

} // namespace dabble
