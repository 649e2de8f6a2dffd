#pragma once

#include "core/scenario/playback.h"

namespace turnscope::models {

/// How far the turn in hand has got, for the stage diagram.
struct StageProgress {
    enum class Status { Ahead, Next, InFlight, Done, Failed };
    enum class Point { Idle, Armed, Fired };

    kernel::StageInfo info;
    Status status = Status::Ahead;
    Point point = Point::Idle;
};

[[nodiscard]] std::vector<StageProgress> stageProgress(const scenario::PlaybackState &state);

} // namespace turnscope::models
