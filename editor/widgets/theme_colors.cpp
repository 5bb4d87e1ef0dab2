#include "editor/widgets/theme_colors.h"

#include <QList>
#include <QObject>
#include <array>

namespace dabble {

namespace {

struct ThemedColor {
    QColor* now;
    QColor dark;
    QColor light;
};

/// All these colours differ, so a colour value identifies its entry.
constexpr std::array<ThemedColor, 16> themedColorTable = {{
    {&themeColors::well, darkColors::well, {0xfd, 0xfd, 0xfe}},
    {&themeColors::panel, darkColors::panel, {0xee, 0xf1, 0xf4}},
    {&themeColors::raised, darkColors::raised, {0xde, 0xe3, 0xe9}},
    {&themeColors::line, darkColors::line, {0xc0, 0xc8, 0xd2}},
    {&themeColors::faint, darkColors::faint, {0x55, 0x61, 0x6f}},
    {&themeColors::text, darkColors::text, {0x20, 0x29, 0x33}},
    {&themeColors::accent, darkColors::accent, {0x08, 0x6c, 0xa8}},
    {&themeColors::selected, darkColors::selected, {0xb2, 0xd8, 0xf0}},
    {&themeColors::warm, darkColors::warm, {0x9e, 0x5c, 0x00}},
    {&themeColors::solid, darkColors::solid, {0x17, 0x79, 0x33}},
    {&themeColors::danger, darkColors::danger, {0xc2, 0x2b, 0x2b}},
    {&themeColors::violet, darkColors::violet, {0x77, 0x42, 0xc8}},
    {&themeColors::instance, darkColors::instance, {0x0d, 0x5c, 0x8c}},
    {&themeColors::past, darkColors::past, {0x94, 0x62, 0x00}},
    {&themeColors::future, darkColors::future, {0x0a, 0x70, 0x8a}},
    {&themeColors::pinned, darkColors::pinned, {0xb8, 0x22, 0x8a}},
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
    return themeColors::panel == darkColors::panel ? Theme::Dark : Theme::Light;
}

void setThemeColors(Theme theme) {
    for (const ThemedColor& pair : themedColorTable)
        *pair.now = theme == Theme::Dark ? pair.dark : pair.light;
}

QColor toCurrentTheme(const QColor& color) {
    for (const ThemedColor& pair : themedColorTable)
        if (color.rgb() == pair.dark.rgb() || color.rgb() == pair.light.rgb())
            return {pair.now->red(), pair.now->green(), pair.now->blue(), color.alpha()};
    return color;
}

QString toCurrentTheme(QString text) {
    for (const ThemedColor& pair : themedColorTable)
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
