#pragma once

#include "core/inputs/inputs.h"

namespace tokenline {

/// One step of a lesson. Its texts may name results in braces, such as {ceiling}, which are filled in live.
struct Scene {
    std::string title;
    std::string question;
    std::string answer;
    Inputs inputs;
    /// What changes when the answer is revealed. The line from before stays as a ghost.
    Inputs reveal;
    std::vector<Field> controls;
    bool showsTyping = false;
    /// The largest measured run is kept out of sight, and out of the fit, until the answer.
    bool hidesPoint = false;

    bool operator==(const Scene&) const = default;
};

/// What a scene on this chart needs of a document's inputs. The rest would be saved with it unseen.
Inputs sceneInputs(Inputs inputs, ChartKind chart);

struct Lesson {
    std::string title;
    std::vector<Scene> scenes;
};

Result<std::vector<Lesson>> readLessons(std::string_view json);

inline constexpr std::size_t maxScenes = 200;
inline constexpr std::size_t maxSceneControls = 3;

} // namespace tokenline
