#include "app/gui/window/main_window.h"

#include "app/common/errors.h"
#include "app/common/files.h"
#include "app/common/options.h"
#include "app/gui/calculator/calculator_view.h"
#include "app/gui/choose/choose_view.h"
#include "app/gui/claim/claim_view.h"
#include "app/gui/compare/compare_page.h"
#include "app/gui/measurements/measurements_view.h"
#include "app/gui/measurements/run_import.h"
#include "app/gui/present/presenter.h"
#include "app/gui/presets/own_machines.h"
#include "app/gui/presets/own_presets.h"
#include "app/gui/report/export_dialog.h"
#include "app/gui/report/report.h"
#include "app/gui/widgets/file_prompts.h"
#include "app/gui/window/banners.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QTabBar>

namespace tokenline {

MainWindow::MainWindow(Session& session, Settings settings) : m_session(session), m_settings(std::move(settings))
{
    if (!restoreGeometry(m_settings.geometry))
        resize(QSize(lines(this, 80), lines(this, 51)).boundedTo(screen()->availableSize()));
    setAcceptDrops(true);
    build();
    // Choose and Compare have a page for each of their questions.
    connect(&session, &Session::changed, this, [this] { showView(m_viewKind); });
    follow(session, this, [this] {
        const QString name =
            m_session.path().isEmpty() ? Tr::tr("Untitled") : QFileInfo(m_session.path()).completeBaseName();
        setWindowTitle(name + u"[*] – Tokenline"_s);
        setWindowModified(m_session.isModified());
    });
}

void MainWindow::build()
{
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_built.clear();
    m_views = new QStackedWidget;
    auto* content = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(content, 0);
    column->addWidget(buildHeader());
    column->addWidget(troubleBanner(m_session));
    column->addWidget(noticeBanner(m_session));
    column->addWidget(m_views, 1);
    showView(m_viewKind);
    delete takeCentralWidget();
    setCentralWidget(content);
    buildFileMenu();
    buildEditMenu();
    buildViewMenu();
    buildPresentMenu();
}

QWidget* MainWindow::buildHeader()
{
    m_tabs = new QTabBar;
    m_tabs->setObjectName(u"views"_s);
    m_tabs->setAccessibleName(Tr::tr("View"));
    m_tabs->setFont(scaledFont(font(), 1.08));
    m_tabs->setUsesScrollButtons(false);
    for (const auto& name :
         {Tr::tr("Calculator"), Tr::tr("Choose"), Tr::tr("Compare"), Tr::tr("Measurements"), Tr::tr("Check a claim")})
        m_tabs->addTab(name);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) { showView(static_cast<ViewKind>(index)); });

    auto* header = new QWidget;
    header->setBackgroundRole(QPalette::Base);
    header->setAutoFillBackground(true);
    auto* items =
        row({m_tabs, nullptr, button(Tr::tr("My machine"), [this] { showMyMachine(); }),
             button(Tr::tr("Copy result"), [this] { copyResult(); }),
             button(Tr::tr("Export…"), [this] { exportChart(); }), button(Tr::tr("Present"), [this] { present(0); })});
    items->setContentsMargins(lines(this, 0.75), 0, lines(this, 0.75), lines(this, 0.3));
    header->setLayout(items);
    return header;
}

void MainWindow::showMyMachine()
{
    useMyMachine(m_session, this);
    // These would otherwise go on ignoring the machine.
    if (m_viewKind == ViewKind::Choose && adviceScope(m_session.inputs()) == Scope::Buy)
        m_session.set(Field::Question, Question::Run);
    else if (m_viewKind == ViewKind::Compare)
        m_session.set(Field::Mode, CompareMode::Models);
    else if (m_viewKind == ViewKind::Claim)
        m_session.edit(Field::KnownMachine, {});
}

View* MainWindow::makeView(ViewKind kind, Scope scope)
{
    const auto showCalculator = [this] { showView(ViewKind::Calculator); };
    switch (kind) {
    case ViewKind::Choose:
        return new ChooseView(m_session, scope, showCalculator);
    case ViewKind::Compare:
        return new ComparePage(m_session, scope == Scope::AnyModel ? CompareMode::Models : CompareMode::Devices,
                               showCalculator);
    case ViewKind::Measurements:
        return new MeasurementsView(m_session);
    case ViewKind::Claim:
        return new ClaimView(m_session, showCalculator);
    default:
        return new CalculatorView(m_session);
    }
}

void MainWindow::showView(ViewKind kind)
{
    m_viewKind = kind;
    Scope scope = Scope::SetUp;
    if (kind == ViewKind::Choose)
        scope = adviceScope(m_session.inputs());
    else if (kind == ViewKind::Compare && m_session.inputs().choice<CompareMode>(Field::Mode) == CompareMode::Models)
        scope = Scope::AnyModel;
    auto& view = m_built[{kind, scope}];
    if (!view)
        m_views->addWidget(view = makeView(kind, scope));
    m_views->setCurrentWidget(view);
    const QSignalBlocker blocker(m_tabs);
    m_tabs->setCurrentIndex(static_cast<int>(kind));
}

View& MainWindow::view() const
{
    return *static_cast<View*>(m_views->currentWidget());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const auto& url : event->mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    // A copy, so that dropped text is not taken from where it came from.
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QMetaObject::invokeMethod(
        this, [this, paths, text = event->mimeData()->text()] { receive(paths, text); }, Qt::QueuedConnection);
}

void MainWindow::receive(const QStringList& paths, const QString& text)
{
    const QFileInfo first(paths.value(0));
    if (first.suffix() == u"tokenline")
        return open(paths[0]);
    if (!paths.isEmpty() && (first.isDir() || first.suffix() == u"gguf" || first.suffix() == u"safetensors" ||
                             first.fileName() == u"config.json")) {
        showView(ViewKind::Calculator);
        return openModelInto(m_session, this, paths[0]);
    }
    showView(ViewKind::Measurements);
    if (paths.isEmpty())
        importTextInto(m_session, this, text);
    else
        importFilesInto(m_session, this, paths);
}

void MainWindow::open(const QString& path)
{
    if (!path.isEmpty() && mayDiscard())
        succeeded(this, m_session.open(path));
}

bool MainWindow::save(bool asksForPath)
{
    // A value that is still being typed belongs in the file.
    if (auto* typing = focusWidget()) {
        typing->clearFocus();
        typing->setFocus();
    }
    const QString path = asksForPath || m_session.path().isEmpty()
                             ? askSavePath(this, m_session.path(), {u"tokenline"_s})
                             : m_session.path();
    return !path.isEmpty() && succeeded(this, m_session.save(path));
}

bool MainWindow::mayDiscard()
{
    if (!m_session.isModified())
        return true;
    const auto answer = QMessageBox::question(this, u"Tokenline"_s, Tr::tr("Save the changes to this document?"),
                                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(false));
}

bool MainWindow::mayLeaveLibrary()
{
    while (!m_session.keepLibrary()) {
        QMessageBox box(QMessageBox::Warning, u"Tokenline"_s,
                        m_session.troubles() + u"\n\n"_s +
                            Tr::tr("Save them elsewhere, as a document, before quitting?"),
                        QMessageBox::Save | QMessageBox::Retry | QMessageBox::Discard | QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        const int answer = box.exec();
        if (answer == QMessageBox::Discard || answer == QMessageBox::Cancel)
            return answer == QMessageBox::Discard;
        const QString path =
            answer == QMessageBox::Save ? askSavePath(this, u"tokenline-rescued"_s, {u"tokenline"_s}) : QString();
        if (!path.isEmpty() && succeeded(this, writeText(path, writeDocument(m_session.withAllUnsaved()))))
            return true;
    }
    return true;
}

void MainWindow::saveSettings()
{
    if (const auto saved = m_settings.save(); !saved)
        Q_EMIT m_session.noticed(describe(saved.error()));
}

void MainWindow::copyResult()
{
    copyToClipboard(this, view().resultText());
}

void MainWindow::exportChart()
{
    if (m_session.inputs().choice(Field::Chart, ChartKind::Size) != view().chartKind())
        m_session.set(Field::Chart, view().chartKind());
    ExportDialog(m_session, view().chartKind(), this).exec();
}

void MainWindow::exportTable()
{
    if (const QString path = askSavePath(this, u"tokenline"_s, {u"csv"_s, u"md"_s}); !path.isEmpty())
        succeeded(this, writeTable(path, [this] { return view().table(); }));
}

void MainWindow::exportReport()
{
    if (const QString path =
            m_session.calculation() ? askSavePath(this, u"tokenline-report"_s, {u"pdf"_s, u"html"_s}) : QString();
        !path.isEmpty())
        succeeded(this, writePaper(reportOf(m_session), path));
}

void MainWindow::present(std::size_t lesson)
{
    auto lessons = builtinLessons();
    lessons.insert(lessons.begin(), ownLesson(m_session, view().chartKind()));
    // The presenter enlarges the whole application's font, so this window waits out of sight.
    auto* presenter = new Presenter(m_session.state(), std::move(lessons), lesson, [this] {
        show();
        activateWindow();
    });
    presenter->setGeometry(screen()->geometry());
    presenter->showFullScreen();
    hide();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(mayDiscard() && mayLeaveLibrary());
    m_settings.geometry = saveGeometry();
    m_settings.currency = qs(m_session.inputs().text(Field::Currency));
    if (const auto saved = m_settings.save(); !saved)
        printError(saved.error());
}

void MainWindow::changeEvent(QEvent* event)
{
    // Queued, since the change comes from a menu that is about to be replaced.
    if (event->type() == QEvent::LanguageChange)
        QMetaObject::invokeMethod(
            this,
            [this] {
                build();
                Q_EMIT m_session.changed();
            },
            Qt::QueuedConnection);
    QMainWindow::changeEvent(event);
}

} // namespace tokenline
