#pragma once

#include "app/gui/charts/chart_view.h"
#include "app/gui/window/main_window.h"

#include <QTemporaryDir>
#include <QTest>
#include <gmock/gmock.h>

inline void PrintTo(const QString& text, std::ostream* out)
{
    *out << text.toStdString();
} // NOLINT: GoogleTest's name

namespace tokenline::test {

using testing::HasSubstr;
using testing::Not;

struct ProgramRun {
    int status;
    std::string out;
    std::string error;
};

/// A scratch folder that is also where the user's data goes.
class WithFolder : public testing::Test {
protected:
    WithFolder();

    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, std::string_view content) const;
    static std::string read(const QString& path);
    static QString fixture(const QString& name) { return u"" SOURCE_DIR "/tests/fixtures/"_s + name; }

    /// Runs a command line, split at spaces outside quotes, in the folder and with no display.
    ProgramRun run(const QString& command, const QStringList& environment = {}) const;

private:
    QTemporaryDir m_folder;
};

/// The real window, used through mouse and key events.
class WithWindow : public WithFolder {
protected:
    WithWindow() { restart(); }
    ~WithWindow() override;
    void restart();

    /// The visible widget with this name or, for a button, this text.
    template <typename Widget>
    static Widget* find(const QString& name, QWidget* within = nullptr)
    {
        for (auto* top : within ? QWidgetList{within} : frontFirst())
            for (auto* widget : top->findChildren<Widget*>())
                if (widget->isVisible() &&
                    (name.isEmpty() || widget->objectName() == name || widget->property("text") == name))
                    return widget;
        throw std::runtime_error("No visible widget: " + name.toStdString());
    }

    static void settle();
    static void click(const QString& name);
    static void pick(const QString& name, const QString& query);
    static void type(const QString& name, const QString& text);
    static void chooseTab(const QString& name, int index);
    /// Presses on a slider's handle and moves it by each share of its length in turn.
    static void drag(const QString& name, const QList<double>& moves, const std::function<void()>& whileHeld = {});
    void press(const QKeySequence& keys);
    /// Answers the next modal dialog.
    static void whenDialogOpens(const std::function<void(QWidget*)>& answer);
    static void answerWithPath(const QString& path);

    static std::string words(const QString& name);
    static std::string speeds();
    static const Chart& chart();
    static const ChartSpec& spec() { return chart().drawn().spec; }
    const Calculation& calculation() const { return m_session->calculation().value(); }

    std::unique_ptr<Session> m_session;
    std::unique_ptr<MainWindow> m_window;

private:
    static QWidgetList frontFirst();
};

} // namespace tokenline::test
