#pragma once

#include "core/model/schema/schema.h"
#include "editor/document/document.h"

#include <QWidget>
#include <set>

class QLabel;
class QLineEdit;
class QMenu;
class QScrollArea;
class QToolButton;
class QVBoxLayout;

namespace dabble {

class Playback;
class PropertyForm;

/// Edits the properties of the selection. The rows come from the schema, so the inspector knows no
/// component by name.
class Inspector : public QWidget {
    Q_OBJECT

public:
    Inspector(Document& document, Playback& playback);

    QSize sizeHint() const override;

private:
    void refresh();
    void rebuild(const std::vector<View>& subjects);
    void showHeading();
    void rename();
    void addComponentSection(QVBoxLayout& layout, const std::vector<View>& subjects,
                             const Property& component, std::optional<std::size_t> item);
    void addAssetSection(QVBoxLayout& layout, const View& asset);
    void scrollToSection(const std::string& key);
    void fillAddMenu(QMenu& menu);

    Document& m_document;
    Playback& m_playback;
    QLabel* m_icon;
    QLineEdit* m_name;
    QToolButton* m_add;
    QScrollArea* m_scroll;
    std::vector<PropertyForm*> m_forms;
    std::string m_layout; ///< A signature of the rows, which are rebuilt when it changes.
    Selection m_shown;
    std::set<std::string> m_folded;
};

} // namespace dabble
