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
    return ":/samples/" + name.toLower();
}

Project loadSample(const QString& name) {
    if (!sampleNames().contains(name.toLower()))
        throw Error("", "",
                    translate("files", "there is no sample \"%1\"; there are: %2")
                        .arg(name.toStdString())
                        .arg(sampleNames().join(", ").toStdString()));
    return loadProject(sampleFolder(name));
}

} // namespace dabble
