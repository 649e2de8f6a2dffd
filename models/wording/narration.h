#pragma once

#include "core/scenario/session.h"
#include "models/wording/overview.h"

namespace turnscope::wording {

/// Says what happens in a run, and why.
struct Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    /// The stage's name, and what it does.
    [[nodiscard]] static Words stage(kernel::Stage stage);
    /// What cancelling at the start of the stage leads to.
    [[nodiscard]] static QString cancellationPoint(kernel::Stage stage);
    [[nodiscard]] static QString position(const kernel::Position &position);
    /// One or two sentences. A refusal is explained by ending().
    [[nodiscard]] static Marked event(const scenario::Event &event,
                                      const scenario::SharedScenario &scenario = nullptr);
    [[nodiscard]] static QString recoveryStart(std::size_t keptEntries);
    /// For a fault in a script that its run never came to.
    [[nodiscard]] static QString missedFault(const kernel::Position &position);
    /// In a word.
    [[nodiscard]] static Marked outcome(const kernel::Ending &ending);
    [[nodiscard]] static QString ending(const kernel::Ending &ending);

private:
    static Marked describe(const kernel::Step &step, const scenario::SharedScenario &scenario);
    static Marked describe(const scenario::Intervention &intervention);
    static QString refusal(const kernel::Refused &refused);
};

} // namespace turnscope::wording
