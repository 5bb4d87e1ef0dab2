#pragma once

#include "tests/support/fixtures.h"

#include <QStringList>

namespace dabble::test {

/// Puts a small level together. JSON is given with single quotes, and Lua inside it with backticks.
class Scenario {
public:
    /// Adds a box with these components, such as `'collider': {}`.
    Scenario& add(const QString& id, Vec2 centre, Vec2 size, const QString& components);
    Scenario& solid(const QString& id, Vec2 centre, Vec2 size, const QString& more = {});
    /// Adds the player `p`, 0.75 by 1.5, with its soles at `feet`.
    Scenario& player(Vec2 feet, const QString& more = {});
    /// Adds a floor whose top is at y = 0.
    Scenario& floor() { return solid("floor", {0, -0.5}, {400, 1}); }
    /// Still water from y = 0 up to `depth`, in which nothing rises.
    Scenario& water(double depth = 20);
    /// An entity `r` at the origin with these rules.
    Scenario& rules(const QString& list) { return add("r", {}, {1, 1}, "'rules': [" + list + "]"); }
    /// Adds any other file to the project.
    Scenario& file(const std::string& path, const QString& json);

    Scenario& script(const std::string& name, const std::string& lua);
    /// An entity `s` at the origin that runs this as the script `main`.
    Scenario& scripted(const std::string& lua, const QString& more = {});

    Project project() const;

private:
    QStringList m_entities;
    std::map<std::string, std::string> m_files;
};

/// A player on a floor, and from x = 7 on a ledge 3 high with a trigger `goal` on it. A jump
/// is 2.5.
inline Scenario ledgeTooHigh() {
    return Scenario()
        .floor()
        .player({}, "'agility': {}")
        .solid("ledge", {17, 1.5}, {20, 3})
        .add("goal", {10, 4}, {1, 2}, "'rules': [{'when': 'enter'}]");
}

inline const EntityState& playerOf(const Game& game) {
    return stateOf(game, "p");
}

inline double feetOf(const Game& game) {
    return playerOf(game).position.y - 0.75;
}

inline double variableOf(const Game& game, const char* name) {
    return valueOf(game.state().session.variables, name);
}

/// A variable of the project as text shows it, or "nil".
std::string shownOf(const Game& game, const char* name);
/// The game's problems, one to a line.
std::string problemsOf(const Game& game);

} // namespace dabble::test
