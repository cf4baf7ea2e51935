#pragma once

#include "app/gui/session/session.h"
#include "app/gui/window/settings.h"

#include <QMainWindow>

class QStackedWidget;
class QTabBar;

namespace tokenline {

class Caption;
class View;

enum class ViewKind { Calculator, Choose, Compare, Measurements, Claim };

/// Assembles the menus, the tabs and the views around one session.
class MainWindow : public QMainWindow {
public:
    MainWindow(Session& session, Settings settings);

    void showView(ViewKind kind);
    View& view() const;
    Session& session() const { return m_session; }
    void open(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Views keep no state, so a change of language simply builds them again.
    void build();
    QWidget* buildHeader();

    void buildFileMenu();
    void buildEditMenu();
    void buildViewMenu();
    void buildPresentMenu();
    View* makeView(ViewKind kind, Scope scope);
    void receive(const QStringList& paths, const QString& text);

    bool save(bool asksForPath);
    /// Offers to save first; false if the user backs out.
    bool mayDiscard();
    /// The same for what could not be written to the user's library.
    bool mayLeaveLibrary();
    void saveSettings();
    void showMyMachine();
    void copyResult();
    void exportChart();
    void exportTable();
    void exportReport();
    /// Lesson 0 is the document's own.
    void present(std::size_t lesson);

    Session& m_session;
    Settings m_settings;
    ViewKind m_viewKind = ViewKind::Calculator;
    QTabBar* m_tabs = nullptr;
    QStackedWidget* m_views = nullptr;
    std::map<std::pair<ViewKind, Scope>, View*> m_built;
};

} // namespace tokenline
