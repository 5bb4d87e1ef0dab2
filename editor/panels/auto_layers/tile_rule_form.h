#pragma once

#include "editor/document/document.h"

#include <QWidget>

namespace dabble {

struct Property;

/// A row for each of a rule's numbers and switches, made from the schema.
class TileRuleForm : public QWidget {
    Q_OBJECT

public:
    /// `find` gives the rule to change, or null.
    TileRuleForm(Document& document, std::function<TileRule*(Draft&)> find);

    void showRule(const TileRule& rule);

private:
    QWidget* makeEditor(const Property& property);
    /// `axis` is the part of a pair that it edits, or null for a plain number.
    QWidget* makeNumber(const Property& property, double Vec2::* axis);

    Document& m_document;
    std::function<TileRule*(Draft&)> m_find;
    std::vector<std::function<void(const TileRule&)>> m_refreshers;
};

} // namespace dabble
