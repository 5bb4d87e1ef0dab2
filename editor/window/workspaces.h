#pragma once

#include <QMap>
#include <QObject>
#include <array>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace dabble {

enum class Workspace : std::uint8_t { Level, Effects, Art, Sound };
inline constexpr std::array allWorkspaces = {Workspace::Level, Workspace::Effects, Workspace::Art,
                                             Workspace::Sound};

/// A panel's default side. Panels on one side become tabs, in the order in which they were added.
enum class DockSide : std::uint8_t { UpperLeft, LowerLeft, Right, Bottom };

/// The name of a workspace's settings, command and icon.
QString keyOf(Workspace workspace);

/// The window's panels, and one layout of them per workspace. Each layout keeps the user's changes.
class Workspaces : public QObject {
    Q_OBJECT

public:
    explicit Workspaces(QMainWindow& window);

    /// Adds a dock for `panel`, open by default in the workspaces `defaultWorkspaces`. If `panel`
    /// later sets its own window title, the tab shows that title.
    QDockWidget* add(const char* name, const QString& title, QWidget* panel, DockSide side,
                     const QList<Workspace>& defaultWorkspaces);
    QList<QDockWidget*> docks() const;
    /// Lays the panels out. Call it when the window has its size and is about to show.
    void start();
    /// Stores every workspace's layout in the settings.
    void save();

    Workspace current() const { return m_current; }
    void switchTo(Workspace workspace);
    void resetLayout();

    /// Brings a panel to the front. A panel that this workspace had closed is opened only until the
    /// workspace is left.
    void show(const QString& name);
    /// Like `show`, for a panel at the bottom that needs more height than the others there.
    void showTall(const QString& name);
    /// Like `show`, for requests from a tool or a selection: while the panels are hidden, the
    /// request waits until they return.
    void showUnlessHidden(const QString& name);
    /// Like `show`, but the panel becomes part of this workspace's layout.
    void open(const QString& name);

    bool arePanelsHidden() const { return m_hidden; }
    void setPanelsHidden(bool hidden);

signals:
    /// Emitted when the current workspace changes, or the panels are hidden or shown.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Panel {
        QDockWidget* dock;
        DockSide side;
        QList<Workspace> defaultWorkspaces;
    };

    void remember();
    void layOut();
    void arrangeDefault();
    void sizeDefault(const QMap<DockSide, QDockWidget*>& fronts);

    QMainWindow& m_window;
    std::vector<Panel> m_panels;
    QMap<Workspace, QByteArray> m_layouts; ///< Empty for a workspace with its default layout.
    /// Panels that `show` opened temporarily. They are closed before the layout is stored.
    QList<QDockWidget*> m_temporaryDocks;
    QString m_pendingPanel; ///< The panel to raise when the hidden panels return.
    Workspace m_current = Workspace::Level;
    bool m_started = false;
    bool m_hidden = false;
};

} // namespace dabble
