#include "tests/app/support.h"

#include "app/common/files.h"
#include "app/common/store.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSlider>
#include <QTabBar>
#include <QTimer>

#include <QComboBox>

namespace tokenline::test {

WithFolder::WithFolder()
{
    qputenv("TOKENLINE_DATA", path(u"data"_s).toLocal8Bit());
}

QString WithFolder::write(const QString& name, std::string_view content) const
{
    QDir().mkpath(QFileInfo(path(name)).path());
    EXPECT_TRUE(writeFile(path(name), content));
    return path(name);
}

std::string WithFolder::read(const QString& path)
{
    QFile file(path);
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
    return file.readAll().toStdString();
}

ProgramRun WithFolder::run(const QString& command, const QStringList& environment) const
{
    auto arguments = QProcess::splitCommand(command);
    const QString program = arguments.takeFirst();
    auto variables = QProcessEnvironment::systemEnvironment();
    for (const auto& name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s})
        variables.remove(name);
    for (const auto& setting : environment)
        variables.insert(setting.section(u'=', 0, 0), setting.section(u'=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(m_folder.path());
    process.start(program.startsWith(u"tokenline") ? u"" PROGRAM_DIR "/"_s + program : program, arguments);
    // The event loop keeps running, since the test may be the program's server.
    EXPECT_TRUE(QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, 300'000));
    EXPECT_EQ(process.error(), QProcess::UnknownError) << command.toStdString();
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

WithWindow::~WithWindow()
{
    m_window.reset();
    applyTheme(ThemeChoice::Light);
}

void WithWindow::restart()
{
    m_window.reset();
    m_session =
        std::make_unique<Session>(State{startingDocument(), loadLibrary().value()}, Session::Storage::UserLibrary);
    m_window = std::make_unique<MainWindow>(*m_session, Settings());
    m_window->resize(1280, 800);
    m_window->show();
    EXPECT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
}

QWidgetList WithWindow::frontFirst()
{
    QWidgetList tops{QApplication::activePopupWidget(), QApplication::activeModalWidget(),
                     QApplication::activeWindow()};
    tops.removeAll(nullptr);
    return tops + QApplication::topLevelWidgets();
}

void WithWindow::settle()
{
    for (int round = 0; round < 3; ++round)
        QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void WithWindow::click(const QString& name)
{
    auto* button = find<QAbstractButton>(name);
    QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    settle();
}

void WithWindow::pick(const QString& name, const QString& query)
{
    QTest::mouseClick(find<QComboBox>(name), Qt::LeftButton);
    auto* search = find<QLineEdit>({}, QApplication::activePopupWidget());
    QTest::keyClicks(search, query);
    QTest::keyClick(search, Qt::Key_Return);
    settle();
}

void WithWindow::type(const QString& name, const QString& text)
{
    auto* field = find<QLineEdit>(name);
    field->setFocus();
    field->selectAll();
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    settle();
}

void WithWindow::chooseTab(const QString& name, int index)
{
    auto* tabs = find<QTabBar>(name);
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(index).center());
    settle();
}

void WithWindow::drag(const QString& name, const QList<double>& moves, const std::function<void()>& whileHeld)
{
    auto* slider = find<QSlider>(name);
    QPoint at(8 + (slider->width() - 16) * slider->value() / slider->maximum(), slider->height() / 2);
    QTest::mousePress(slider, Qt::LeftButton, {}, at);
    for (const double move : moves) {
        at.rx() += qRound(move * slider->width());
        QMouseEvent event(QEvent::MouseMove, at, slider->mapToGlobal(at), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(slider, &event);
        settle();
        if (whileHeld)
            whileHeld();
    }
    QTest::mouseRelease(slider, Qt::LeftButton, {}, at);
    settle();
}

void WithWindow::press(const QKeySequence& keys)
{
    m_window->activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(m_window.get()));
    QTest::keySequence(m_window->focusWidget() ? m_window->focusWidget() : m_window.get(), keys);
    settle();
}

void WithWindow::whenDialogOpens(const std::function<void(QWidget*)>& answer)
{
    auto* timer = new QTimer(qApp);
    QObject::connect(timer, &QTimer::timeout, timer, [timer, answer, present = QApplication::activeModalWidget()] {
        if (auto* dialog = QApplication::activeModalWidget(); dialog && dialog != present) {
            timer->stop();
            answer(dialog);
        }
    });
    timer->start(5);
}

void WithWindow::answerWithPath(const QString& path)
{
    whenDialogOpens([path](QWidget* /*dialog*/) {
        auto* name = find<QLineEdit>(u"fileNameEdit"_s);
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

std::string WithWindow::words(const QString& name)
{
    const auto* label = find<QLabel>(name);
    return utf8(label->text() + label->accessibleName());
}

std::string WithWindow::speeds()
{
    return utf8(find<QWidget>(u"speeds"_s)->accessibleDescription());
}

const Chart& WithWindow::chart()
{
    return static_cast<ChartView*>(find<QGraphicsView>({}))->chart();
}

} // namespace tokenline::test

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // No test may reach the live site.
    qputenv("HF_HUB_OFFLINE", "1");
    const QTemporaryDir runtime;
    qputenv("XDG_RUNTIME_DIR", runtime.path().toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", runtime.path().toLocal8Bit());
    testing::InitGoogleTest(&argc, argv);
    // The offscreen platform complains of every window operation that it lacks.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.startsWith(QLatin1String("This plugin does not support")))
            std::cerr << message.toStdString() << '\n';
    });
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale::English);
    tokenline::installLook();
    tokenline::applyTheme(tokenline::ThemeChoice::Light);
    return RUN_ALL_TESTS();
}
