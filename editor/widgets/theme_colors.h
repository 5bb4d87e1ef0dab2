#pragma once

#include <QColor>
#include <functional>

class QObject;

namespace dabble {

enum class Theme : std::uint8_t { Dark, Light };

/// The dark theme's colours. Overlays on the game use these in either theme, since the game's
/// picture does not follow the theme.
namespace darkColors {
inline constexpr QColor well(0x17, 0x1b, 0x20);
inline constexpr QColor panel(0x23, 0x28, 0x2f);
inline constexpr QColor raised(0x2f, 0x36, 0x3f);
inline constexpr QColor line(0x3d, 0x46, 0x52);
inline constexpr QColor faint(0x96, 0xa2, 0xb0);
inline constexpr QColor text(0xd5, 0xdd, 0xe5);
inline constexpr QColor accent(0x4c, 0xb8, 0xe8);
inline constexpr QColor selected(0x27, 0x5d, 0x7c);
inline constexpr QColor warm(0xf5, 0xc8, 0x4c);
inline constexpr QColor solid(0x7d, 0xf0, 0x8a);
inline constexpr QColor danger(0xf0, 0x6a, 0x6a);
inline constexpr QColor violet(0xc9, 0xa2, 0xff);
inline constexpr QColor instance(0xa5, 0xdc, 0xf4);
inline constexpr QColor past(0xff, 0xd9, 0x73);
inline constexpr QColor future(0xc4, 0xf4, 0xff);
inline constexpr QColor pinned(0xff, 0x7a, 0xd9);
} // namespace darkColors

/// The current theme's colours. Read them when you paint. Copies in a widget's palette or style
/// sheet, a tree's rows or a plot are replaced when the theme changes.
namespace themeColors {
inline QColor well = darkColors::well;
inline QColor panel = darkColors::panel;
inline QColor raised = darkColors::raised;
inline QColor line = darkColors::line;
inline QColor faint = darkColors::faint;
inline QColor text = darkColors::text;
inline QColor accent = darkColors::accent;
inline QColor selected = darkColors::selected;
inline QColor warm = darkColors::warm;
inline QColor solid = darkColors::solid;
inline QColor danger = darkColors::danger;
inline QColor violet = darkColors::violet;
inline QColor instance = darkColors::instance; ///< Marks prefab instances.
inline QColor past = darkColors::past;
inline QColor future = darkColors::future;
inline QColor pinned = darkColors::pinned;
} // namespace themeColors

Theme currentTheme();
/// Only sets the theme colour variables above; `applyTheme` also restyles the widgets.
void setThemeColors(Theme theme);

/// Maps a colour of either theme to its counterpart in the current theme, keeping its alpha. Any
/// other colour is returned unchanged.
QColor toCurrentTheme(const QColor& color);
/// Maps every `#rrggbb` theme colour in an SVG or a style sheet to the current theme.
QString toCurrentTheme(QString text);

/// Calls `react` after every change of theme, for as long as `owner` lives.
void onThemeChange(QObject* owner, std::function<void()> react);
void announceTheme();

} // namespace dabble
