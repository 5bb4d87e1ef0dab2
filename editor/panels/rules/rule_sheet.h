#pragma once

#include "core/model/schema/schema.h"
#include "editor/document/document.h"
#include "editor/document/edits/rule_edits.h"

#include <QWidget>

class QLabel;

namespace dabble {

class PropertyForm;
class SentenceView;

/// The selection's rules as sentences. Under the one with the open part stands that part's form. It
/// must be built anew when the open part, or the shape of the rules, changes.
class RuleSheet : public QWidget {
    Q_OBJECT

public:
    /// `entity` is the first selected.
    RuleSheet(Document& document, const Entity& entity);

    void refresh(const std::vector<View>& subjects);
    /// Lights the lamps. `owner` names the entity as `LevelState::log` does.
    void showLog(const LevelState& level, const std::string& owner);

    /// Asks what sets a new rule off, and adds that rule.
    static void askForRule(Document& document, QWidget& parent, QPoint point);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeCard(const View& part, const std::string& path);
    void open(const std::string& path);
    /// Asks for an action of the list, or for a condition of what holds the list.
    void askForPart(const std::string& list, QPoint point);
    void shift(const std::string& path, int way);
    void copy(const std::string& path) const;
    void paste();
    void remove(const std::string& path);
    void showMenu(const std::string& path, QPoint point);

    bool handleMouse(SentenceView& view, const QMouseEvent& event);
    /// Marks where the dragged part would go, and returns that.
    std::optional<RuleSpot> aimDrop(QPoint point);
    /// Returns what the key does, if anything.
    std::function<void()> commandFor(SentenceView& view, const QKeyEvent& key);

    const Entity& entity() const;

    Document& m_document;
    std::vector<SentenceView*> m_views; ///< By rule.
    PropertyForm* m_form = nullptr;
    QLabel* m_news = nullptr; ///< What has become of the open rule.
    std::size_t m_openRule = 0;
    std::string m_pressed; ///< The part, or the list, under the button that is down.
    QPoint m_pressedAt;
    bool m_isDragging = false;
};

} // namespace dabble
