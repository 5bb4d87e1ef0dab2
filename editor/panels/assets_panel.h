#pragma once

#include "editor/document/document.h"

#include <QTreeWidget>

class QLabel;

namespace dabble {

/// The MIME type of a dragged asset. The data is the kind's number, a newline and the name.
inline constexpr const char* assetMimeType = "application/x-dabble-asset";

QMimeData* mimeDataFor(const AssetId& asset);
std::optional<AssetId> assetIn(const QMimeData& data);

/// The project's settings and assets. A click selects one, or opens it if it is a level.
class AssetsPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit AssetsPanel(Document& document);

    QSize sizeHint() const override { return {200, 260}; }

protected:
    QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void refresh();
    template <class T> void showGroup(Refers kind, const Assets<T>& now, const Assets<T>& before);
    void showSelection();
    std::optional<AssetId> currentAsset() const;
    void addAssetAction(const QString& icon, const QString& text, const QKeySequence& key,
                        void (*change)(Draft&, const AssetId&));

    Document& m_document;
    QLabel* m_hint = nullptr;
    Project m_shown;
    std::map<Refers, QTreeWidgetItem*> m_groups;
    bool m_syncing = false;
};

} // namespace dabble
