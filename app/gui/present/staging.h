#pragma once

#include "app/gui/charts/chart_spec.h"
#include "app/gui/session/session.h"

namespace tokenline {

/// The built-in lessons, in the user's language.
std::vector<Lesson> builtinLessons();

/// The document's own scenes or, if it has none, its inputs as a single one.
Lesson ownLesson(const Session& session, ChartKind chart);

/// One scene as it is played: its own copy of the inputs, the lines that were kept, and whether the answer is out.
class Stage {
public:
    Stage(State base, Scene scene);

    Session& session() { return m_session; }
    const Scene& scene() const { return m_scene; }
    bool isRevealed() const { return m_isRevealed; }
    /// A question that changes nothing is about the very figures on show, so they wait for the answer.
    bool hidesFigures() const
    {
        return !m_isRevealed && !m_scene.answer.empty() && !m_scene.hidesPoint &&
               Inputs(m_scene.reveal).clear({Field::Chart}) == Inputs();
    }
    /// The set-up that was kept last; null if none was.
    const Session* ghost() const { return m_ghosts.empty() ? nullptr : m_ghosts.back().get(); }

    void reveal();
    void keepLine();

    ChartKind chartKind() const;
    ChartSpec chart(const Frame* held) const;
    /// The scene's text with each {name} replaced by its live value.
    QString filled(const std::string& text) const;
    QString equation() const;

private:
    QString valueOf(const QString& name) const;

    Scene m_scene;
    std::optional<Measurement> m_hidden;
    SetPtr m_wholeSet;
    Session m_session;
    Result<Calculation> m_beforeReveal;
    std::vector<std::unique_ptr<Session>> m_ghosts;
    bool m_isRevealed = false;
};

} // namespace tokenline
