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

/// Where a panel starts. Those on one side are its tabs, in the order in which they were added.
enum class DockSide : std::uint8_t { UpperLeft, LowerLeft, Right, Bottom };

/// Names its settings, its command and its icon.
QString keyOf(Workspace workspace);

/// The window's panels, and a layout of them for each kind of work that remembers its own changes.
class Workspaces : public QObject {
    Q_OBJECT

public:
    explicit Workspaces(QMainWindow& window);

    /// `homes` are the workspaces that have it open at first. A title that `panel` gives itself
    /// later shows on its tab.
    QDockWidget* add(const char* name, const QString& title, QWidget* panel, DockSide side,
                     const QList<Workspace>& homes);
    QList<QDockWidget*> docks() const;
    /// Lays the panels out. Call it when the window has its size and is about to show.
    void start();
    /// Stores every workspace's layout in the settings.
    void save();

    Workspace current() const { return m_current; }
    void switchTo(Workspace workspace);
    void resetLayout();

    /// Brings a panel to the front. One that this workspace has closed stays until that is left.
    void show(const QString& name);
    /// The same, for what follows from a tool or a selection: hidden panels stay hidden.
    void showUnlessHidden(const QString& name);
    /// Like `show`, but it stays for good.
    void open(const QString& name);

    bool arePanelsHidden() const { return m_hidden; }
    void setPanelsHidden(bool hidden);

signals:
    /// The current workspace, or whether its panels are hidden.
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Panel {
        QDockWidget* dock;
        DockSide side;
        QList<Workspace> homes;
    };

    void remember();
    void layOut();
    void arrangeDefault();
    void sizeDefault(const QMap<DockSide, QDockWidget*>& fronts);

    QMainWindow& m_window;
    std::vector<Panel> m_panels;
    QMap<Workspace, QByteArray> m_layouts; ///< Empty for one that is as it first was.
    QList<QDockWidget*> m_guests;
    QString m_awaited; ///< Comes forward when the hidden panels return.
    Workspace m_current = Workspace::Level;
    bool m_started = false;
    bool m_hidden = false;
};

} // namespace dabble
