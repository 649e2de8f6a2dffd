#pragma once

#include "views/common/meaning_delegate.h"

namespace turnscope::views {

/// Paints the journal tree's cells: entries' signs, turns' phase strips, and digests.
class JournalDelegate : public MeaningDelegate
{
    Q_OBJECT

public:
    using MeaningDelegate::MeaningDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option,
                                 const QModelIndex &index) const override;
};

} // namespace turnscope::views
