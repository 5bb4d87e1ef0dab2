#pragma once

#include "editor/panels/inspector/value_editors.h"

#include <QWidget>

class QGridLayout;

namespace dabble {

/// Every parameter of one sound, in groups. Each editor's object name is `sound.` followed by the
/// property's path.
class SoundForm : public QWidget {
    Q_OBJECT

public:
    /// Applies a change to the sound in a draft. `path` is the property that it changes.
    using Access = std::function<void(Draft&, const std::string& path,
                                      const std::function<void(Sound&)>& change)>;

    SoundForm(Document& document, Access access);

    void showSound(const Sound& sound, bool isInstrument);

private:
    struct Row {
        std::string path;
        QList<QWidget*> widgets;
        QWidget* revert;
        ValueEditor editor;
        QWidget* heading;
    };

    void addGroup(const QString& title, std::initializer_list<const char*> paths);

    Document& m_document;
    Access m_access;
    QGridLayout* m_grid;
    std::vector<Row> m_rows;
};

} // namespace dabble
