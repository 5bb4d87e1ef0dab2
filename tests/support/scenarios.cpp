#include "tests/support/scenarios.h"

#include "core/model/io/project_files.h"

namespace dabble::test {

Scenario& Scenario::add(const QString& id, Vec2 centre, Vec2 size, const QString& components) {
    m_entities += QString("{'id': '%1', 'transform': {'position': [%2, %3], 'size': [%4, %5]}")
                      .arg(id)
                      .arg(centre.x)
                      .arg(centre.y)
                      .arg(size.x)
                      .arg(size.y) +
                  (components.isEmpty() ? "" : ", " + components) + "}";
    return *this;
}

Scenario& Scenario::solid(const QString& id, Vec2 centre, Vec2 size, const QString& more) {
    return add(id, centre, size, "'collider': {}" + (more.isEmpty() ? "" : ", " + more));
}

Scenario& Scenario::player(Vec2 feet, const QString& more) {
    return solid("p", feet + Vec2(0, 0.75), {0.75, 1.5},
                 QString("'mass': {'kg': 70}") +
                     (more.contains("'player'") ? "" : ", 'player': {}") +
                     (more.isEmpty() ? "" : ", " + more));
}

Scenario& Scenario::water(double depth) {
    return add("water", {0, depth / 2}, {400, depth},
               "'liquid': {'default_buoyancy': {'upthrust': 0}}");
}

Scenario& Scenario::file(const std::string& path, const QString& json) {
    m_files[path] = QString(json).replace('\'', '"').replace('`', '\'').toStdString();
    return *this;
}

Scenario& Scenario::script(const std::string& name, const std::string& lua) {
    m_files["scripts/" + name + ".lua"] = lua;
    return *this;
}

Scenario& Scenario::scripted(const std::string& lua, const QString& more) {
    return script("main", lua)
        .add("s", {}, {1, 1},
             "'scripts': [{'name': 'main'}]" + (more.isEmpty() ? "" : ", " + more));
}

Project Scenario::project() const {
    Scenario whole = *this;
    whole.file("levels/main.json", "{'entities': [" + m_entities.join(", ") + "]}");
    whole.m_files.try_emplace(settingsFile, "{}");
    Project project = readProject(whole.m_files);
    project.settings.startLevel = "main";
    return project;
}

std::string shownOf(const Game& game, const char* name) {
    const Variables& all = game.state().session.variables;
    return all.contains(name) ? all.at(name).shown() : "nil";
}

std::string problemsOf(const Game& game) {
    std::string text;
    for (const Problem& problem : game.problems())
        text += problem.text() + "\n";
    return text;
}

} // namespace dabble::test
