#include "editor/preview/saved_progress.h"

#include <QUrl>

namespace dabble {
namespace {

/// Percent-encodes `name`, since `QSettings` treats slashes and backslashes as separators.
QString settingsKey(const std::string& name) {
    return "_" + QUrl::toPercentEncoding(QString::fromStdString(name));
}

} // namespace

SavedProgress::SavedProgress(const Project& project)
    : m_settings(QSettings::IniFormat, QSettings::UserScope, "Dabble", "progress") {
    m_settings.beginGroup(settingsKey(progressKey(project.settings)));
    m_values = read(project.settings);
}

Variables SavedProgress::read(const Settings& settings) const {
    Variables values;
    for (const Variable& variable : settings.variables) {
        bool isNumber = false;
        const double value = m_settings.value(settingsKey(variable.name)).toDouble(&isNumber);
        if (variable.saved)
            values[variable.name] = isNumber && std::isfinite(value) ? value : variable.start;
    }
    return values;
}

void SavedProgress::keep(const Game& game) {
    Variables now = game.progress();
    if (now == m_values)
        return;
    for (const auto& [name, value] : now)
        if (value != valueOf(m_values, name))
            m_settings.setValue(settingsKey(name), value);
    m_values = std::move(now);
    m_settings.sync();
}

void SavedProgress::follow(Game& game) {
    keep(game);
    m_settings.sync();
    m_values = read(game.cast().project().settings);
    game.takeProgress(m_values);
}

} // namespace dabble
