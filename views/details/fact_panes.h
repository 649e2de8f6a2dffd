#pragma once

#include "views/common/sheet.h"

namespace turnscope::views {

/// The receipt, and what the audit did and did not verify.
class ReceiptPane : public SheetPane
{
    Q_OBJECT

public:
    using SheetPane::SheetPane;

protected:
    void write(Sheet &sheet, const audit::Inspection &inspection) const override;
};

/// Which invocation and which history this is, and the seed if it is known.
class IdentityPane : public SheetPane
{
    Q_OBJECT

public:
    using SheetPane::SheetPane;

protected:
    void write(Sheet &sheet, const audit::Inspection &inspection) const override;
};

} // namespace turnscope::views
