#pragma once

#include "core/audit/tampering.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/session.h"

namespace turnscope::scenario {

/// What the runner shows at one point of a lesson.
struct Scene {
    SharedScenario scenario;
    std::vector<Move> moves;                                  ///< From the start.
    std::optional<audit::Tampering> tampering = std::nullopt; ///< Of the journal that they leave.
};

struct Question {
    std::string text;
    std::vector<std::string> choices;
    std::size_t answer = 0;
};

struct LessonStep {
    std::optional<Question> question; ///< Asked in front of `before`.
    std::string explanation;          ///< Given in front of `after`.
    Scene before;
    Scene after;
    std::size_t claims = 0; ///< Those that were checked against `after`.
};

struct Lesson {
    std::string title;
    std::string about;
    std::vector<LessonStep> steps;
};

/// Gives the built-in scenario of a name, or null.
using ScenarioFinder = std::function<SharedScenario(std::string_view name)>;

/// Reads a lesson file, and plays it. A move that cannot be made, and a claim that the run does not
/// bear out, are mistakes in the file.
[[nodiscard]] tl::expected<Lesson, ScenarioError> readLesson(const wire::Buffer &text,
                                                             const ScenarioFinder &find);

} // namespace turnscope::scenario
