#pragma once

#include "models/wording/format_wording.h"

namespace turnscope::wording {

/// The words for source journals.
class SourceWording : public FormatWording
{
    Q_DECLARE_TR_FUNCTIONS(SourceWording)

public:
    SourceWording();

    [[nodiscard]] QString title(const audit::Format &format) const override;
    [[nodiscard]] QString chainRecipe() const override;
    [[nodiscard]] QString summary(const audit::Inspection &inspection,
                                  EntryIndex index) const override;
    [[nodiscard]] QString why(const audit::Inspection &inspection) const override;
};

} // namespace turnscope::wording
