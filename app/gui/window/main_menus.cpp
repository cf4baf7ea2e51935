#include "app/gui/window/main_window.h"

#include "app/common/language.h"
#include "app/gui/present/scene_dialogs.h"
#include "app/gui/present/staging.h"
#include "app/gui/presets/own_machines.h"
#include "app/gui/presets/own_presets.h"
#include "app/gui/presets/price_editor.h"
#include "app/gui/view/view.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QTabBar>

namespace tokenline {
namespace {

template <typename Act>
void addChoice(QMenu* menu, QActionGroup* group, const QString& text, bool isChosen, Act act)
{
    auto* action = group->addAction(menu->addAction(text, menu, act));
    action->setCheckable(true);
    action->setChecked(isChosen);
}

} // namespace

void MainWindow::buildFileMenu()
{
    auto* menu = menuBar()->addMenu(Tr::tr("&File"));
    menu->addAction(Tr::tr("New"), QKeySequence::New, this, [this] {
        if (mayDiscard())
            m_session.replaceDocument(m_settings.freshDocument());
    });
    menu->addAction(Tr::tr("Open…"), QKeySequence::Open, this, [this] {
        open(QFileDialog::getOpenFileName(this, {}, m_session.path(), u"Tokenline (*.tokenline)"_s));
    });
    menu->addAction(Tr::tr("Save"), QKeySequence::Save, this, [this] { save(false); });
    menu->addAction(Tr::tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] { save(true); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Open a model file…"), Qt::CTRL | Qt::Key_M, this,
                    [this] { askForModelFile(m_session, this); });
    menu->addAction(Tr::tr("My presets") + u'…', this, [this] { removePresets(m_session, this); });
    menu->addAction(Tr::tr("Prices") + u'…', this, [this] { editPrices(m_session, this); });
    menu->addAction(Tr::tr("Load newer data…"), this, [this] { loadNewerData(m_session, this); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Export chart…"), Qt::CTRL | Qt::Key_E, this, [this] { exportChart(); });
    menu->addAction(Tr::tr("Export table…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this, [this] { exportTable(); });
    menu->addAction(Tr::tr("Write a report…"), Qt::CTRL | Qt::Key_R, this, [this] { exportReport(); });
    menu->addSeparator();
    menu->addAction(Tr::tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::buildEditMenu()
{
    auto* menu = menuBar()->addMenu(Tr::tr("&Edit"));
    auto* undo = m_session.undoStack().createUndoAction(menu, Tr::tr("Undo:"));
    auto* redo = m_session.undoStack().createRedoAction(menu, Tr::tr("Redo:"));
    undo->setShortcut(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addAction(Tr::tr("Copy result"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this, [this] { copyResult(); });
    menu->addSeparator();
    menu->addAction(Tr::tr("My machine"), Qt::CTRL | Qt::Key_0, this, [this] { showMyMachine(); });
    menu->addAction(Tr::tr("Edit the machine…"), this, [this] { editMachine(m_session, this); });
}

void MainWindow::buildPresentMenu()
{
    auto* menu = menuBar()->addMenu(Tr::tr("&Teach"));
    menu->addAction(Tr::tr("Present"), Qt::Key_F5, this, [this] { present(0); });
    auto* lessons = menu->addMenu(Tr::tr("Lessons"));
    connect(lessons, &QMenu::aboutToShow, this, [this, lessons] {
        lessons->clear();
        for (std::size_t place = 1; const auto& lesson : builtinLessons())
            lessons->addAction(qs(lesson.title), this, [this, place = place++] { present(place); });
    });
    menu->addSeparator();
    menu->addAction(Tr::tr("Capture a scene") + u'…', Qt::CTRL | Qt::Key_K, this,
                    [this] { captureScene(m_session, view().chartKind(), this); });
    menu->addAction(Tr::tr("My scenes") + u'…', this, [this] { removeScenes(m_session, this); });
    menu->addAction(Tr::tr("Handout") + u'…', this, [this] { saveHandout(m_session, this); });
}

void MainWindow::buildViewMenu()
{
    auto* menu = menuBar()->addMenu(Tr::tr("&View"));
    for (int place = 0; place < m_tabs->count(); ++place)
        menu->addAction(m_tabs->tabText(place), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + place), this,
                        [this, place] { showView(static_cast<ViewKind>(place)); });
    menu->addSeparator();
    auto* themes = menu->addMenu(Tr::tr("Theme"));
    auto* themeGroup = new QActionGroup(themes);
    const auto themeNames = paired<ThemeChoice, QString>({{ThemeChoice::System, Tr::tr("As the system")},
                                                          {ThemeChoice::Light, Tr::tr("Light")},
                                                          {ThemeChoice::Dark, Tr::tr("Dark")}});
    for (const auto choice : allOf<ThemeChoice>())
        addChoice(themes, themeGroup, themeNames[choice], choice == m_settings.theme, [this, choice] {
            applyTheme(m_settings.theme = choice);
            saveSettings();
        });
    auto* tongues = menu->addMenu(Tr::tr("Language"));
    auto* tongueGroup = new QActionGroup(tongues);
    for (const auto& entry : QList<std::pair<QString, QString>>{{{}, Tr::tr("As the system")}} + languages()) {
        const QString code = entry.first;
        const bool isTranslation = !code.isEmpty() && code != u"en";
        addChoice(tongues, tongueGroup,
                  isTranslation ? Tr::tr("%1 (model-translated)").arg(entry.second) : entry.second,
                  code == m_settings.language, [this, code] {
                      applyLanguage(m_settings.language = code);
                      saveSettings();
                  });
    }
    menu->addSeparator();
    menu->addAction(Tr::tr("About Tokenline"), this, [this] {
        QMessageBox::about(this, u"Tokenline " TOKENLINE_VERSION ""_s,
                           Tr::tr("Tokenline says how fast a language model will generate on given hardware, and "
                                  "whether it fits. It is free software under the GNU GPL, version 3."));
    });
}

} // namespace tokenline
