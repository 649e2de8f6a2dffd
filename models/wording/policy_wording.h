#pragma once

#include "models/wording/causal_wording.h"

namespace turnscope::wording {

/// Priced envelopes and migration checkpoints, which hold causal entries.
class WrappedCausalWording : public CausalWording
{
    Q_DECLARE_TR_FUNCTIONS(WrappedCausalWording)

public:
    using CausalWording::CausalWording;

    [[nodiscard]] QString title(const audit::Format &format) const override;
    [[nodiscard]] QString why(const audit::Inspection &inspection) const override;
};

class RetryWording : public FormatWording
{
    Q_DECLARE_TR_FUNCTIONS(RetryWording)

public:
    RetryWording();

    [[nodiscard]] QString title(const audit::Format &format) const override;
    [[nodiscard]] QString chainRecipe() const override;
    [[nodiscard]] QString summary(const audit::Inspection &inspection,
                                  EntryIndex index) const override;
    [[nodiscard]] QString why(const audit::Inspection &inspection) const override;
};

} // namespace turnscope::wording
