#include "app/gui/application.h"

#include "app/common/errors.h"
#include "app/common/importing.h"
#include "app/common/language.h"
#include "app/common/options.h"
#include "app/common/store.h"
#include "app/gui/present/handout.h"
#include "app/gui/present/staging.h"
#include "app/gui/presets/model_flag.h"
#include "app/gui/report/report.h"
#include "app/gui/session/recovery.h"
#include "app/gui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QTimer>

namespace tokenline {
namespace {

/// macOS hands over a double-clicked document as an event, not as an argument.
class DocumentOpener : public QObject {
public:
    explicit DocumentOpener(MainWindow& window) : QObject(&window), m_window(window) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::FileOpen)
            m_window.open(static_cast<QFileOpenEvent*>(event)->file());
        return false;
    }

private:
    MainWindow& m_window;
};

bool needsNoDisplay(int argc, char** argv)
{
    return std::any_of(argv + 1, argv + argc, [](std::string_view argument) {
        return argument.starts_with("--export") || argument.starts_with("--help") || argument == "-h" ||
               argument == "--version" || argument == "-v";
    });
}

/// Flags go on top of the document as a person's edits would: presets first, then what overrides them.
Result<void> applyFlags(Session& session, const Inputs& given)
{
    const auto opened = withModelOpened(session, given);
    if (!opened)
        return fail(opened.error());
    const Inputs& flags = *opened;
    auto inputs = session.inputs();
    if (flags.has(Field::BandwidthGbps) && !flags.has(Field::Device) && !flags.has(Field::Machine) &&
        session.path().isEmpty())
        inputs.clear({Field::Device, Field::Set});
    if ((flags.has(Field::ParamsB) || flags.has(Field::WeightsBytes)) && !flags.has(Field::Model) &&
        session.path().isEmpty())
        inputs.clear({Field::Model});
    for (const Field field : allOf<Field>())
        if (flags.has(field))
            inputs = session.workspace().edited(inputs, field, flags);
    // Flags that contradict each other must fail rather than give way.
    inputs.overlay(flags);
    if (inputs == session.inputs())
        return {};
    return session.workspace().calculate(inputs).map(
        [&](const Calculation&) { session.setInputs(inputs, Tr::tr("Command line")); });
}

/// They belong to the document, and so stay out of the user's library.
Result<void> addGivenRuns(Session& session, const QCommandLineParser& parser)
{
    Library given{.presets = session.workspace().library().presets};
    return addOwnRuns(given, parser, session.inputs()).map([&] {
        session.change(Tr::tr("Command line"), [&](State& state) { state.document.carried.add({.sets = given.sets}); });
    });
}

Result<void> exportWithoutWindow(const Session& session, const QCommandLineParser& parser)
{
    const QString path = parser.value(u"export"_s);
    if (!session.calculation())
        return fail(session.calculation().error());
    for (const auto& broken : session.calculation()->broken)
        printError(broken);
    if (parser.isSet(u"handout"_s))
        return writePaper(handoutOf(session.state(), session.document().scenes.empty()
                                                         ? builtinLessons()
                                                         : std::vector{ownLesson(session, {})}),
                          path);
    if (parser.isSet(u"report"_s) || path.endsWith(u".html", Qt::CaseInsensitive))
        return writePaper(reportOf(session), path);
    return exportChart(session.inputs().choice(Field::Chart, ChartKind::Size), session, path);
}

} // namespace

int runApplication(int argc, char** argv)
{
    const bool isHeadless = needsNoDisplay(argc, argv);
    if (isHeadless)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt takes flags such as --title for itself, so it is given none.
    QStringList arguments;
    std::transform(argv, argv + argc, std::back_inserter(arguments),
                   [](const char* argument) { return QString::fromLocal8Bit(argument); });
    int ownArgc = 1;
    QApplication application(ownArgc, argv);
    QApplication::setApplicationName(u"tokenline"_s);
    QApplication::setApplicationVersion(QStringLiteral(TOKENLINE_VERSION));
    const auto settings = Settings::load();
    applyLanguage(settings.language);
    installLook();
    applyTheme(settings.theme);

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("How fast a model generates, and whether it fits."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(u"DOCUMENT"_s, Tr::tr("A .tokenline file to open."), u"[DOCUMENT]"_s);
    parser.addOptions({
        {u"export"_s,
         Tr::tr("With no window, write a chart (.png, .svg, .pdf), its table (.csv, .md) or a report (.html)."),
         u"file"_s},
        {u"report"_s, Tr::tr("Export the whole report, also as .pdf.")},
        {u"handout"_s, Tr::tr("Export the document's scenes, or else the built-in lessons, as a handout.")},
        ownRunsOption(),
        {u"language"_s, Tr::tr("Language"), u"en|de|es|ja|zh_CN"_s},
    });
    constexpr auto groups = allOf<FieldGroup>();
    addInputOptions(parser, {groups.begin(), groups.end()});
    parser.process(arguments);
    if (parser.isSet(u"language"_s))
        applyLanguage(parser.value(u"language"_s));
    const auto flags = readInputOptions(parser);
    if (!flags)
        return printError(flags.error());
    if (parser.positionalArguments().size() > 1)
        return printError(Tr::tr("Usage: %1").arg(u"tokenline [options] [DOCUMENT]"));

    const auto library = loadLibrary();
    Session session({isHeadless ? startingDocument() : settings.freshDocument(), library.value_or(Library())},
                    isHeadless ? Session::Storage::Scratch : Session::Storage::UserLibrary);
    QStringList notices;
    if (!library)
        notices << describe(library.error());
    if (const auto problem = dataProblem())
        notices << describe(*problem);
    const auto collecting =
        QObject::connect(&session, &Session::noticed, [&](const QString& notice) { notices << notice; });
    const QString path = parser.positionalArguments().value(0);
    const auto opened = path.isEmpty() ? Result<void>() : session.open(path);
    QObject::disconnect(collecting);
    if (!opened && isHeadless)
        return printError(opened.error());
    if (!opened)
        notices << describe(opened.error());
    if (const auto applied = applyFlags(session, *flags); !applied)
        return printError(applied.error());

    if (const auto added = addGivenRuns(session, parser); !added)
        return printError(added.error());

    if (isHeadless) {
        for (const auto& notice : notices)
            printError(notice);
        const auto done = exportWithoutWindow(session, parser);
        return done ? 0 : printError(done.error());
    }
    QApplication::setDesktopFileName(u"io.github.tokenline.Tokenline"_s);
    MainWindow window(session, settings);
    application.installEventFilter(new DocumentOpener(window));
    window.show();
    if (!notices.isEmpty())
        Q_EMIT session.noticed(notices.join(u'\n'));
    Recovery recovery(session);
    QTimer::singleShot(0, &window, [&] {
        QApplication::setWindowIcon(QIcon(u":/icon.svg"_s));
        recovery.offerOrphan(&window);
    });
    return QApplication::exec();
}

} // namespace tokenline
