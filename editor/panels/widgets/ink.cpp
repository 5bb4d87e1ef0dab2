#include "editor/panels/widgets/ink.h"

#include <QList>
#include <QObject>
#include <array>

namespace dabble {

namespace {

struct InkPair {
    QColor* now;
    QColor dark;
    QColor light;
};

/// All these colours differ, so a colour value identifies its entry.
constexpr std::array<InkPair, 16> inkPairs = {{
    {&ink::well, bright::well, {0xfd, 0xfd, 0xfe}},
    {&ink::panel, bright::panel, {0xee, 0xf1, 0xf4}},
    {&ink::raised, bright::raised, {0xde, 0xe3, 0xe9}},
    {&ink::line, bright::line, {0xc0, 0xc8, 0xd2}},
    {&ink::faint, bright::faint, {0x55, 0x61, 0x6f}},
    {&ink::text, bright::text, {0x20, 0x29, 0x33}},
    {&ink::accent, bright::accent, {0x08, 0x6c, 0xa8}},
    {&ink::selected, bright::selected, {0xb2, 0xd8, 0xf0}},
    {&ink::warm, bright::warm, {0x9e, 0x5c, 0x00}},
    {&ink::solid, bright::solid, {0x17, 0x79, 0x33}},
    {&ink::danger, bright::danger, {0xc2, 0x2b, 0x2b}},
    {&ink::violet, bright::violet, {0x77, 0x42, 0xc8}},
    {&ink::instance, bright::instance, {0x0d, 0x5c, 0x8c}},
    {&ink::past, bright::past, {0x94, 0x62, 0x00}},
    {&ink::future, bright::future, {0x0a, 0x70, 0x8a}},
    {&ink::pinned, bright::pinned, {0xb8, 0x22, 0x8a}},
}};

/// Holds a theme-change callback. As a child of `owner`, the listener is destroyed with it.
class ThemeListener : public QObject {
public:
    ThemeListener(QObject* owner, std::function<void()> reaction)
        : QObject(owner), react(std::move(reaction)) {
        all() += this;
    }
    ~ThemeListener() override { all().removeOne(this); }
    Q_DISABLE_COPY_MOVE(ThemeListener)

    static QList<ThemeListener*>& all() {
        static QList<ThemeListener*> listeners;
        return listeners;
    }

    std::function<void()> react;
};

} // namespace

Theme currentTheme() {
    return ink::panel == bright::panel ? Theme::Dark : Theme::Light;
}

void setInks(Theme theme) {
    for (const InkPair& pair : inkPairs)
        *pair.now = theme == Theme::Dark ? pair.dark : pair.light;
}

QColor reinked(const QColor& color) {
    for (const InkPair& pair : inkPairs)
        if (color.rgb() == pair.dark.rgb() || color.rgb() == pair.light.rgb())
            return {pair.now->red(), pair.now->green(), pair.now->blue(), color.alpha()};
    return color;
}

QString reinked(QString text) {
    for (const InkPair& pair : inkPairs)
        text.replace((*pair.now == pair.dark ? pair.light : pair.dark).name(), pair.now->name());
    return text;
}

void onThemeChange(QObject* owner, std::function<void()> react) {
    new ThemeListener(owner, std::move(react));
}

void announceTheme() {
    for (ThemeListener* listener : QList(ThemeListener::all()))
        if (ThemeListener::all().contains(listener))
            listener->react();
}

} // namespace dabble
