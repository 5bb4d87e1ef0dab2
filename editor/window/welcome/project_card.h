#pragma once

#include <QAbstractButton>
#include <QImage>

namespace dabble {

/// A button that opens a project, showing its picture above its name and a caption.
class ProjectCard : public QAbstractButton {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{144, 81};

    ProjectCard(const QString& name, const QString& caption, int captionLines);

    /// A null `picture` marks the project as one that cannot be opened.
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
