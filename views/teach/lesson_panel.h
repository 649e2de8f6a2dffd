#pragma once

#include "core/scenario/lesson.h"
#include "views/common/guide.h"

class QButtonGroup;
class QGridLayout;

namespace turnscope::views {

/// A lesson's words, one slide at a time. A step with a question has two: the audience predicts,
/// and then it is shown.
class LessonPanel : public Guide
{
    Q_OBJECT

public:
    explicit LessonPanel(scenario::Lesson lesson);

    [[nodiscard]] const scenario::Scene &scene() const;
    /// Forward or back by one slide, if there is one.
    void turn(int by);

signals:
    void sceneChanged();

protected:
    bool event(QEvent *event) override;

private:
    void fit();

    struct Slide {
        std::size_t step;
        bool asks;
    };

    void showSlide();

    scenario::Lesson m_lesson;
    std::vector<Slide> m_slides;
    std::size_t m_slide = 0;
    std::map<std::size_t, int> m_predictions; ///< By step.
    QPushButton *m_back;
    QPushButton *m_next;
    Label *m_answer = new Label(Label::Look::Paragraph);
    Label *m_text = new Label(Label::Look::Paragraph);
    QGridLayout *m_choiceRow;
    QButtonGroup *m_choices;
};

} // namespace turnscope::views
