#pragma once

#include <QAbstractButton>
#include <QImage>

namespace dabble {

/// A picture of a project over its name and a caption, which opens it when pressed.
class ProjectCard : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{144, 81};

    ProjectCard(const QString& name, const QString& caption, int captionLines);

    /// A null one says that the project cannot be opened.
    void setPicture(const QImage& picture);
    const QImage& picture() const { return m_picture; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QFont captionFont() const;

    int m_captionLines;
    QImage m_picture;
    bool m_isBroken = false;
};

} // namespace dabble
