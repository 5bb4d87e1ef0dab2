#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace dabble {

/// The groups and rules of the active auto-layer, with the buttons that add, order and remove them.
class TileRuleList : public QWidget {
    Q_OBJECT

public:
    explicit TileRuleList(Document& document);

    void refresh();
    /// Null if a group is chosen, or nothing.
    const TileRule* chosenRule() const;
    TileRule* chosenRuleIn(Draft& draft) const;

signals:
    void chosen();

private:
    /// Null unless the layer's rules are there.
    const TileRuleSet* ruleSet() const;
    TileRuleSet* ruleSetIn(Draft& draft) const;
    void fill(const TileRuleSet& set, const Layer& layer);
    /// `change` gets the chosen group, and the chosen rule in that. Either may be the end.
    using Groups = std::vector<TileRuleGroup>;
    using Rules = std::vector<TileRule>;
    void edit(const QString& text,
              const std::function<void(TileRuleSet&, Groups::iterator, Rules::iterator)>& change);
    void addRule(bool asCopy);
    void shift(int by);
    void store(const QTreeWidgetItem& item);

    Document& m_document;
    QTreeWidget* m_tree;
    int m_id = -1; ///< Of the chosen rule or group.
    std::optional<std::tuple<TileRuleSet, AutoLayer, std::vector<std::string>>> m_shown;
};

} // namespace dabble
