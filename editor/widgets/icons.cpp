#include "editor/widgets/style.h"

#include <QFile>
#include <QHash>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace dabble {

namespace {

/// Recolours an SVG icon for the current theme. The files use the dark theme's colours.
class ThemedIcon : public QIconEngine {
public:
    explicit ThemedIcon(const QString& file) : m_on(file), m_off(file) {}

    QIconEngine* clone() const override { return new ThemedIcon(*this); }

    void addFile(const QString& file, const QSize& /*size*/, QIcon::Mode /*mode*/,
                 QIcon::State state) override {
        (state == QIcon::On ? m_on : m_off) = file;
    }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            area, pixmap(area.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QString& path = state == QIcon::On ? m_on : m_off;
        const int side = std::min(size.width(), size.height());
        const qreal opacity = mode == QIcon::Disabled ? 0.32 : 1;
        const QString key =
            QString("%1 %2 %3 %4").arg(path, themeColors::text.name()).arg(side).arg(opacity);
        QPixmap picture;
        if (QPixmapCache::find(key, &picture))
            return picture;
        QFile file(path);
        if (side <= 0 || !file.open(QIODevice::ReadOnly))
            return {};
        picture = QPixmap(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(toCurrentTheme(QString::fromUtf8(file.readAll())).toUtf8()).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        painter.fillRect(picture.rect(), QColor(0, 0, 0, qRound(255 * opacity)));
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_on;
    QString m_off;
};

} // namespace

QIcon iconNamed(const QString& name) {
    static QHash<QString, QIcon> known;
    QIcon& icon = known[name];
    if (const QString file = ":/icons/" + name + ".svg"; icon.isNull() && QFile::exists(file))
        icon = QIcon(new ThemedIcon(file));
    return icon;
}

} // namespace dabble
