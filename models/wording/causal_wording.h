#pragma once

#include "models/wording/format_wording.h"

namespace turnscope::wording {

/// The words for causal journals, version 1.
class CausalWording : public FormatWording
{
    Q_DECLARE_TR_FUNCTIONS(CausalWording)

public:
    using FormatWording::FormatWording;

    [[nodiscard]] QString title(const audit::Format &format) const override;
    [[nodiscard]] QString chainRecipe() const override;
    [[nodiscard]] QString summary(const audit::Inspection &inspection,
                                  EntryIndex index) const override;
    [[nodiscard]] QString why(const audit::Inspection &inspection) const override;

private:
    [[nodiscard]] QString whyFailed(const audit::Inspection &inspection, const QString &turn) const;
    static QString whyStopped(const audit::Inspection &inspection, const QString &turn);
    static QString payload(const audit::Conclusion &conclusion);
};

} // namespace turnscope::wording
