#pragma once

#include "core/model/assets/project.h"
#include "core/model/schema/schema.h"

#include <QWidget>
#include <set>

class QLineEdit;
class QToolButton;

namespace dabble {

/// The bar that chooses which rows the inspector shows: by a search, by what is changed, by the
/// groups that are open, and by favourites. The last two are kept in the user's settings.
class RowFilter : public QWidget {
    Q_OBJECT

public:
    RowFilter();

    /// Finds the rows to show. A row that was changed stays until `isNewSelection`, even if it is
    /// changed back.
    void update(const Project& project, const std::vector<View>& subjects, bool isNewSelection);
    /// Differs whenever the rows do.
    std::string signature() const;
    void clear();

    bool isNarrowed() const { return !m_words.isEmpty() || m_changedOnly; }
    /// Whether the row at `path`, or any under it, passes.
    bool shows(const std::string& path) const { return !isNarrowed() || m_shown.contains(path); }
    /// Whether the text has all the words that are searched for.
    bool matches(const QString& text) const;

    /// A group's name is its record's path and its own English name. The items of a list share it.
    bool isOpen(const std::string& group, bool byDefault) const;
    void toggleGroup(const std::string& group);

    /// The paths of the favourite rows, with `*` for the item of a list.
    static QStringList favourites();
    static bool isFavourite(const std::string& path);
    void toggleFavourite(const std::string& path);
    /// Whether rows offer to become favourites.
    bool isChoosingFavourites() const;

signals:
    void changed();

private:
    struct Walk;
    /// Returns whether any row in `view` passes. `context` has the labels of what is around it.
    bool collect(const Walk& walk, const std::string& path, const View& view,
                 const QString& context);
    void toggleSetting(const char* key, const std::string& path);

    QLineEdit* m_search;
    QToolButton* m_changed;
    QToolButton* m_choose;
    QStringList m_words;
    bool m_changedOnly = false;
    std::set<std::string> m_shown;
};

} // namespace dabble
