#pragma once

#include "core/scenario/lesson.h"
#include "models/job.h"

#include <QListWidget>

namespace turnscope::views {

/// The built-in lessons. They are read when it is first shown.
class LessonList : public QListWidget
{
    Q_OBJECT

public:
    LessonList();

signals:
    void chosen(const turnscope::scenario::Lesson &lesson);

protected:
    void showEvent(QShowEvent *event) override;

private:
    std::vector<scenario::Lesson> m_lessons;
    models::Job m_load;
};

} // namespace turnscope::views
