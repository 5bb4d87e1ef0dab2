#include "editor/panels/trust_question.h"

#include "editor/document/storage/real_paths.h"
#include "editor/document/storage/trust.h"
#include "editor/formats/export/export.h"

#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace dabble {

namespace {

struct TrustQuestion {
    Q_DECLARE_TR_FUNCTIONS(dabble::TrustQuestion)
};

} // namespace

QStringList untrustedExportPaths(const Document& document,
                                 const std::vector<ExportPreset>& presets) {
    QStringList paths;
    for (const ExportPreset& preset : presets)
        if (const QString path = exportPathOf(document.project(), preset, document.folder());
            !Trust{document.folder()}.allows(path, Access::Write) &&
            linkLeadingOut(path, document.folder()).isEmpty())
            paths += path;
    return paths;
}

QStringList describePaths(const UntrustedPaths& places) {
    const auto shown = [](const QString& path) { return QDir::toNativeSeparators(realPath(path)); };
    QStringList lines;
    for (const QString& path : places.written)
        lines += TrustQuestion::tr("Write and replace %1").arg(shown(path));
    for (const QString& path : places.read)
        lines += TrustQuestion::tr("Read %1").arg(shown(path));
    lines.removeDuplicates();
    return lines;
}

void trustPaths(const UntrustedPaths& places) {
    for (const QString& path : places.read)
        rememberPath(path, Access::Read);
    for (const QString& path : places.written)
        rememberPath(path, Access::Write);
}

bool askToTrust(QWidget* window, const UntrustedPaths& places) {
    constexpr qsizetype mostShown = 12;
    const QStringList lines = describePaths(places);
    QString text = TrustQuestion::tr(
                       "This project names places outside its folder. Allow it to use them only if "
                       "you trust whoever made it.") +
                   "\n\n• " + lines.mid(0, mostShown).join("\n• ");
    if (lines.size() > mostShown)
        text +=
            "\n" +
            TrustQuestion::tr("and %1 more, which the details list").arg(lines.size() - mostShown);
    QMessageBox box(QMessageBox::Question, TrustQuestion::tr("Outside the Project"), text,
                    QMessageBox::Cancel, window);
    box.setTextFormat(Qt::PlainText);
    if (lines.size() > mostShown)
        box.setDetailedText(lines.join('\n'));
    QPushButton* allow = box.addButton(TrustQuestion::tr("&Allow"), QMessageBox::AcceptRole);
    allow->setObjectName("allow");
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == allow)
        trustPaths(places);
    return box.clickedButton() == allow;
}

} // namespace dabble
