#pragma once

#include "core/scenario/lesson.h"
#include "models/files/input.h"

namespace turnscope::files {

/// The lessons that come with Turnscope, in the order in which they are best taught.
[[nodiscard]] std::vector<scenario::Lesson> builtInLessons();
[[nodiscard]] Result<scenario::Lesson> readLessonFile(const Path &path);

} // namespace turnscope::files
