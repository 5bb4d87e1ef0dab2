#include "editor/document/content/templates.h"

#include "core/model/schema/problem.h"
#include "editor/document/storage/editor_locks.h"
#include "editor/document/storage/project_folder.h"

#include <QDir>

namespace dabble {

Project emptyProject(const std::string& name) {
    Project project;
    project.settings.name = name;
    project.settings.startLevel = "main";
    project.levels["main"] = Level();
    return project;
}

Project withNewId(Project project) {
    project.settings.id = uniqueToken().toStdString();
    return project;
}

Project withId(Project project) {
    if (project.settings.id.empty())
        project.settings.id = idFromTitle(project.settings.name);
    return project;
}

QStringList sampleNames() {
    return QDir(":/samples").entryList(QDir::Dirs, QDir::Name);
}

QString sampleFolder(const QString& name) {
    return (templateNames().contains(name.toLower()) ? ":/templates/" : ":/samples/") +
           name.toLower();
}

Project loadSample(const QString& name) {
    const QStringList names = templateNames() + sampleNames();
    if (!names.contains(name.toLower()))
        throw Error("", "",
                    translate("files", "there is no sample \"%1\"; there are: %2")
                        .arg(name.toStdString())
                        .arg(names.join(", ").toStdString()));
    return loadProject(sampleFolder(name));
}

Project newProjectFrom(const QString& name, const std::string& title) {
    Project project = name == "empty" ? emptyProject(title) : loadSample(name);
    if (templateNames().contains(name.toLower())) {
        project.settings.name = title;
        project.replays.clear(); // They test the template, and the first edit would fail them.
    }
    return withNewId(std::move(project));
}

} // namespace dabble
