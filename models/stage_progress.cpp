#include "models/stage_progress.h"

namespace turnscope::models {
namespace {

using Status = StageProgress::Status;
using Verdict = kernel::Step::Verdict;

/// The steps that the latest run has taken in its current turn, newest first.
std::vector<kernel::Step> stepsOfTurn(const scenario::PlaybackState &state)
{
    std::vector<kernel::Step> steps;
    for (std::size_t i = state.events.size(); i-- > 0;) {
        const kernel::Position at = scenario::positionOf(state.events[i]);
        const auto *intervention = std::get_if<scenario::Intervention>(&state.events[i]);
        if (at.turn != state.position.turn ||
            (at.attempt != state.position.attempt && state.route == scenario::Route::Retry) ||
            at.stage == kernel::Stage::Recover ||
            (intervention != nullptr &&
             intervention->kind == scenario::Intervention::Kind::Recover))
            break;
        if (intervention == nullptr)
            steps.push_back(std::get<kernel::Step>(state.events[i]));
    }
    return steps;
}

} // namespace

std::vector<StageProgress> stageProgress(const scenario::PlaybackState &state)
{
    const std::vector<kernel::Step> steps = stepsOfTurn(state);
    std::vector<StageProgress> stages;
    for (const kernel::StageInfo &info : scenario::stagesOf(state.route)) {
        StageProgress &stage = stages.emplace_back(StageProgress{info});
        if (state.armed.contains(info.stage))
            stage.point = StageProgress::Point::Armed;

        const auto last = std::ranges::find(
            steps, info.stage, [](const kernel::Step &step) { return step.position.stage; });
        if (last != steps.end()) {
            const bool failed = last->isSetback() || last->verdict == Verdict::Refused ||
                                last->verdict == Verdict::Retried ||
                                last->reason == nameOf(journal::Outcome::Fail);
            stage.status = failed ? Status::Failed : Status::Done;
            if (last->verdict == Verdict::Cancelled)
                stage.point = StageProgress::Point::Fired;
        }
        const bool during = state.position.moment == kernel::Moment::During;
        if (state.position.stage == info.stage && !state.ending)
            stage.status = during ? Status::InFlight : Status::Next;
        else if (state.position.stage == info.stage && during)
            stage.status = Status::Failed;
    }
    return stages;
}

} // namespace turnscope::models
