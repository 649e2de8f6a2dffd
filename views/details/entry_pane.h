#pragma once

#include "views/common/sheet.h"

namespace turnscope::views {

/// The selected entry: what its kind means, its fields and their checks, and how it is chained.
class EntryPane : public SheetPane
{
    Q_OBJECT

public:
    using SheetPane::SheetPane;

protected:
    void write(Sheet &sheet, const audit::Inspection &inspection) const override;

private:
    void writeFindings(Sheet &sheet, const audit::Inspection &inspection) const;
    static void writeFields(Sheet &sheet, const audit::Inspection &inspection, EntryIndex index);
    static void writeLinks(Sheet &sheet, const audit::Inspection &inspection, EntryIndex index);
};

} // namespace turnscope::views
