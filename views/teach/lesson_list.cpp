#include "views/teach/lesson_list.h"

#include "models/files/lessons.h"
#include "models/wording/plain_text.h"
#include "views/common/meaning_delegate.h"

namespace turnscope::views {

LessonList::LessonList()
{
    setAccessibleName(tr("Lessons"));
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setSpacing(3);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new MeaningDelegate(this));
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(this, signal, this, [this](const QModelIndex &index) {
            emit chosen(m_lessons.at(static_cast<std::size_t>(index.row())));
        });
}

void LessonList::showEvent(QShowEvent *event)
{
    QListWidget::showEvent(event);
    if (!m_lessons.empty())
        return;
    m_load.start(
        [](const models::Job::Control &) { return files::builtInLessons(); },
        [this](std::vector<scenario::Lesson> lessons) {
            m_lessons = std::move(lessons);
            for (const scenario::Lesson &lesson : m_lessons) {
                auto *item = new QListWidgetItem(
                    tr("%1. %2").arg(count() + 1).arg(QString::fromStdString(lesson.title)), this);
                item->setToolTip(wording::toolTip(QString::fromStdString(lesson.about)));
            }
        });
}

} // namespace turnscope::views
