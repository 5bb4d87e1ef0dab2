#pragma once

#include "editor/document/document.h"

#include <QWidget>

class QCompleter;
class QLabel;
class QLineEdit;

namespace dabble {

/// A line of Lua that completes names. Under it stands its error, or else its present value.
class LuaField : public QWidget {
    Q_OBJECT

public:
    /// `store` puts the text into the project: as it is typed while it is sound, and in any case
    /// when the typing ends.
    LuaField(Document& document, const QString& prefix, QString editText,
             std::function<void(Draft&, const std::string&)> store);

    /// None stands for several different texts.
    void showLua(const std::optional<std::string>& lua);
    /// Takes the keyboard, as if the user had typed `text` here.
    void beginTyping(const QString& text);
    bool isBeingTyped() const;

    /// The sound Lua that it shows, or else empty.
    std::string soundLua() const;
    void showValue(const QString& text, bool isError);

    void setVisible(bool isVisible) override;

signals:
    void finished();
    void visibilityChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void check();
    void type();
    void finish();
    void complete();
    void showNote(const QString& text, bool isError);

    Document& m_document;
    QString m_editText;
    std::function<void(Draft&, const std::string&)> m_store;
    QLineEdit* m_line;
    QLabel* m_note;
    QCompleter* m_completer;
    qsizetype m_typed = 0; ///< Of the word that is being completed.
    std::optional<std::string> m_stored;
    bool m_isSound = true;
    bool m_isTyping = false;
    std::optional<Gesture> m_gesture;
};

} // namespace dabble
