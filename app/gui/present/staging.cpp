#include "app/gui/present/staging.h"

#include "app/common/builtin.h"
#include "app/common/errors.h"
#include "app/common/fit_words.h"
#include "app/common/format.h"
#include "app/common/labels.h"
#include "app/common/listing_words.h"
#include "app/common/summary.h"
#include "app/gui/figures/claim_chart.h"
#include "app/gui/figures/figures.h"
#include "app/gui/figures/zones.h"

#include <QRegularExpression>

namespace tokenline {
namespace {

constexpr std::size_t maxGhosts = 3;

State withInputs(State state, const Inputs& inputs)
{
    state.document.inputs = inputs;
    return state;
}

std::optional<QString> resultNamed(const QString& name, const Calculation& calculation)
{
    const auto& estimate = calculation.estimate;
    const auto& line = calculation.fittedLine;
    const QHash<QString, QString> values{
        {u"ceiling"_s, outputText(Output::CeilingTps, estimate)},
        {u"expected"_s, outputText(Output::ExpectedTps, estimate)},
        {u"total"_s, outputText(Output::TotalTps, estimate)},
        {u"prefill"_s, outputText(Output::PrefillTps, estimate)},
        {u"first_token"_s, outputText(Output::FirstTokenSeconds, estimate)},
        {u"turn"_s, outputText(Output::TurnSeconds, estimate)},
        {u"bottleneck"_s, estimate.expected ? bottleneckText(*estimate.expected) : u"–"_s},
        {u"bandwidth"_s, bandwidthText(estimate.bandwidth)},
        {u"read"_s, outputText(Output::ReadBytes, estimate)},
        {u"stored"_s, outputText(Output::ModelBytes, estimate)},
        {u"cache"_s, sizeText(estimate.cacheRead)},
        {u"fit"_s, placementText(calculation)},
        {u"fit_bandwidth"_s, line ? bandwidthText(line->bandwidth) : u"–"_s},
        {u"fit_fixed"_s, line ? millisecondsText(line->fixed) : u"–"_s},
    };
    return values.contains(name) ? std::optional(values[name]) : std::nullopt;
}

void widen(Axis& axis, const Axis& other)
{
    if (axis.names.isEmpty() && axis.isLog == other.isLog) {
        axis.low = std::min(axis.low, other.low);
        axis.high = std::max(axis.high, other.high);
    }
}

} // namespace

std::vector<Lesson> builtinLessons()
{
    auto lessons = readLessons(resourceText("lessons.json")).value();
    const auto translate = [](std::string& text) { text = utf8(QCoreApplication::translate("Lessons", text.c_str())); };
    for (auto& lesson : lessons) {
        translate(lesson.title);
        for (auto& scene : lesson.scenes)
            for (auto* text : {&scene.title, &scene.question, &scene.answer})
                translate(*text);
    }
    return lessons;
}

Lesson ownLesson(const Session& session, ChartKind chart)
{
    if (!session.document().scenes.empty())
        return {utf8(Tr::tr("My scenes")), session.document().scenes};
    return {{},
            {{.inputs = sceneInputs(session.inputs(), chart),
              .controls = {Field::BandwidthGbps, Field::ParamsB, Field::Context}}}};
}

Stage::Stage(State base, Scene scene)
    : m_scene(std::move(scene)), m_session(withInputs(std::move(base), m_scene.inputs), Session::Storage::Scratch),
      m_beforeReveal(m_session.calculation())
{
    const auto set =
        m_scene.hidesPoint ? m_session.workspace().library().set(m_scene.inputs.text(Field::Set)) : nullptr;
    if (!set || set->points.empty())
        return;
    auto whole = *set;
    const auto largest = std::ranges::max_element(whole.points, {}, &Measurement::readBytes);
    largest->included = false;
    m_hidden = *largest;
    m_wholeSet = std::make_shared<const MeasurementSet>(whole);
    whole.points.erase(largest);
    m_session.change({}, [&](State& state) {
        state.document.carried.add({.sets = {std::make_shared<const MeasurementSet>(whole)}});
    });
}

void Stage::keepLine()
{
    if (m_ghosts.size() == maxGhosts)
        m_ghosts.erase(m_ghosts.begin());
    m_ghosts.push_back(std::make_unique<Session>(m_session.state(), Session::Storage::Scratch));
    Q_EMIT m_session.changed();
}

void Stage::reveal()
{
    m_isRevealed = true;
    m_beforeReveal = m_session.calculation();
    auto inputs = m_session.inputs();
    for (const Field field : allOf<Field>())
        if (m_scene.reveal.has(field))
            inputs = m_session.workspace().edited(inputs, field, m_scene.reveal);
    if (inputs != m_session.inputs() && !m_scene.reveal.has(Field::Chart))
        keepLine();
    m_session.change({}, [&](State& state) {
        state.document.inputs = inputs;
        if (m_wholeSet)
            state.document.carried.add({.sets = {m_wholeSet}});
    });
    Q_EMIT m_session.changed();
}

ChartKind Stage::chartKind() const
{
    return m_session.inputs().choice(Field::Chart, ChartKind::Size);
}

ChartSpec Stage::chart(const Frame* held) const
{
    const ChartKind kind = chartKind();
    Frame frame = held ? *held : chartOf(kind, m_session).frame;
    for (const auto& ghost : held ? std::span<const std::unique_ptr<Session>>() : std::span(m_ghosts)) {
        const Frame other = chartOf(kind, *ghost).frame;
        widen(frame.x, other.x);
        widen(frame.y, other.y);
    }
    if (m_hidden && !held) {
        widen(frame.x, roundAxis({}, 0, m_hidden->readBytes / gigabyte.value * 1.1, false));
        widen(frame.y, roundAxis({}, 0, m_hidden->tpotMs * 1.2, false));
    }
    auto chart = chartOf(kind, m_session, &frame);
    // Published runs are a distraction in a lesson that is not about them.
    if (kind == ChartKind::Size && !m_session.inputs().has(Field::Set))
        chart.points.removeIf([](const PointSeries& series) { return !series.name.isEmpty(); });

    bool isNamed = false;
    for (const auto& ghost : m_ghosts) {
        const auto kept = chartOf(kind, *ghost, &frame);
        if (kept.lines.isEmpty() || kept.notes.isEmpty())
            continue;
        if (!haveSameZones(chart, kept))
            keepZonesClearOf(chart, frame.x.high);
        chart.lines.prepend({std::exchange(isNamed, true) ? QString() : Tr::tr("Kept"), kept.lines[0].points,
                             Ink::Faint, Dash::Solid, 1.3});
        chart.points.prepend({.points = {kept.notes[0].at}, .ink = Ink::Muted, .marker = Marker::Square, .size = 1.1});
        chart.notes.append({kept.notes[0].at, kept.notes[0].brief, Ink::Muted});
    }
    if (m_hidden && m_isRevealed)
        chart.markCurrent({m_hidden->readBytes / gigabyte.value, m_hidden->tpotMs},
                          millisecondsText(millisecond * m_hidden->tpotMs));
    return chart;
}

QString Stage::valueOf(const QString& name) const
{
    const bool isOld = name.startsWith(u"before_");
    const auto& calculation = isOld ? m_beforeReveal : m_session.calculation();
    if (!calculation)
        return u"–"_s;
    if (name == u"claim")
        return claimOf(m_session)
            .map([&](const Claim& claim) { return claimReply(claim, m_session.inputs()).replace(u'\n', u' '); })
            .value_or(u"–"_s);
    if (m_hidden && calculation->fittedLine && name.startsWith(u"hidden_")) {
        const Bytes size{m_hidden->readBytes};
        return name == u"hidden_size"
                   ? sizeText(size)
                   : millisecondsText(name == u"hidden_measured" ? millisecond * m_hidden->tpotMs
                                                                 : calculation->fittedLine->at(size));
    }
    return resultNamed(isOld ? name.section(u'_', 1) : name, *calculation).value_or(u'{' + name + u'}');
}

QString Stage::filled(const std::string& text) const
{
    static const QRegularExpression placeholder(uR"(\{(\w+)\})"_s);
    const QString source = qs(text);
    QString result;
    qsizetype done = 0;
    for (const auto& match : placeholder.globalMatch(source)) {
        result += source.mid(done, match.capturedStart() - done) + valueOf(match.captured(1));
        done = match.capturedEnd();
    }
    return result + source.mid(done);
}

QString Stage::equation() const
{
    const auto& calculation = m_session.calculation();
    if (!calculation)
        return describe(calculation.error());
    return chartKind() == ChartKind::Measurements && calculation->fittedLine
               ? Tr::tr("Time per token = %1").arg(lineText(*calculation->fittedLine))
               : equationText(*calculation);
}

} // namespace tokenline
